//! One change to a user's file.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::system::{access, disk};

const MAX_BYTES: u64 = 64 << 20;

/// What a file holds and what it should hold. `None` is no file.
#[derive(Clone, Debug)]
pub struct Change {
    pub file: PathBuf,
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
}

/// The bytes that a file has now, or `None` if there is no file.
pub fn current(file: &Path) -> Result<Option<Vec<u8>>> {
    disk::optional(disk::read(file, MAX_BYTES)).map_err(Error::reading(file))
}

impl Change {
    pub fn check_writable(&self) -> Result<()> {
        let path = self.file.clone();
        match self.after {
            Some(_) if access::is_read_only(&path) => Err(Error::ReadOnly { path }),
            Some(_) if access::has_other_names(&path) => Err(Error::HardLinked { path }),
            _ => Ok(()),
        }
    }

    /// Writes without a record for `undo`, unless someone else changed the file meanwhile.
    pub fn write(&self, mode: u32) -> Result<()> {
        let is_current = || current(&self.file).is_ok_and(|now| now == self.before);
        // A link is removed as a link, so the bytes of its target were never read.
        let is_link = self.before.is_none() && self.file.is_symlink();
        disk::sweep([&self.file]);
        let written = match &self.after {
            Some(bytes) => disk::replace_if(&self.file, bytes, mode, is_current),
            None if is_link || is_current() => fs::remove_file(&self.file).map(|()| true),
            None => Ok(false),
        };
        if !written.map_err(Error::writing(&self.file))? {
            return Err(Error::ChangedMeanwhile {
                path: self.file.clone(),
            });
        }
        Ok(())
    }
}
