//! What each command changed, with the previous bytes, kept for `undo`.

mod format_1;
pub mod record;
pub mod step;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use self::record::UndoRecord;
use super::action::UndoAction;
use super::change::{self, Change};
use super::store::Store;
use crate::error::{Error, Result};
use crate::system::source::sha256;
use crate::system::{access, disk, paths};

const KEPT: usize = 200;
const KEPT_PER_FILE: usize = 20;

/// Makes the changes of one command, in order, until one fails. The caller holds the store's write
/// lock.
pub fn apply(store: &Store, action: UndoAction, changes: &[Change]) -> Result<()> {
    apply_counting(store, action, changes, |_| {})
}

/// Like [`apply`], but calls `count` after each change with the number made so far.
pub fn apply_counting(
    store: &Store,
    action: UndoAction,
    changes: &[Change],
    mut count: impl FnMut(usize),
) -> Result<()> {
    changes.iter().try_for_each(Change::check_writable)?;
    let mut done = 0;
    apply_each(store, action, changes, |_, outcome| {
        done += 1;
        count(done);
        outcome
    })
}

/// Like [`apply`], but passes each change's result to `judge`, which returns `Ok` to continue.
pub fn apply_each(
    store: &Store,
    action: UndoAction,
    changes: &[Change],
    mut judge: impl FnMut(&Change, Result<()>) -> Result<()>,
) -> Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    // Write the record first, so that no change ever exists without a copy of the previous bytes.
    let mut record = create(store, action, changes)?;
    disk::sweep(changes.iter().map(|change| &change.file));
    let mut made = Vec::new();
    let outcome = changes.iter().enumerate().try_for_each(|(index, change)| {
        let outcome = change.check_writable().and_then(|()| change.write());
        made.extend(outcome.is_ok().then_some(index));
        judge(change, outcome)
    });
    if made.len() < changes.len() {
        // The first error is the one to report. A step that was not made has nothing to restore.
        let _ = record.keep_only(&made);
    }
    prune(store);
    outcome
}

/// Records a change that has been made. The caller holds the store's write lock.
pub fn record(store: &Store, action: UndoAction, change: Change) -> Result<()> {
    create(store, action, &[change])?;
    prune(store);
    Ok(())
}

/// Records the changes that another program makes to a file during `run`.
pub fn observe<T>(
    store: &Store,
    action: UndoAction,
    file: &Path,
    run: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let before = change::current(file)?;
    let mut change = Change {
        access: change::access_of(file)?,
        ..Change::between(file, before.clone(), before)
    };
    let link = fs::read_link(file).ok();
    // A provisional record keeps the text if this process is killed, so `undo` does not skip it.
    let lock = store.write_lock()?;
    let provisional = create(store, action.clone(), std::slice::from_ref(&change))?;
    drop(lock);
    let place = disk::target_of(file);

    let outcome = run();
    let _lock = store.write_lock()?;
    if link.is_some() && !file.is_symlink() {
        change.before = None;
        change.link = link;
    } else if disk::target_of(file) != place {
        // Never read through a symlink that appeared meanwhile.
        return outcome;
    }
    change.after = change::current(file)?;
    // An `undo` in another terminal may have deleted the record, and a later one reused its number.
    let is_still_there = UndoRecord::open(store, provisional.path.clone())
        .is_ok_and(|record| record.time == provisional.time);
    if change.after != change.before || change.link.is_some() {
        create(store, action, &[change])?;
    }
    if is_still_there {
        provisional.forget()?;
    }
    prune(store);
    outcome
}

fn create(store: &Store, action: UndoAction, changes: &[Change]) -> Result<UndoRecord> {
    // A record that was set aside keeps its number too.
    let number_of = |path: &PathBuf| paths::name_of(path).split('.').next()?.parse::<u64>().ok();
    let files = disk::children(&folder(store));
    let last = files.iter().filter_map(number_of).max().unwrap_or(0);
    let path = folder(store).join(format!("{:010}.undo", last.saturating_add(1)));
    let record = UndoRecord::new(store, path, action, changes);
    let previous = changes.iter().filter_map(|change| change.before.as_deref());
    let bytes = record.encode(previous)?;
    disk::sweep([&record.path]);
    disk::create(&record.path, &bytes, access::PRIVATE).map_err(Error::writing(&record.path))?;
    Ok(record)
}

pub fn folder(store: &Store) -> PathBuf {
    store.dir.join("undo")
}

/// Returns the records' paths, newest first.
pub fn record_files(store: &Store) -> impl Iterator<Item = PathBuf> + use<> {
    let files = disk::children_ending_in(&folder(store), "undo");
    files.into_iter().rev()
}

/// Returns the records, newest first.
pub fn records(store: &Store) -> impl Iterator<Item = Result<UndoRecord>> {
    record_files(store).map(|path| UndoRecord::open(store, path))
}

/// Renames an unreadable record so that `undo` skips it. It may hold the only copy of a file, so it
/// is not deleted.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
    let aside = path.with_extension("unreadable");
    fs::rename(path, &aside).map_err(Error::writing(path))?;
    Ok(aside)
}

/// A file as it was before a command.
pub struct Version {
    pub action: UndoAction,
    /// `None` if the file did not exist.
    pub bytes: Option<Vec<u8>>,
    /// Whether only recorded commands have changed the file since.
    pub leads_to_now: bool,
}

/// Returns the file's earlier versions, newest first. `now` is its current content.
pub fn versions(store: &Store, file: &Path, now: &[u8]) -> impl Iterator<Item = Version> {
    let mut expected = Some(sha256(now));
    let mut leads_to_now = true;
    records(store).flatten().filter_map(move |record| {
        let index = record.steps.iter().position(|step| step.file == file)?;
        let bytes = record.previous_bytes().ok()?.swap_remove(index);
        leads_to_now &= record.steps[index].after_sha256 == expected;
        expected = bytes.as_deref().map(sha256);
        Some(Version {
            action: record.action,
            bytes,
            leads_to_now,
        })
    })
}

/// Deletes old records. Removals are counted separately, as each holds the only copy of a file.
/// Unreadable records stay, as they may come from a later version.
fn prune(store: &Store) {
    let (mut removals, mut others) = (0, 0);
    let mut per_file: HashMap<PathBuf, usize> = HashMap::new();
    for record in records(store).flatten() {
        let is_outdated = if matches!(record.action, UndoAction::Remove(_)) {
            removals += 1;
            removals > KEPT
        } else {
            others += 1;
            let counts = record.steps.iter().map(|step| {
                let count = per_file.entry(step.file.clone()).or_default();
                *count += 1;
                *count
            });
            counts.min() > Some(KEPT_PER_FILE) || others > KEPT
        };
        if is_outdated {
            // A record that cannot be deleted only takes up space.
            let _ = record.forget();
        }
    }
}
