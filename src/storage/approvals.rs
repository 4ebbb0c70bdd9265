//! Where approvals are kept: one file for each project.

use std::path::{Path, PathBuf};

use super::store::{self, Store, StoredFormat};
use crate::core::catalog::approvals::Approvals;
use crate::error::Result;
use crate::system::{disk, source};

impl StoredFormat for Approvals {
    const VERSION: u64 = 1;
}

impl Approvals {
    pub fn load(store: &Store, root: &Path) -> Result<Self> {
        let stored = store::read::<Self>(&file_for(store, root))?;
        Ok(stored
            .filter(|stored| stored.root == root)
            .unwrap_or_else(|| Self::none(root)))
    }

    /// Returns the approvals of every project, with an error for each unreadable file.
    pub fn load_all(store: &Store) -> Vec<Result<Self>> {
        let files = disk::children_ending_in(&folder(store), "json").into_iter();
        files
            .filter_map(|file| store::read(&file).transpose())
            .collect()
    }

    pub fn update<T>(store: &Store, root: &Path, change: impl FnOnce(&mut Self) -> T) -> Result<T> {
        let _lock = store.write_lock()?;
        let mut approvals = Self::load(store, root)?;
        let outcome = change(&mut approvals);
        approvals.save(store)?;
        Ok(outcome)
    }

    /// The caller holds the store's write lock.
    pub fn save(&self, store: &Store) -> Result<()> {
        let file = file_for(store, &self.root);
        if self.files.is_empty() {
            return store::remove(&file);
        }
        store::write(&file, self)
    }
}

pub fn folder(store: &Store) -> PathBuf {
    store.dir.join("approvals")
}

fn file_for(store: &Store, root: &Path) -> PathBuf {
    folder(store).join(format!(
        "{}.json",
        source::sha256(root.as_os_str().as_encoded_bytes())
    ))
}
