//! What the terminal UI remembers between runs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::store::{self, Store, StoredFormat};
use crate::error::Result;

const FILE_NAME: &str = "ui.json";

#[derive(Default, Serialize, Deserialize)]
pub struct UiState {
    /// The names of the profiles for which the banner was dismissed.
    pub teams_banner_dismissed: BTreeSet<String>,
}

impl StoredFormat for UiState {
    const VERSION: u64 = 1;
}

impl UiState {
    pub fn load(store: &Store) -> Result<Self> {
        Ok(store::read(&store.dir.join(FILE_NAME))?.unwrap_or_default())
    }

    pub fn save(&self, store: &Store) -> Result<()> {
        store::write(&store.dir.join(FILE_NAME), self)
    }
}
