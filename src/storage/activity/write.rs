//! Appends to the activity log, and deletes old files.

use std::fs;
use std::path::Path;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::{layout, lines};
use crate::error::{Error, Result};
use crate::storage::delegation::Delegation;
use crate::storage::host_lock;
use crate::storage::store::{self, Store};
use crate::system::{access, disk};
use crate::text::visible;

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(90 * 24);
const MAX_BYTES: u64 = 512 << 20;
/// The timeout is short, because an exiting host waits for its last records.
const LOCK_TIMEOUT: Duration = Duration::from_millis(250);

pub fn record(store: &Store, record: &Delegation) -> Result<()> {
    let short =
        |text: &Option<String>, width| text.as_deref().map(|text| visible::summary(text, width));
    let record = Delegation {
        label: short(&record.label, 80),
        reason: short(&record.reason, 400),
        failure: (record.failure.clone()).map(|failure| Box::new(failure.shortened(400))),
        model: short(&record.model, 400),
        provider: short(&record.provider, 400),
        host_lock: record.host_lock.clone().filter(|_| record.is_running()),
        ..record.clone()
    };
    // This is not the store's write lock, because a call must not wait for someone's `install`.
    let lock = match store.lock("activity.lock", LOCK_TIMEOUT) {
        // The holder may be suspended with its host. Only the day files need the lock.
        Err(Error::StoreBusy { .. }) => None,
        other => Some(other?),
    };
    if record.is_running() {
        return update_running(store, &record);
    }
    let wait = || replace(&layout::waiting_file(store, &record.id), &record);
    if lock.is_none() {
        return wait();
    }
    // If the day file is damaged, the final record is kept in a waiting file instead.
    let ended = end(store, &record).or_else(|error| wait().and(Err(error)));
    let left = layout::running_files(store).into_iter();
    let outcomes: Vec<_> = left.map(|file| end_if_abandoned(store, &file)).collect();
    prune(store, record.time.min(Timestamp::now()));
    host_lock::prune(store);
    ended.and(outcomes.into_iter().collect())
}

/// Returns whether a call's end is on disk, although writing it has failed.
pub fn has_end(store: &Store, id: &str) -> bool {
    layout::waiting_file(store, id).exists()
}

pub fn ask_to_stop(store: &Store, id: &str) -> Result<()> {
    let file = layout::stop_file(store, id);
    disk::replace_quickly(&file, b"", access::PRIVATE).map_err(Error::writing(&file))
}

pub fn withdraw_stop(store: &Store, id: &str) {
    let _ = fs::remove_file(layout::stop_file(store, id));
}

fn update_running(store: &Store, record: &Delegation) -> Result<()> {
    let file = layout::running_file(store, &record.id);
    // Two processes can deliver two states of one call in either order.
    if let Some(Ok(stored)) = lines::read(&file).next()
        && stored.duration_ms > record.duration_ms
    {
        return Ok(());
    }
    replace(&file, record)
}

fn replace(file: &Path, record: &Delegation) -> Result<()> {
    disk::replace_quickly(file, &store::encode(record)?, access::PRIVATE)
        .map_err(Error::writing(file))
}

fn end(store: &Store, record: &Delegation) -> Result<()> {
    lines::append(&layout::day_file(store, record.time), record)?;
    forget_running(store, &record.id)
}

fn forget_running(store: &Store, id: &str) -> Result<()> {
    withdraw_stop(store, id);
    store::remove(&layout::running_file(store, id))
}

/// Moves a call to its day file if it was waiting or its host is gone. Readers handle both cases
/// themselves, so this only keeps the files from piling up.
fn end_if_abandoned(store: &Store, file: &Path) -> Result<()> {
    let Some(Ok(mut record)) = lines::read(file).next() else {
        return Ok(());
    };
    if !record.is_running() {
        end(store, &record)?;
        return store::remove(file);
    }
    if !record.fail_if_lost(store) {
        return Ok(());
    }
    // The call's last running state may have been written after its end.
    let day = layout::day_file(store, record.time);
    let mut ended = lines::read(&day).flatten();
    if ended.any(|ended| ended.id == record.id) {
        forget_running(store, &record.id)
    } else {
        end(store, &record)
    }
}

/// Errors are ignored, because a file that cannot be deleted only takes up space.
fn prune(store: &Store, now: Timestamp) {
    let oldest_kept = now.saturating_sub(KEPT_FOR).unwrap_or(Timestamp::MIN);
    let mut total = 0;
    let mut outdated = Vec::new();
    for day in layout::days(store).into_iter().rev() {
        total += day.file.metadata().map_or(0, |metadata| metadata.len());
        let is_too_much = total > MAX_BYTES && day.date < layout::date_of(now);
        if is_too_much || day.date < layout::date_of(oldest_kept) {
            outdated.push(day.file);
        }
    }
    let legacy_files = layout::legacy_files(store).into_iter();
    outdated.extend(legacy_files.filter(|file| {
        disk::modified(file).is_some_and(|time| time < oldest_kept || total > MAX_BYTES)
    }));
    for file in outdated {
        if lines::check_ours(&file).is_ok() {
            let _ = fs::remove_file(file);
        }
    }
}
