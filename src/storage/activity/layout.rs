//! The paths of the activity log's files.

use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use crate::storage::store::Store;
use crate::system::{disk, paths};

/// The log files of version 0.1, oldest first. They are read, but never written.
const LEGACY_FILES: [&str; 2] = ["activity.1.jsonl", "activity.jsonl"];

pub struct Day {
    pub date: Date,
    pub file: PathBuf,
}

pub fn days_folder(store: &Store) -> PathBuf {
    store.dir.join("activity")
}

pub fn running_folder(store: &Store) -> PathBuf {
    store.dir.join("running")
}

pub fn date_of(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

pub fn day_file(store: &Store, time: Timestamp) -> PathBuf {
    days_folder(store).join(format!("{}.jsonl", date_of(time)))
}

/// Returns the day files, oldest first.
pub fn days(store: &Store) -> Vec<Day> {
    let day = |file: PathBuf| {
        let date = paths::name_of(&file).strip_suffix(".jsonl")?.parse().ok()?;
        Some(Day { date, file })
    };
    let files = disk::children(&days_folder(store));
    files.into_iter().filter_map(day).collect()
}

pub fn legacy_files(store: &Store) -> [PathBuf; 2] {
    LEGACY_FILES.map(|name| store.dir.join(name))
}

pub fn running_files(store: &Store) -> Vec<PathBuf> {
    disk::children_ending_in(&running_folder(store), "json")
}

pub fn running_file(store: &Store, id: &str) -> PathBuf {
    // This program created the id, but it came back through a file or the host, so sanitize it.
    let name = id.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_");
    running_folder(store).join(format!("{name}.json"))
}

/// Returns the file for a call's final record while it cannot be added to its day file. It counts
/// as a running file, and sorts before the call's `running_file`.
pub fn waiting_file(store: &Store, id: &str) -> PathBuf {
    running_file(store, id).with_extension("ended.json")
}

/// Returns the file that asks the host to stop the call. `plugin/src/calls/call.js` looks for it.
pub fn stop_file(store: &Store, id: &str) -> PathBuf {
    running_file(store, id).with_extension("stop")
}
