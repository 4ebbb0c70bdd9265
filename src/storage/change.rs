//! One change to a user's file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::core::catalog::approvals::Approvals;
use crate::error::{Error, Result};
use crate::system::access::{self, Access};
use crate::system::disk;
use crate::system::source::sha256;

const MAX_BYTES: u64 = 64 << 20;

/// A file's current and intended content. `None` means that the file does not exist.
#[derive(Clone, Debug)]
pub struct Change {
    pub file: PathBuf,
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
    /// The permissions of a removed file, or of a created file that should not get the defaults.
    pub access: Option<Access>,
    /// The target of the symlink that is removed or replaced. The target is not read or changed.
    pub link: Option<PathBuf>,
}

/// Returns the bytes that a file has now, or `None` if there is no file.
pub fn current(file: &Path) -> Result<Option<Vec<u8>>> {
    disk::optional(disk::read(file, MAX_BYTES)).map_err(Error::reading(file))
}

/// Returns the permissions to recreate the file with, or `None` if there is no file.
pub fn access_of(file: &Path) -> Result<Option<Access>> {
    let access = disk::optional(Access::of(file)).map_err(Error::reading(file))?;
    Ok(access.map(Access::for_new_file))
}

/// Fails if the file is read-only or has hard links.
pub fn check_replaceable(file: &Path) -> Result<()> {
    let path = file.to_owned();
    if access::is_read_only(file) {
        Err(Error::ReadOnly { path })
    } else if access::has_other_names(file) {
        Err(Error::HardLinked { path })
    } else {
        Ok(())
    }
}

impl Change {
    pub fn between(file: &Path, before: Option<Vec<u8>>, after: Option<Vec<u8>>) -> Self {
        Self {
            file: file.into(),
            before,
            after,
            access: None,
            link: None,
        }
    }

    pub fn rewriting(file: &Path, before: Option<Vec<u8>>, after: Vec<u8>) -> Self {
        Self::between(file, before, Some(after))
    }

    pub fn creating(file: &Path, bytes: Vec<u8>, access: Option<Access>) -> Self {
        Self {
            access,
            ..Self::rewriting(file, None, bytes)
        }
    }

    pub fn removing(file: &Path) -> Result<Self> {
        let link = fs::read_link(file).ok();
        let (before, access) = if link.is_some() {
            (None, None)
        } else {
            (current(file)?, access_of(file)?)
        };
        Ok(Self {
            access,
            link,
            ..Self::between(file, before, None)
        })
    }

    pub fn replaces_approved(&self, project: &Approvals) -> bool {
        let approval = project.get(&self.file).zip(self.before.as_deref());
        approval.is_some_and(|(approval, before)| approval.covers(&sha256(before)))
    }

    pub fn is_made(&self) -> bool {
        current(&self.file).is_ok_and(|now| now == self.after)
    }

    pub fn check_writable(&self) -> Result<()> {
        match self.after {
            Some(_) => check_replaceable(&self.file),
            None => Ok(()),
        }
    }

    /// Writes without an `undo` record. Fails if another program changed the file meanwhile.
    pub fn write(&self) -> Result<()> {
        if !self
            .write_if_current()
            .map_err(Error::writing(&self.file))?
        {
            return Err(Error::ChangedMeanwhile {
                path: self.file.clone(),
            });
        }
        Ok(())
    }

    fn write_if_current(&self) -> io::Result<bool> {
        let file = &self.file;
        let is_current = || current(file).is_ok_and(|now| now == self.before);
        match (&self.before, &self.after) {
            (Some(_), Some(bytes)) => disk::replace_if(file, bytes, access::SHARED, is_current),
            (None, Some(bytes)) => {
                let like = self.access.as_ref();
                match disk::create_like(&disk::target_of(file), bytes, access::SHARED, like) {
                    Err(cause) if cause.kind() == ErrorKind::AlreadyExists && file.exists() => {
                        Ok(false)
                    }
                    created => created.map(|()| true),
                }
            }
            (Some(_), None) if is_current() => {
                fs::remove_file(disk::target_of(file)).map(|()| true)
            }
            (None, None) if file.is_symlink() => fs::remove_file(file).map(|()| true),
            (_, None) => Ok(false),
        }
    }
}
