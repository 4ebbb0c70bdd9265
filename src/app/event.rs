//! All that can wake the terminal UI.

use crossterm::event::Event as Input;

use super::command::Done;
use super::data::Data;
use crate::error::Result;

#[cfg_attr(not(unix), expect(dead_code, reason = "some come only from signals"))]
pub enum Event {
    Input(Input),
    Loaded(Box<Data>),
    Done(Result<Done>),
    /// SIGINT or SIGQUIT, which may have been meant for the editor.
    Interrupt,
    /// Something else has used the terminal.
    Redraw,
    Quit,
}
