//! The record of delegations: lines of JSON that many hosts append to.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::Duration;

use super::delegation::{Delegation, Outcome};
use super::store::{self, DecodeError, Store};
use crate::error::{Error, Result};
use crate::system::{disk, process};
use crate::text::visible;

/// The size at which a file is set aside. There are two, so the record holds up to twice this.
const MAX_BYTES: u64 = 2 << 20;
const CURRENT_FILE: &str = "activity.jsonl";
const OLDER_FILE: &str = "activity.1.jsonl";

#[derive(Debug, Default)]
pub struct Activity {
    /// Newest first.
    pub delegations: Vec<Delegation>,
    /// At most one for each file.
    pub faults: Vec<Error>,
}

impl Activity {
    pub fn load(store: &Store) -> Self {
        let mut by_id = HashMap::new();
        let mut faults = Vec::new();
        for name in [OLDER_FILE, CURRENT_FILE] {
            faults.extend(read_into(&mut by_id, &store.dir.join(name)).err());
        }
        let mut delegations: Vec<Delegation> = by_id.into_values().collect();
        delegations.sort_by(|a, b| (b.time, &b.id).cmp(&(a.time, &a.id)));
        cancel_orphans(&mut delegations);
        Self {
            delegations,
            faults,
        }
    }
}

/// Takes in every line that can be read, and then fails with the first that could not.
fn read_into(by_id: &mut HashMap<String, Delegation>, file: &Path) -> Result<()> {
    let bytes = store::read_bytes(file)?.unwrap_or_default();
    let mut first_error = None;
    for decoded in bytes.split(|&byte| byte == b'\n').filter_map(decode) {
        match decoded {
            Ok(record) => {
                // Two processes can write two states of one call in either order.
                let is_outdated = by_id
                    .get(&record.id)
                    .is_some_and(|known| known.stage() > record.stage());
                if !is_outdated {
                    by_id.insert(record.id.clone(), record);
                }
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    match first_error {
        Some(error) => Err(error.in_file(file)),
        None => Ok(()),
    }
}

/// `None` for an empty line, and for the start of one that a killed writer left.
fn decode(line: &[u8]) -> Option<Result<Delegation, DecodeError>> {
    match store::decode(line) {
        Err(DecodeError::Damaged(cause))
            if cause.is_eof() && (line.is_empty() || line.starts_with(b"{")) =>
        {
            None
        }
        decoded => Some(decoded),
    }
}

/// A call whose host has died will never get the line that ends it.
fn cancel_orphans(delegations: &mut [Delegation]) {
    let mut alive = HashMap::new();
    for record in delegations
        .iter_mut()
        .filter(|record| record.outcome == Outcome::Running)
    {
        let Some(pid) = record.pid else { continue };
        if !*alive.entry(pid).or_insert_with(|| process::is_alive(pid)) {
            record.outcome = Outcome::Cancelled;
            record.reason = Some("the host exited before the child finished".into());
        }
    }
}

pub fn append(store: &Store, record: &Delegation) -> Result<()> {
    let short = |text: &Option<String>| text.as_deref().map(|text| visible::summary(text, 400));
    let line = store::encode(&Delegation {
        reason: short(&record.reason),
        model: short(&record.model),
        provider: short(&record.provider),
        ..record.clone()
    })?;
    // This is not the store's write lock, because a call must not wait for someone's `install`.
    let _lock = store.lock("activity.lock", Duration::from_secs(2))?;
    let (older, current) = (store.dir.join(OLDER_FILE), store.dir.join(CURRENT_FILE));
    check_ours(&current)?;
    if current
        .metadata()
        .is_ok_and(|metadata| metadata.len() >= MAX_BYTES)
    {
        check_ours(&older)?;
        std::fs::rename(&current, &older).map_err(Error::writing(&older))?;
    }
    append_line(&current, &line).map_err(Error::writing(&current))
}

fn append_line(path: &Path, line: &[u8]) -> io::Result<()> {
    let mut file = store::open_private(path)?;
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    // A torn line is closed first, so that it does not swallow this one.
    let closing: &[u8] = if last == *b"\n" { b"" } else { b"\n" };
    file.write_all(&[closing, line].concat())
}

/// A file that does not begin as ours is neither added to nor rotated away.
fn check_ours(path: &Path) -> Result<()> {
    let Some(file) = disk::optional(File::open(path)).map_err(Error::reading(path))? else {
        return Ok(());
    };
    let first = BufReader::new(file.take(MAX_BYTES))
        .split(b'\n')
        .next()
        .transpose()
        .map_err(Error::reading(path))?;
    match decode(&first.unwrap_or_default()) {
        Some(Err(fault)) => Err(fault.in_file(path)),
        _ => Ok(()),
    }
}
