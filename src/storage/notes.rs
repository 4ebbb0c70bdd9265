//! The note of what each profile's host last offered.

use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};

use super::store::{self, Store, StoredFormat};
use crate::core::host::facts::{Host, HostNote};
use crate::error::Result;

/// A durable write would hold up the first request of every headless run, so an equal note is kept
/// this long.
const LIFE: SignedDuration = SignedDuration::from_mins(10);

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
    if read(store, profile)?.is_some_and(|note| holds(&note, &host)) {
        return Ok(());
    }
    let time = Timestamp::now();
    store::write(&file(store, profile), &HostNote { time, host })
}

/// Whether the host can be spared the probe of its sandbox. A weak one is probed every time, as the
/// user has been told to mend it.
pub fn holds_with_tight_sandbox(store: &Store, profile: &str, mut host: Host) -> bool {
    let Ok(Some(note)) = read(store, profile) else {
        return false;
    };
    host.sandbox = note.host.sandbox.clone();
    host.sandbox.is_some() && host.weak_sandbox().is_none() && holds(&note, &host)
}

/// For a probe that was made for a call, and that the note may have been spared.
pub fn correct_sandbox(store: &Store, profile: &str, sandbox: &str) -> Result<()> {
    match read(store, profile)? {
        Some(mut note) if note.host.sandbox.as_deref() != Some(sandbox) => {
            note.host.sandbox = Some(sandbox.into());
            store::write(&file(store, profile), &note)
        }
        _ => Ok(()),
    }
}

fn holds(note: &HostNote, host: &Host) -> bool {
    note.host == *host && Timestamp::now().duration_since(note.time).abs() < LIFE
}
