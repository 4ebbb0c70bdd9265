//! All that can wake the terminal UI.

use crossterm::event::Event as Input;

use super::command::Done;
use super::data::Data;
use crate::error::Result;

pub enum Event {
    Input(Input),
    Loaded(Box<Data>),
    Done(Result<Done>),
    Quit,
}
