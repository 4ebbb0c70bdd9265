//! The previous bytes of each changed file, kept for `undo`.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_file as symlink;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::action::UndoAction;
use super::change::{self, Change};
use super::store::{self, Store, StoredFormat};
use crate::error::{Error, Result};
use crate::system::source::sha256;
use crate::system::{access, disk};
use crate::text::t;

const KEPT_PER_FILE: usize = 20;
const KEPT: usize = 200;

/// The first line of a record. The previous bytes follow it as they were.
#[derive(Debug, Serialize, Deserialize)]
pub struct Header {
    pub time: Timestamp,
    pub file: PathBuf,
    pub action: UndoAction,
    existed: bool,
    after_sha256: Option<String>,
    mode: Option<u32>,
    /// Where a removed symlink pointed.
    link: Option<PathBuf>,
}

impl StoredFormat for Header {
    const VERSION: u64 = 1;
}

#[derive(Debug)]
pub struct UndoRecord {
    path: PathBuf,
    pub header: Header,
}

/// Makes a change that can be undone. The caller holds the store's write lock.
pub fn apply(store: &Store, change: &Change, action: UndoAction) -> Result<()> {
    change.check_writable()?;
    let is_removal = change.after.is_none();
    let header = Header {
        time: Timestamp::now(),
        file: change.file.clone(),
        action,
        existed: change.before.is_some(),
        after_sha256: change.after.as_deref().map(sha256),
        mode: fs::metadata(&change.file)
            .ok()
            .map(|metadata| std::os::unix::fs::MetadataExt::mode(&metadata) & 0o7777),
        link: if is_removal {
            fs::read_link(&change.file).ok()
        } else {
            None
        },
    };
    let path = next_file(store);
    let record = [
        store::encode(&header)?,
        change.before.clone().unwrap_or_default(),
    ]
    .concat();
    disk::sweep([&path]);
    // The record comes first, so that no moment has the change without the bytes that it replaced.
    disk::create(&path, &record, access::PRIVATE).map_err(Error::writing(&path))?;
    if let Err(error) = change.write(access::SHARED) {
        let _ = fs::remove_file(&path);
        return Err(error);
    }
    prune(store, &change.file);
    Ok(())
}

impl UndoRecord {
    /// Newest first.
    pub fn all(store: &Store) -> impl Iterator<Item = Result<Self>> {
        record_files(store).into_iter().map(Self::open)
    }

    fn open(path: PathBuf) -> Result<Self> {
        let file = File::open(&path).map_err(Error::reading(&path))?;
        let mut line = Vec::new();
        BufReader::new(file)
            .read_until(b'\n', &mut line)
            .map_err(Error::reading(&path))?;
        let header = store::decode(&line).map_err(|error| error.in_file(&path))?;
        Ok(Self { path, header })
    }

    fn previous_bytes(&self) -> Result<Option<Vec<u8>>> {
        if !self.header.existed {
            return Ok(None);
        }
        let stored = store::read_bytes(&self.path)?.unwrap_or_default();
        Ok(stored
            .splitn(2, |&byte| byte == b'\n')
            .nth(1)
            .map(<[u8]>::to_vec))
    }

    /// The change that takes this one back, or `None` if the file is as it was before already.
    pub fn reverse(&self) -> Result<Option<Change>> {
        let Header {
            file,
            action,
            link,
            after_sha256,
            ..
        } = &self.header;
        let previous = self.previous_bytes()?;
        let now = change::current(file)?;
        let is_undone = match link {
            Some(target) => fs::read_link(file).is_ok_and(|now| now == *target),
            None => now == previous,
        };
        if is_undone {
            return Ok(None);
        }
        if now.as_deref().map(sha256) != *after_sha256 {
            return Err(Error::refused(
                t::undo::changed_since(file, action.to_string()),
                t::undo::changed_since_help(&self.path),
            ));
        }
        let change = Change {
            file: file.clone(),
            before: now,
            after: previous,
        };
        change.check_writable()?;
        Ok(Some(change))
    }

    pub fn restore(&self, change: &Change) -> Result<()> {
        match &self.header.link {
            Some(target) => symlink(target, &change.file)
                .and_then(|()| disk::inherit_owner(&change.file))
                .map_err(Error::writing(&change.file)),
            None => change.write(self.header.mode.unwrap_or(access::SHARED)),
        }
    }

    pub fn forget(&self) -> Result<()> {
        fs::remove_file(&self.path).map_err(Error::writing(&self.path))
    }
}

/// Newest first.
fn record_files(store: &Store) -> Vec<PathBuf> {
    let files = disk::children(&store.dir.join("undo")).into_iter().rev();
    files
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "undo")
        })
        .collect()
}

fn next_file(store: &Store) -> PathBuf {
    let number_of = |path: &PathBuf| path.file_stem()?.to_str()?.parse::<u64>().ok();
    let last = record_files(store).first().and_then(number_of).unwrap_or(0);
    store
        .dir
        .join("undo")
        .join(format!("{:010}.undo", last + 1))
}

/// Records that cannot be read stay, as they may be a later version's.
fn prune(store: &Store, file: &Path) {
    let mut of_file = 0;
    for (index, record) in UndoRecord::all(store).flatten().enumerate() {
        let is_of_file = record.header.file == file;
        of_file += usize::from(is_of_file);
        if index >= KEPT || (is_of_file && of_file > KEPT_PER_FILE) {
            // One that stays only takes up room.
            let _ = record.forget();
        }
    }
}
