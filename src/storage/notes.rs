//! Where the note of each profile's host is kept.

use std::path::PathBuf;

use super::store::Store;

pub fn folder(store: &Store) -> PathBuf {
    store.dir.join("hosts")
}

pub fn file(store: &Store, profile: &str) -> PathBuf {
    folder(store).join(format!("{profile}.json"))
}
