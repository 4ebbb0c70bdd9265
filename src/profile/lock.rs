//! The lock that the host takes to edit a profile.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::error::{Error, Result};
use crate::system::{access, disk, paths, process, source};

/// The host itself waits this long for the lock.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

pub struct HostLock {
    file: PathBuf,
}

impl HostLock {
    /// The caller holds the store's write lock, so no other `dsh-agents` competes.
    pub fn take(profile_dir: &Path) -> Result<Self> {
        let file = profile_dir.join("package.json.lock");
        let deadline = Instant::now() + LOCK_TIMEOUT;
        disk::sweep([&file]);
        sweep_claims(profile_dir);
        loop {
            // The lock is created atomically with its pid, or else it could never be taken over.
            match disk::create(&file, own_pid().as_bytes(), access::PRIVATE) {
                Ok(()) => return Ok(Self { file }),
                Err(cause) if cause.kind() != ErrorKind::AlreadyExists => {
                    return Err(Error::writing(&file)(cause));
                }
                Err(_) if take_over(&file) => {}
                Err(_) if Instant::now() < deadline => {
                    std::thread::sleep(Duration::from_millis(20))
                }
                Err(_) => return Err(Error::ProfileLocked { lock: file }),
            }
        }
    }
}

impl Drop for HostLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.file);
    }
}

fn own_pid() -> String {
    format!("{}\n", std::process::id())
}

/// Returns the content of the lock file if its holder is dead.
fn abandoned(file: &Path) -> Option<String> {
    let content = fs::read_to_string(file).ok()?;
    let pid = content.trim().parse().ok()?;
    (pid == std::process::id() || !process::is_alive(pid)).then_some(content)
}

/// Deletes the claim files, complete or partial, that an interrupted takeover left.
fn sweep_claims(profile_dir: &Path) {
    for file in disk::children(profile_dir) {
        let name = paths::name_of(&file);
        if name.contains("package.json.lock.takeover-")
            && (name.starts_with('.') || abandoned(&file).is_some())
        {
            let _ = fs::remove_file(file);
        }
    }
}

/// Removes a dead holder's lock. The host's claim file ensures that only one process does so.
fn take_over(file: &Path) -> bool {
    let Some(content) = abandoned(file) else {
        return false;
    };
    let claim = file.with_extension(format!(
        "lock.takeover-{}",
        &source::sha256(content.as_bytes())[..16]
    ));
    if disk::create(&claim, own_pid().as_bytes(), access::PRIVATE).is_err() {
        return false;
    }
    let removed = abandoned(file) == Some(content) && fs::remove_file(file).is_ok();
    let _ = fs::remove_file(&claim);
    removed
}
