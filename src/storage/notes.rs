//! Stores what each profile's host last reported about itself.

use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};

use super::store::{self, Store, StoredFormat};
use crate::core::host::facts::{Host, HostNote};
use crate::error::Result;

/// An unchanged note is rewritten only after this long, because a durable write would delay the
/// first request of every headless run.
const REWRITE_INTERVAL: SignedDuration = SignedDuration::from_mins(10);

impl StoredFormat for HostNote {
    const VERSION: u64 = 1;
}

pub fn folder(store: &Store) -> PathBuf {
    store.dir.join("hosts")
}

fn file(store: &Store, profile: &str) -> PathBuf {
    folder(store).join(format!("{profile}.json"))
}

pub fn read(store: &Store, profile: &str) -> Result<Option<HostNote>> {
    store::read(&file(store, profile))
}

pub fn update(store: &Store, profile: &str, host: Host) -> Result<()> {
    let time = Timestamp::now();
    if let Some(note) = read(store, profile)?
        && note.host == host
        && time.duration_since(note.time).abs() < REWRITE_INTERVAL
    {
        return Ok(());
    }
    store::write(&file(store, profile), &HostNote { time, host })
}
