//! What a tab asks of the rest of the UI in answer to a key.

use crate::app::command::{CallCommand, Command};
use crate::app::dialog::Dialog;
use crate::core::catalog::entry::Entry;

pub enum Intent {
    Run(Command),
    Call(CallCommand),
    Open(Dialog),
    Edit(Box<Entry>),
    /// The tab now lists other items.
    Refilter,
    /// The tab now needs other data.
    Reload,
}
