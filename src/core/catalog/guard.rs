//! Stops a project's symlinks from redirecting a read or a write outside the project.
//!
//! A cloned repository can contain any symlink. The user's own symlinks are followed.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::core::code::Code;
use crate::core::diagnostic::Diagnostic;
use crate::error::Result;
use crate::system::disk;
use crate::system::paths::{folder_of, name_of};
use crate::text::t;

/// The folders where other tools keep agents. Outside the user's home, each marks a project that
/// has no `.git`.
const OTHER_TOOLS_FOLDERS: [&str; 6] = [
    ".claude",
    ".codex",
    ".copilot",
    ".gemini",
    ".github",
    ".opencode",
];
const DSH_FOLDER: &str = ".dsh";

#[derive(Clone, Debug)]
pub struct Guard {
    /// Folders that count as projects even without a marker such as `.git`.
    roots: Vec<PathBuf>,
    /// The user's agent folders, and the symlinks that lead to them.
    own: Vec<PathBuf>,
    /// The home is never a project, even if it holds `.git` or is the working directory.
    user_home: Option<PathBuf>,
}

impl Guard {
    pub fn new(root: Option<&Path>, user_folder: &Path, user_home: Option<&Path>) -> Self {
        let mut folders = vec![user_folder.to_owned()];
        if let Some(home) = user_home {
            folders.extend(OTHER_TOOLS_FOLDERS.map(|name| home.join(name)));
            folders.push(home.join(".config").join("opencode"));
        }
        let mut own = Vec::new();
        for folder in &folders {
            own.push(disk::real(folder));
            own.extend(links_to(folder).map(disk::place_of));
        }
        Self {
            roots: root.into_iter().map(Path::to_owned).collect(),
            own,
            user_home: user_home.map(disk::real),
        }
    }

    /// Returns a guard that treats each named folder, and each named file's folder, as a project.
    /// Any of them may be an unpacked archive, and a shell's `*` may have named the file.
    pub fn searching(&self, paths: &[PathBuf]) -> Self {
        let mut guard = self.clone();
        let folders: BTreeSet<&Path> = paths
            .iter()
            .map(|path| if path.is_dir() { path } else { folder_of(path) })
            .collect();
        guard.roots.extend(folders.into_iter().map(disk::real));
        guard
    }

    /// Returns whether every project symlink along `path` stays inside its project.
    pub fn may_follow(&self, path: &Path) -> bool {
        links_to(path).all(|link| self.may_follow_link(link))
    }

    /// Returns whether none of the symlinks along `path` is in a project.
    pub fn has_only_own_links(&self, path: &Path) -> bool {
        links_to(path).all(|link| self.project_of(&disk::place_of(link)).is_none())
    }

    pub fn check(&self, path: &Path) -> Result<()> {
        if self.may_follow(path) {
            Ok(())
        } else {
            Err(outside_project().to_error(path))
        }
    }

    fn may_follow_link(&self, link: &Path) -> bool {
        let place = disk::place_of(link);
        match (self.project_of(&place), link.exists()) {
            // A dangling link is refused, because an editor would create its target.
            (Some(root), exists) => exists && is_inside(root, link),
            (None, false) => true,
            // The user's own link may point to a link in a project.
            (None, true) => fs::read_link(link)
                .is_ok_and(|target| self.may_follow(&folder_of(&place).join(target))),
        }
    }

    fn project_of<'a>(&'a self, link: &'a Path) -> Option<&'a Path> {
        let user_home = self.user_home.as_deref();
        let is_mark = |part: &&Path| {
            let name = name_of(part);
            name == DSH_FOLDER || OTHER_TOOLS_FOLDERS.contains(&name.as_str())
        };
        let holds_link = |root: &&Path| {
            link.starts_with(root) && !user_home.is_some_and(|home| home.starts_with(root))
        };
        let marked = checkout_of(folder_of(link))
            .filter(|&root| Some(root) != user_home)
            .or_else(|| link.ancestors().find(is_mark).map(folder_of));
        // A worktree or a download inside another tool's folder still counts as a project.
        let is_own = |own: &PathBuf| {
            link.starts_with(own)
                && !marked.is_some_and(|root| root.starts_with(own) && root != own)
        };
        if self.own.iter().any(is_own) {
            return None;
        }
        marked.or_else(|| self.roots.iter().map(PathBuf::as_path).find(holds_link))
    }
}

fn links_to(path: &Path) -> impl Iterator<Item = &Path> {
    path.ancestors().filter(|part| part.is_symlink())
}

/// Returns the nearest folder at or above `dir` that holds `.git`.
pub fn checkout_of(dir: &Path) -> Option<&Path> {
    dir.ancestors().find(|dir| dir.join(".git").exists())
}

/// Returns whether `path` resolves to a file in the project. No link may lead into `.git`, which
/// holds credentials and hooks.
pub fn is_inside(root: &Path, path: &Path) -> bool {
    let real = disk::real(path);
    real.strip_prefix(root).is_ok_and(|rest| {
        real == path || !rest.iter().any(|part| part.eq_ignore_ascii_case(".git"))
    })
}

pub fn outside_project() -> Diagnostic {
    Diagnostic::error(
        Code::OutsideProject,
        t::files::outside_project(),
        t::files::outside_project_help(),
    )
}
