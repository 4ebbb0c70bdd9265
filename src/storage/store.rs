//! The program's own state under `<home>/dsh-agents/`: private, versioned JSON.

use std::fs::{File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::system::{access, disk, paths};
use crate::text::t;

const MAX_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug)]
pub struct Store {
    pub dir: PathBuf,
}

/// A stored type. Each format has its own version, so that one can change without the others.
pub trait StoredFormat: Serialize + DeserializeOwned {
    const VERSION: u64;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    body: T,
}

/// Why stored bytes cannot be used.
pub enum DecodeError {
    OtherVersion(u64),
    Damaged(serde_json::Error),
}

impl DecodeError {
    pub fn in_file(self, path: &Path) -> Error {
        match self {
            Self::OtherVersion(version) => Error::LaterFormat {
                path: path.into(),
                version,
            },
            Self::Damaged(cause) => Error::Damaged {
                path: path.into(),
                cause: cause.into(),
            },
        }
    }
}

impl Store {
    pub fn new(home: &Path) -> Self {
        Self {
            dir: home.join("dsh-agents"),
        }
    }

    pub fn home(&self) -> &Path {
        paths::folder_of(&self.dir)
    }

    /// Holds what is known of a project's files. Another version may want to know other things.
    pub fn listing_of(&self, root: &Path) -> PathBuf {
        let key = [
            env!("CARGO_PKG_VERSION").as_bytes(),
            root.as_os_str().as_encoded_bytes(),
        ]
        .concat();
        self.dir
            .join("listings")
            .join(crate::system::source::sha256(&key))
    }

    /// Holds what sandboxed commands have created against their limits.
    pub fn set_aside_dir(&self) -> PathBuf {
        self.dir.join("set-aside")
    }

    /// Takes a lock that the system drops when the file is closed or the process dies.
    pub fn lock(&self, name: &str, timeout: Duration) -> Result<File> {
        let path = self.dir.join(name);
        let file = open_private(&path).map_err(Error::writing(&path))?;
        let deadline = Instant::now() + timeout;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                    std::thread::sleep(Duration::from_millis(3))
                }
                Err(TryLockError::WouldBlock) => return Err(Error::StoreBusy { lock: path }),
                Err(TryLockError::Error(cause)) => return Err(Error::writing(&path)(cause)),
            }
        }
    }

    /// Queues the commands that change something, so that none loses another's update.
    pub fn write_lock(&self) -> Result<File> {
        self.lock("write.lock", Duration::from_secs(60))
    }
}

/// Opens a private file to read and append, creating it if need be.
pub fn open_private(path: &Path) -> io::Result<File> {
    disk::create_folder(paths::folder_of(path), 0o700)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, access::PRIVATE);
    let file = options.read(true).append(true).create(true).open(path)?;
    disk::inherit_owner(path)?;
    Ok(file)
}

/// Returns one line of JSON that starts with the format's version.
pub fn encode<T: StoredFormat>(body: &T) -> Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&Versioned {
        version: T::VERSION,
        body,
    })
    .map_err(t::storage::cannot_encode)?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub fn decode<T: StoredFormat>(bytes: &[u8]) -> Result<T, DecodeError> {
    // Check the version first, since the body of a later version may not parse. This program writes
    // the version as the first key, so the usual case needs only one pass.
    let is_known = bytes.starts_with(format!("{{\"version\":{},", T::VERSION).as_bytes());
    if !is_known {
        let Versioned { version, body: () } =
            serde_json::from_slice(bytes).map_err(DecodeError::Damaged)?;
        if version != T::VERSION {
            return Err(DecodeError::OtherVersion(version));
        }
    }
    serde_json::from_slice(bytes).map_err(DecodeError::Damaged)
}

pub fn read_bytes(path: &Path) -> Result<Option<Vec<u8>>> {
    disk::optional(disk::read(path, MAX_BYTES)).map_err(Error::reading(path))
}

pub fn read<T: StoredFormat>(path: &Path) -> Result<Option<T>> {
    let decoded = read_bytes(path)?.map(|bytes| decode(&bytes));
    decoded.transpose().map_err(|error| error.in_file(path))
}

/// A file that is already gone is not an error.
pub fn remove(path: &Path) -> Result<()> {
    disk::optional(std::fs::remove_file(path)).map_err(Error::writing(path))?;
    Ok(())
}

/// Writes a file, unless the one there is damaged or from a later version.
pub fn write<T: StoredFormat>(path: &Path, body: &T) -> Result<()> {
    read::<T>(path)?;
    disk::replace(path, &encode(body)?, access::PRIVATE).map_err(Error::writing(path))
}
