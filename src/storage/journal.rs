//! Changes to a user's file, each with the previous bytes kept for `undo`.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::store::{self, Store};
use crate::error::{Error, Result};
use crate::system::disk;
use crate::system::source::sha256;
use crate::text::t;

const KEPT_PER_FILE: usize = 20;
const KEPT: usize = 200;
const MAX_BYTES: u64 = 64 << 20;

/// What a file holds and what it should hold. `None` is no file.
#[derive(Clone, Debug)]
pub struct Change {
    pub file: PathBuf,
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
}

/// The first line of a record. The previous bytes follow it as they were.
#[derive(Debug, Serialize, Deserialize)]
pub struct Header {
    pub time: Timestamp,
    pub file: PathBuf,
    /// The command, such as `set toolName`.
    pub action: String,
    existed: bool,
    after_sha256: Option<String>,
    mode: Option<u32>,
    /// Where a removed symlink pointed.
    link: Option<PathBuf>,
}

#[derive(Debug)]
pub struct UndoRecord {
    path: PathBuf,
    pub header: Header,
}

pub fn current(file: &Path) -> Result<Option<Vec<u8>>> {
    disk::optional(disk::read(file, MAX_BYTES)).map_err(Error::reading(file))
}

impl Change {
    pub fn check_writable(&self) -> Result<()> {
        if self.after.is_some() && disk::is_read_only(&self.file) {
            return Err(Error::new(t::read_only(&self.file), t::read_only_help()));
        }
        Ok(())
    }

    /// The caller holds the store's write lock.
    pub fn apply(&self, store: &Store, action: &str) -> Result<()> {
        self.check_writable()?;
        let header = Header {
            time: Timestamp::now(),
            file: self.file.clone(),
            action: action.into(),
            existed: self.before.is_some(),
            after_sha256: self.after.as_deref().map(sha256),
            mode: disk::mode_of(&self.file),
            link: fs::read_link(&self.file).ok().filter(|_| self.after.is_none()),
        };
        let last = record_files(store).first().and_then(|path| path.file_stem()?.to_str()?.parse::<u64>().ok());
        let path = store.dir.join("undo").join(format!("{:010}.undo", last.unwrap_or(0) + 1));
        let record = [store::encode(&header)?, self.before.clone().unwrap_or_default()].concat();
        disk::sweep(&path);
        disk::create(&path, &record, disk::PRIVATE).map_err(Error::writing(&path))?;
        self.write(disk::SHARED).inspect_err(|_| drop(fs::remove_file(&path)))?;
        prune(store, &self.file);
        Ok(())
    }

    /// Writes without a record, unless someone else changed the file meanwhile.
    pub fn write(&self, mode: u32) -> Result<()> {
        let is_current = || current(&self.file).is_ok_and(|now| now == self.before);
        let is_link = self.before.is_none() && self.file.is_symlink();
        disk::sweep(&self.file);
        let written = match &self.after {
            Some(bytes) => disk::replace_if(&self.file, bytes, mode, is_current),
            None if is_link || is_current() => fs::remove_file(&self.file).map(|()| true),
            None => Ok(false),
        };
        if !written.map_err(Error::writing(&self.file))? {
            return Err(Error::new(t::changed_meanwhile(&self.file), t::try_again()));
        }
        Ok(())
    }
}

impl UndoRecord {
    /// Newest first.
    pub fn all(store: &Store) -> impl Iterator<Item = Result<Self>> {
        record_files(store).into_iter().map(|path| {
            let mut line = Vec::new();
            let read = fs::File::open(&path)
                .and_then(|file| std::io::BufRead::read_until(&mut std::io::BufReader::new(file), b'\n', &mut line));
            read.map_err(Error::reading(&path))?;
            Ok(Self { header: store::decode(&line).map_err(|fault| fault.in_file(&path))?, path })
        })
    }

    /// The change that takes this one back, or `None` if the file is as it was before already.
    pub fn reverse(&self) -> Result<Option<Change>> {
        let stored = store::read_bytes(&self.path)?.unwrap_or_default();
        let previous =
            stored.splitn(2, |&byte| byte == b'\n').nth(1).filter(|_| self.header.existed).map(<[u8]>::to_vec);
        let file = self.header.file.clone();
        let now = current(&file)?;
        if self
            .header
            .link
            .as_ref()
            .map_or(now == previous, |target| fs::read_link(&file).is_ok_and(|now| now == *target))
        {
            return Ok(None);
        }
        if now.as_deref().map(sha256) != self.header.after_sha256 {
            return Err(Error::new(t::changed_since(&file, &self.header.action), t::changed_since_help(&self.path)));
        }
        let change = Change { file, before: now, after: previous };
        change.check_writable()?;
        Ok(Some(change))
    }

    pub fn restore(&self, change: &Change) -> Result<()> {
        #[cfg(unix)]
        use std::os::unix::fs::symlink;
        #[cfg(windows)]
        use std::os::windows::fs::symlink_file as symlink;
        match &self.header.link {
            Some(target) => symlink(target, &change.file)
                .and_then(|()| disk::inherit_owner(&change.file))
                .map_err(Error::writing(&change.file)),
            None => change.write(self.header.mode.unwrap_or(disk::SHARED)),
        }
    }

    pub fn forget(&self) -> Result<()> {
        fs::remove_file(&self.path).map_err(Error::writing(&self.path))
    }
}

fn record_files(store: &Store) -> Vec<PathBuf> {
    let files = disk::children(&store.dir.join("undo")).into_iter().rev();
    files.filter(|path| path.extension().is_some_and(|extension| extension == "undo")).collect()
}

/// Records that cannot be read stay, as they may be a later version's.
fn prune(store: &Store, file: &Path) {
    let mut of_file = 0;
    for (index, record) in UndoRecord::all(store).flatten().enumerate() {
        let same = record.header.file == file;
        of_file += usize::from(same);
        if index >= KEPT || (same && of_file > KEPT_PER_FILE) {
            let _ = record.forget();
        }
    }
}
