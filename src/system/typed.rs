//! Paths as a user types them.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use super::paths;

/// Resolves `typed` against `cwd` without following symlinks. On case-insensitive systems, it
/// corrects the case to match the disk.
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
    // Prefer an exact match, because a folder can be case-sensitive even on these systems.
    folder.join(alike.min_by_key(|own| own != name).unwrap_or(name.into()))
}

/// Like [`path`], but also expands wildcards on Windows, whose shells leave that to the program.
pub fn paths(cwd: &Path, typed: &[PathBuf]) -> Vec<PathBuf> {
    let each = typed
        .iter()
        .flat_map(|one| expanded(paths::resolve(cwd, one)));
    each.map(|one| path(cwd, one)).collect()
}

/// A pattern that matches nothing is kept, and is later reported as a missing file.
#[cfg(windows)]
fn expanded(path: PathBuf) -> Vec<PathBuf> {
    // Brackets are not wildcards on Windows.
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
