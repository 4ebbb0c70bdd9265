//! What the user's editor can be opened on.

use std::path::PathBuf;

use crate::core::catalog::entry::Entry;
use crate::error::Result;
use crate::ops::editor;
use crate::ops::setup::Setup;
use crate::system::paths;
use crate::system::source::Position;

pub enum Subject {
    Definition(Box<Entry>),
    File(PathBuf, Position),
}

impl Subject {
    pub fn edit(&self, setup: &Setup) -> Result<()> {
        match self {
            Self::Definition(entry) => editor::edit(setup, entry),
            Self::File(file, place) => editor::edit_file(setup, paths::name_of(file), file, *place),
        }
    }
}
