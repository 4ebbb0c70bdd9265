//! Tells whether a file or a folder has changed, without reading it.

use std::fmt;
use std::fs::Metadata;
use std::time::{Duration, SystemTime};

/// Within one tick of a file system's clock, a file can change again and keep its times.
const COARSEST_TICK: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    device: u64,
    inode: u64,
    /// The ctime, from 1970. Every write, rename and chmod updates it, and no program can set it back.
    changed: Duration,
}

impl Stamp {
    #[cfg(unix)]
    pub fn of(metadata: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        Some(Self {
            device: metadata.dev(),
            inode: metadata.ino(),
            changed: Duration::new(
                metadata.ctime().try_into().ok()?,
                metadata.ctime_nsec().try_into().ok()?,
            ),
        })
    }

    /// Windows does not report a file's change time.
    #[cfg(windows)]
    pub fn of(_: &Metadata) -> Option<Self> {
        None
    }

    pub fn is_before(&self, time: SystemTime) -> bool {
        SystemTime::UNIX_EPOCH + self.changed < time
    }

    /// Returns `None` for a change so recent that a further one might leave the stamp as it is.
    pub fn if_settled(metadata: &Metadata) -> Option<Self> {
        Self::of(metadata).filter(|stamp| stamp.is_before(SystemTime::now() - COARSEST_TICK))
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} {} {}",
            self.device,
            self.inode,
            self.changed.as_nanos()
        )
    }
}
