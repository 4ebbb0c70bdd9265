//! What a tab asks of the rest of the UI in answer to a key.

use std::path::PathBuf;

use crate::app::command::{CallCommand, Command};
use crate::app::dialog::Dialog;
use crate::app::editing::Subject;
use crate::core::settings::SettingKey;

pub enum Intent {
    Run(Command),
    Call(CallCommand),
    Open(Dialog),
    Edit(Subject),
    /// Go to another tab, in this profile if one is named.
    Show {
        place: Place,
        profile: Option<String>,
    },
    /// The tab now lists other items.
    Refilter,
    /// The tab now has another order, to be read from the top.
    Reorder,
    /// The tab now needs other data.
    Reload,
}

pub enum Place {
    Agent(Option<PathBuf>),
    Review(Option<PathBuf>),
    Setting(SettingKey),
}
