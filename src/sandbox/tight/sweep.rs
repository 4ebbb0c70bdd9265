//! A mount can protect only a path that exists. So after a command that could write, whatever is new
//! and would govern later runs is moved out of the project, into the store.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::listings::{Kind, Listings};
use super::permissions::Access;
use super::plan::Plan;
use super::walk::Walk;
use crate::core::limits::access::is_in;
use crate::core::limits::secrets;
use crate::sandbox::scratch::Scratch;
use crate::storage::store::Store;
use crate::system::repository::Repository;
use crate::system::stamp::Stamp;
use crate::system::{disk, paths};

const FILE_NAME: &str = "baseline.json";
/// A supervisor touches its baseline several times a second, so it was killed before this passed.
const LAST_SIGN_OF_LIFE: Duration = Duration::from_secs(1);

/// What was there when a command began. Other commands read it from its file.
#[derive(Serialize, Deserialize)]
pub struct Baseline {
    writable: Vec<PathBuf>,
    /// The mounts that the command cannot write to, and the places that it may change.
    skipped: Vec<PathBuf>,
    /// The closed paths whose names are not special.
    watched: Vec<PathBuf>,
    /// Each path with its target, if it is a link.
    known: BTreeMap<PathBuf, Option<PathBuf>>,
}

pub struct Sweeper {
    baseline: Baseline,
    file: fs::File,
    store: Store,
}

impl Sweeper {
    /// Returns `None` if the command can write nowhere.
    pub fn new(
        plan: &Plan,
        store: &Store,
        scratch: &Scratch,
        mut others: Vec<Baseline>,
    ) -> io::Result<Option<Self>> {
        let (writable, closed): (Vec<_>, Vec<_>) = plan
            .mounts
            .iter()
            .partition(|it| it.access == Access::Write);
        if writable.is_empty() {
            return Ok(None);
        }
        let closed = Vec::from_iter(closed.iter().map(|mount| mount.path.clone()));
        let mut baseline = Baseline {
            writable: writable.iter().map(|mount| mount.path.clone()).collect(),
            skipped: [&closed[..], &plan.opened].concat(),
            watched: plan.missing.clone(),
            known: BTreeMap::new(),
        };
        // What another running command has made is new for this one too. That command could
        // otherwise delete it, which ends the mount here, and leave this one to make it again.
        others.extend(baselines_of_others(store, true));
        let links = plan
            .missing
            .iter()
            .flat_map(|it| it.ancestors())
            .filter(|it| it.is_symlink());
        for path in plan
            .governing
            .iter()
            .chain(&closed)
            .map(PathBuf::as_path)
            .chain(links)
        {
            // If the path has been set aside meanwhile, bubblewrap makes an empty file to mount on.
            if others.iter().any(|other| other.is_new(path)) || path.symlink_metadata().is_err() {
                baseline.watched.push(path.into());
            } else {
                baseline.known.insert(path.into(), fs::read_link(path).ok());
            }
        }
        let path = scratch.path().join(FILE_NAME);
        disk::replace_quickly(&path, &serde_json::to_vec(&baseline)?, 0o600)?;
        Ok(Some(Self {
            baseline,
            file: fs::File::open(path)?,
            store: store.clone(),
        }))
    }

    /// This is cheap enough to be asked while the command runs, which can be for hours.
    pub fn finds_any_at_top(&self) -> bool {
        let _ = self.file.set_modified(SystemTime::now());
        !self
            .baseline
            .new_paths(&Listings::default(), false)
            .is_empty()
    }

    /// Returns one sentence for each thing that it did.
    pub fn sweep(&self, listings: &Listings) -> Vec<String> {
        self.baseline.sweep(&self.store, listings, None)
    }
}

impl Baseline {
    fn is_new(&self, path: &Path) -> bool {
        let Ok(found) = path.symlink_metadata() else {
            return false;
        };
        let by_name = |name| secrets::governs_later_runs(name, found.is_dir());
        let is_closed = (path.file_name().is_some_and(by_name) && self.is_swept(path))
            || (self.watched.iter())
                .any(|it| it == path || (found.is_symlink() && it.starts_with(path)));
        is_closed
            && self.known.get(path) != Some(&fs::read_link(path).ok())
            && !self.is_worktree_link(path)
    }

    fn is_swept(&self, path: &Path) -> bool {
        let nearest = path.ancestors().find(|it| {
            self.writable
                .iter()
                .chain(&self.skipped)
                .any(|known| known == it)
        });
        nearest.is_some_and(|nearest| !self.skipped.iter().any(|it| it == nearest))
    }

    /// Someone else may add a worktree meanwhile. A repository that was closed vouches for it.
    fn is_worktree_link(&self, path: &Path) -> bool {
        let repository = (path.ends_with(".git")).then(|| Repository::at(paths::folder_of(path)));
        let linked = repository.flatten().filter(|it| it.own != it.common);
        linked.is_some_and(|it| self.known.contains_key(&it.common) && !self.is_swept(&it.own))
    }

