//! Paths as a user types them.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use super::paths;

/// From `cwd`, and spelt as on the disk where the system ignores case. No link is followed.
pub fn path(cwd: &Path, typed: impl AsRef<Path>) -> PathBuf {
    let path = paths::resolve(cwd, typed);
    if !cfg!(any(windows, target_os = "macos")) || path.symlink_metadata().is_err() {
        return path;
    }
    let mut spelt = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => spelt = entry_of(&spelt, name),
            other => spelt.push(other),
        }
    }
    spelt
}

fn entry_of(folder: &Path, name: &OsStr) -> PathBuf {
    let lower = |name: &OsStr| name.to_string_lossy().to_lowercase();
    let listing = folder.read_dir().into_iter().flatten().flatten();
    let alike = listing
        .map(|item| item.file_name())
        .filter(|own| lower(own) == lower(name));
    // A folder can tell case apart even on these systems.
    folder.join(alike.min_by_key(|own| own != name).unwrap_or(name.into()))
}

/// As [`path`]. The shells of Windows leave wildcards to the program.
pub fn paths(cwd: &Path, typed: &[PathBuf]) -> Vec<PathBuf> {
    let each = typed
        .iter()
        .flat_map(|one| expanded(paths::resolve(cwd, one)));
    each.map(|one| path(cwd, one)).collect()
}

/// A pattern that matches nothing stays, and is reported as a file that is missing.
#[cfg(windows)]
fn expanded(path: PathBuf) -> Vec<PathBuf> {
    // Brackets are ordinary characters there.
    let pattern = path.to_string_lossy().replace('[', "[[]");
    let options = glob::MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let found = pattern
        .contains(['*', '?'])
        .then(|| glob::glob_with(&pattern, options));
    let found: Vec<_> = found.into_iter().flatten().flatten().flatten().collect();
    if found.is_empty() { vec![path] } else { found }
}

#[cfg(not(windows))]
fn expanded(path: PathBuf) -> Vec<PathBuf> {
    vec![path]
}
