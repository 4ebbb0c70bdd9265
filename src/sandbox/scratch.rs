//! A folder in the store that lasts as long as one command.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::storage::store::{self, Store};
use crate::system::disk;

const LOCK: &str = "lock";

pub struct Scratch {
    /// It is locked while the command runs. The system drops the lock if this process is killed.
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    pub fn new(store: &Store) -> io::Result<Self> {
        let all = Self::all_in(store);
        disk::create_folder(&all, 0o700)?;
        let folder = tempfile::Builder::new().prefix("").tempdir_in(&all)?;
        let mut lock = store::open_private(&folder.path().join(LOCK))?;
        lock.lock()?;
        writeln!(lock, "{}", std::process::id())?;
        Ok(Self {
            _lock: lock,
            folder,
        })
    }

    pub fn all_in(store: &Store) -> PathBuf {
        store.dir.join("commands")
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Returns the part that the command can read.
    pub fn shared(&self) -> io::Result<PathBuf> {
        let shared = disk::real(self.path()).join("shared");
        disk::create_folder(&shared, 0o700)?;
        Ok(shared)
    }

    /// Returns the lock of another command's folder, if that command's supervisor has been killed.
    #[cfg(unix)]
    pub fn claim_abandoned(folder: &Path) -> Option<File> {
        let lock = File::open(folder.join(LOCK)).ok()?;
        // The owner writes to the file only once it holds the lock.
        let was_locked = lock.metadata().ok()?.len() > 0;
        (was_locked && lock.try_lock().is_ok()).then_some(lock)
    }
}