    fn new_paths(&self, listings: &Listings, is_deep: bool) -> Vec<PathBuf> {
        let enters = |folder: &Path| {
            is_deep && !is_in_list(folder, &self.skipped) && !self.is_new_folder(folder)
        };
        let walk = Walk {
            listings,
            enters: &enters,
            filter_for: &|_| None,
        };
        let mut starts = self.writable.clone();
        starts.retain(|folder| !is_in_list(folder, &self.skipped));
        let mut found = Vec::from_iter(
            self.watched
                .iter()
                .flat_map(|it| it.ancestors())
                .map(PathBuf::from),
        );
        // A command can hide what it has made by taking the folder's permissions away.
        while !starts.is_empty() {
            let listed = walk.run(&std::mem::take(&mut starts)).unwrap_or_default();
            for (path, kind) in listed {
                match kind {
                    Kind::Unreadable if unlock(&path) => starts.push(path),
                    _ => found.push(path),
                }
            }
        }
        found.sort();
        found.retain(|path| {
            let is_locked = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
            if path.symlink_metadata().is_err_and(is_locked) {
                self.unlock_above(path);
            }
            self.is_new(path)
        });
        // Nothing is reached through a new link, which could lead out of the project.
        found.dedup_by(|later, earlier| later.starts_with(earlier));
        found
    }

    fn is_new_folder(&self, folder: &Path) -> bool {
        paths::name_of(folder) == ".dsh" && self.is_new(folder)
    }

    fn unlock_above(&self, path: &Path) {
        let above = path
            .ancestors()
            .skip(1)
            .filter(|it| is_in(it, &self.writable));
        for folder in Vec::from_iter(above).into_iter().rev() {
            unlock(folder);
        }
    }

    /// With `ended`, whatever has changed later is taken to be the user's.
    fn sweep(&self, store: &Store, listings: &Listings, ended: Option<SystemTime>) -> Vec<String> {
        let mut reports = Vec::new();
        for path in self.new_paths(listings, true) {
            let stamp = path.symlink_metadata().ok().and_then(|it| Stamp::of(&it));
            if ended.is_some_and(|ended| !stamp.is_some_and(|stamp| stamp.is_before(ended))) {
                continue;
            }
            self.unlock_above(&path);
            let shown = path.display();
            reports.push(match set_aside(&path, store) {
                Ok(place) => format!(
                    "{shown} would govern later runs, so this subagent may not create it. It was moved to {}.",
                    place.display()
                ),
                Err(error) => format!("{shown} must not be created, and could not be moved: {error}"),
            });
        }
        // A link cannot be a mount, so the command was able to delete it.
        for (path, target) in self.known.iter().filter(|_| ended.is_none()) {
            if let Some(target) = target.as_ref().filter(|_| is_in(path, &self.writable))
                && disk::place_of(path) == *path
                && symlink(target, path).is_ok()
            {
                reports.push(format!(
                    "{} may not be changed, and was put back.",
                    path.display()
                ));
            }
        }
        reports
    }
}

fn is_in_list(path: &Path, list: &[PathBuf]) -> bool {
    list.iter()
        .any(|listed| listed.as_os_str() == path.as_os_str())
}

/// Gives a folder's owner all permissions. Returns whether that changed anything.
fn unlock(folder: &Path) -> bool {
    let found = folder.symlink_metadata().ok().filter(fs::Metadata::is_dir);
    let mode = found
        .map(|it| it.permissions().mode())
        .filter(|mode| mode & 0o700 != 0o700);
    mode.is_some_and(|mode| {
        fs::set_permissions(folder, fs::Permissions::from_mode(mode | 0o700)).is_ok()
    })
}

/// Nothing is deleted, because the user or another agent could have made the file meanwhile.
fn set_aside(path: &Path, store: &Store) -> io::Result<PathBuf> {
    let all = store.set_aside_dir();
    disk::create_folder(&all, 0o700)?;
    let now = Timestamp::now().to_zoned_datetime(TimeZone::system());
    let prefix = now.strftime("%Y-%m-%d-%H%M%S-").to_string();
    let folder = tempfile::Builder::new()
        .prefix(&prefix)
        .tempdir_in(all)?
        .keep();
    let place = folder.join(path.strip_prefix("/").unwrap_or(path));
    fs::create_dir_all(paths::folder_of(&place))?;
    unlock(path);
    // The store may be on another disk, which `mv` handles.
    let mut command = Command::new("mv");
    command
        .env_clear()
        .env("PATH", "/usr/bin:/bin:/run/current-system/sw/bin");
    let moved = command.arg("--").args([path, &place]).output()?;
    match moved.status.success() {
        true => Ok(place),
        false => Err(io::Error::other(
            String::from_utf8_lossy(&moved.stderr).trim(),
        )),
    }
}

/// Returns the baselines of the commands that are running. First it finishes the work of those whose
/// supervisor was killed, as DSH does when it exits.
pub fn baselines_of_others(store: &Store, is_needed: bool) -> Vec<Baseline> {
    let mut running = Vec::new();
    for folder in disk::children(&Scratch::all_in(store)) {
        let file = folder.join(FILE_NAME);
        let read = || serde_json::from_slice::<Baseline>(&fs::read(&file).ok()?).ok();
        if let Some(_lock) = Scratch::claim_abandoned(&folder) {
            if let Some((baseline, seen)) =
                read().zip(file.metadata().and_then(|it| it.modified()).ok())
            {
                baseline.sweep(store, &Listings::default(), Some(seen + LAST_SIGN_OF_LIFE));
            }
            let _ = fs::remove_dir_all(folder);
        } else if is_needed {
            running.extend(read());
        }
    }
    running
}
