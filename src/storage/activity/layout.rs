//! Where the record's files lie.

use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use crate::storage::store::Store;
use crate::system::{disk, paths};

/// Version 0.1 wrote these, the older first. They are read, and never written.
const FIRST_FILES: [&str; 2] = ["activity.1.jsonl", "activity.jsonl"];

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

/// Days are those of UTC.
pub fn date_of(time: Timestamp) -> Date {
    Offset::UTC.to_datetime(time).date()
}

pub fn day_file(store: &Store, time: Timestamp) -> PathBuf {
    days_folder(store).join(format!("{}.jsonl", date_of(time)))
}

/// Oldest first.
pub fn days(store: &Store) -> Vec<Day> {
    let day = |file: PathBuf| {
        let date = paths::name_of(&file).strip_suffix(".jsonl")?.parse().ok()?;
        Some(Day { date, file })
    };
    let files = disk::children(&days_folder(store));
    files.into_iter().filter_map(day).collect()
}

pub fn first_files(store: &Store) -> [PathBuf; 2] {
    FIRST_FILES.map(|name| store.dir.join(name))
}

pub fn running_files(store: &Store) -> Vec<PathBuf> {
    let mut files = disk::children(&running_folder(store));
    files.retain(|file| file.extension().is_some_and(|ending| ending == "json"));
    files
}

pub fn running_file(store: &Store, id: &str) -> PathBuf {
    // An id is ours, but it has been through a file or the host.
    let name = id.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_");
    running_folder(store).join(format!("{name}.json"))
}

/// The end of a call that could not be added to its day yet. It is one of the running files, and
/// sorts before the call's other one.
pub fn waiting_file(store: &Store, id: &str) -> PathBuf {
    running_file(store, id).with_extension("ended.json")
}

/// Its presence asks the host to stop the call. `plugin/src/stop.js` looks for it.
pub fn stop_file(store: &Store, id: &str) -> PathBuf {
    running_file(store, id).with_extension("stop")
}
