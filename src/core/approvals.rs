//! The project files that the user approved, by their exact bytes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::store::{self, Store};
use super::{disk, source};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Approval {
    pub sha256: String,
    /// Kept so that a later change can be shown as a diff.
    pub text: String,
    pub time: Timestamp,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Approvals {
    pub root: PathBuf,
    /// By path from the root, with `/`.
    pub files: BTreeMap<String, Approval>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Approved,
    Changed,
    New,
}

impl Approval {
    pub fn now(sha256: String, text: String) -> Self {
        Self { sha256, text, time: Timestamp::now() }
    }
}

impl Approvals {
    pub fn none(root: &Path) -> Self {
        Self { root: root.into(), files: BTreeMap::new() }
    }

    pub fn load(store: &Store, root: &Path) -> Result<Self> {
        let stored = store::read::<Self>(&file_for(store, root))?;
        Ok(stored.filter(|stored| stored.root == root).unwrap_or_else(|| Self::none(root)))
    }

    /// Those of every project, and the files that could not be read.
    pub fn load_all(store: &Store) -> Vec<Result<Self>> {
        let files = disk::children(&folder(store));
        let stored = files.iter().filter(|file| file.extension().is_some_and(|extension| extension == "json"));
        stored.filter_map(|file| store::read(file).transpose()).collect()
    }

    pub fn update<T>(store: &Store, root: &Path, change: impl FnOnce(&mut Self) -> T) -> Result<T> {
        let _lock = store.write_lock()?;
        let mut approvals = Self::load(store, root)?;
        let outcome = change(&mut approvals);
        let file = file_for(store, root);
        if approvals.files.is_empty() {
            disk::optional(std::fs::remove_file(&file)).map_err(Error::writing(&file))?;
        } else {
            store::write(&file, &approvals)?;
        }
        Ok(outcome)
    }

    pub fn key(&self, file: &Path) -> String {
        let parts = file.strip_prefix(&self.root).unwrap_or(file).iter();
        parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
    }

    pub fn get(&self, file: &Path) -> Option<&Approval> {
        self.files.get(&self.key(file))
    }

    pub fn state(&self, file: &Path, sha256: Option<&str>) -> State {
        match self.get(file) {
            Some(approval) if Some(approval.sha256.as_str()) == sha256 => State::Approved,
            Some(_) => State::Changed,
            None => State::New,
        }
    }
}

pub fn folder(store: &Store) -> PathBuf {
    store.dir.join("approvals")
}

fn file_for(store: &Store, root: &Path) -> PathBuf {
    folder(store).join(format!("{}.json", source::sha256(root.as_os_str().as_encoded_bytes())))
}
