//! Why something could not be done, and what to do about it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use crate::text::{Text, t};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Causes are in an `Arc`, because the terminal UI clones the errors that it shows.
#[derive(Clone, Debug)]
pub enum Error {
    Read {
        path: PathBuf,
        cause: Arc<io::Error>,
    },
    Write {
        path: PathBuf,
        cause: Arc<io::Error>,
    },
    /// A stored file is from a later version of this program.
    LaterFormat {
        path: PathBuf,
        version: u64,
    },
    Damaged {
        path: PathBuf,
        cause: Arc<serde_json::Error>,
    },
    /// Another `dsh-agents` holds one of the store's locks.
    StoreBusy {
        lock: PathBuf,
    },
    /// The host, or another program that edits the profile, holds the profile's lock.
    ProfileLocked {
        lock: PathBuf,
    },
    ReadOnly {
        path: PathBuf,
    },
    /// An atomic write would break the file's hard links.
    HardLinked {
        path: PathBuf,
    },
    /// The file changed after it was read and before it could be written.
    ChangedMeanwhile {
        path: PathBuf,
    },
    /// Undoing this command needs consent, which was not given.
    WouldTrustEverything {
        command: String,
    },
    /// The user answered no.
    Declined,
    /// The request is invalid. The code that refuses it supplies the reason.
    Refused {
        message: Text,
        help: Option<Text>,
    },
}

impl Error {
    pub fn refused(message: Text, help: Text) -> Self {
        Self::Refused {
            message,
            help: Some(help),
        }
    }

    pub fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Read {
            path: path.into(),
            cause: cause.into(),
        }
    }

    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Write {
            path: path.into(),
            cause: cause.into(),
        }
    }

    pub fn message(&self) -> Text {
        match self {
            Self::Read { path, cause } => t::storage::cannot_read(path, &**cause),
            Self::Write { path, cause } => t::storage::cannot_write(path, &**cause),
            Self::LaterFormat { path, version } => t::storage::store_later(path, version),
            Self::Damaged { path, cause } => t::storage::store_damaged(path, &**cause),
            Self::StoreBusy { lock } => t::storage::store_busy(lock),
            Self::ProfileLocked { lock } => t::storage::locked(lock),
            Self::ReadOnly { path } => t::storage::read_only(path),
            Self::HardLinked { path } => t::storage::hard_linked(path),
            Self::ChangedMeanwhile { path } => t::storage::changed_meanwhile(path),
            Self::WouldTrustEverything { command } => t::undo::would_trust(command),
            Self::Declined => t::common::nothing_done(),
            Self::Refused { message, .. } => message.clone(),
        }
    }

    pub fn help(&self) -> Option<Text> {
        match self {
            Self::Read { .. } | Self::Write { .. } | Self::Declined => None,
            Self::LaterFormat { .. } => Some(t::storage::store_later_help()),
            Self::Damaged { .. } => Some(t::storage::store_damaged_help()),
            Self::StoreBusy { .. } | Self::ChangedMeanwhile { .. } => Some(t::storage::try_again()),
            Self::ProfileLocked { .. } => Some(t::storage::locked_help()),
            Self::ReadOnly { .. } => Some(t::storage::read_only_help()),
            Self::HardLinked { .. } => Some(t::storage::hard_linked_help()),
            Self::WouldTrustEverything { .. } => Some(t::undo::would_trust_help()),
            Self::Refused { help, .. } => help.clone(),
        }
    }
}

impl From<Text> for Error {
    fn from(message: Text) -> Self {
        Self::Refused {
            message,
            help: None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Read { cause, .. } | Self::Write { cause, .. } => Some(&**cause),
            Self::Damaged { cause, .. } => Some(&**cause),
            _ => None,
        }
    }
}
