//! Finds the folders in which git keeps a checkout's data, without running git.

use std::path::{Path, PathBuf};

use super::disk;

pub struct Repository {
    /// The folder with this checkout's index and `HEAD`.
    pub own: PathBuf,
    /// The folder with the objects and the settings. It differs from `own` in a linked worktree.
    pub common: PathBuf,
}

impl Repository {
    /// `root` must be a real path. A `.git` file or link can lead anywhere, so it counts only if the
    /// other side confirms it.
    pub fn at(root: &Path) -> Option<Self> {
        let entry = root.join(".git");
        let found = entry.symlink_metadata().ok()?;
        let own = match found.is_file() {
            true => path_in(&entry, "gitdir:")?,
            false => disk::real(&entry),
        };
        if path_in(&own.join("gitdir"), "").as_ref() == Some(&entry) {
            let common = own.parent()?.parent()?.into();
            return Some(Self { own, common });
        }
        let is_submodule = |outer: &Path| own.starts_with(outer.join(".git/modules"));
        (own.starts_with(root) || root.ancestors().any(is_submodule)).then(|| Self {
            common: own.clone(),
            own,
        })
    }

    pub fn folders(&self) -> [&Path; 2] {
        [&self.own, &self.common]
    }

    pub fn index(&self) -> PathBuf {
        self.own.join("index")
    }
}

/// Reads a file that holds one path, which may be relative to the file's folder.
fn path_in(file: &Path, prefix: &str) -> Option<PathBuf> {
    let text = String::from_utf8(disk::read(file, 1 << 16).ok()?).ok()?;
    Some(disk::real(
        &file.parent()?.join(text.strip_prefix(prefix)?.trim()),
    ))
}
