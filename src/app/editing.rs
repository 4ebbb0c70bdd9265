//! What the user's editor can be opened on.

use std::path::PathBuf;

use crate::core::catalog::entry::Entry;
use crate::error::Result;
use crate::ops::agents::editor;
use crate::ops::setup::Setup;
use crate::system::paths;
use crate::system::source::Position;

pub enum Subject {
    Definition(Box<Entry>),
    File(PathBuf, Position),
    /// The text of a row in the open form.
    Text {
        file_name: String,
        text: String,
    },
}

impl Subject {
    /// Opens the editor. Returns the edited text for `Subject::Text`, and otherwise `None`.
    pub fn edit(&self, setup: &Setup) -> Result<Option<String>> {
        match self {
            Self::Definition(entry) => editor::edit(setup, entry)?,
            Self::File(file, place) => {
                editor::edit_file(setup, paths::name_of(file), file, *place)?
            }
            Self::Text { file_name, text } => return editor::edit_text(file_name, text).map(Some),
        }
        Ok(None)
    }
}
