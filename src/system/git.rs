//! Reads files from a Git commit, following its symlinks and submodules.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use super::paths;

/// Ends a symlink loop. The value is the same as the Linux kernel's limit.
const MAX_LINKS: usize = 40;

pub struct Commit {
    top: Item,
}

#[derive(Clone)]
struct Item {
    /// The item's path in a checkout.
    path: PathBuf,
    /// The checkout whose repository holds the object.
    repository: PathBuf,
    mode: String,
    object: String,
}

impl Commit {
    pub fn find(root: &Path, name: &str) -> io::Result<Self> {
        let spec = format!("{name}^{{commit}}");
        let object = git(root, &["rev-parse", "--verify", "--end-of-options", &spec])?;
        let top = Item {
            path: root.into(),
            repository: root.into(),
            mode: Item::FOLDER.into(),
            object: String::from_utf8_lossy(&object).trim().into(),
        };
        Ok(Self { top })
    }

    /// Returns the paths and bytes of the wanted files in `folder`, which is relative to the root.
    pub fn files(
        &self,
        folder: &Path,
        is_wanted: fn(&str) -> bool,
    ) -> io::Result<Vec<(PathBuf, Vec<u8>)>> {
        let Some(trail) = walk(vec![self.top.clone()], folder, MAX_LINKS)? else {
            return Ok(Vec::new());
        };
        let mut files = Vec::new();
        for item in trail[trail.len() - 1].children()? {
            let name = paths::name_of(&item.path);
            if !is_wanted(&name) {
                continue;
            }
            let reached = enter(trail.clone(), item, MAX_LINKS)?.and_then(|mut trail| trail.pop());
            if let Some(file) = reached.filter(|file| !file.is_folder()) {
                files.push((folder.join(name), file.bytes()?));
            }
        }
        Ok(files)
    }
}

/// Returns the items from the root down to the target of `path`, or `None` if the commit lacks it.
fn walk(mut trail: Vec<Item>, path: &Path, links_left: usize) -> io::Result<Option<Vec<Item>>> {
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if trail.len() > 1 => drop(trail.pop()),
            Component::Normal(name) => {
                let children = trail[trail.len() - 1].children()?;
                let is_named = |item: &Item| item.path.file_name() == Some(name);
                let Some(item) = children.into_iter().find(is_named) else {
                    return Ok(None);
                };
                match enter(trail, item, links_left)? {
                    Some(longer) => trail = longer,
                    None => return Ok(None),
                }
            }
            _ => return Ok(None),
        }
    }
    Ok(Some(trail))
}

fn enter(mut trail: Vec<Item>, item: Item, links_left: usize) -> io::Result<Option<Vec<Item>>> {
    if item.mode != Item::LINK {
        trail.push(item);
        return Ok(Some(trail));
    }
    let target = String::from_utf8_lossy(&item.bytes()?).into_owned();
    match links_left.checked_sub(1) {
        Some(left) => walk(trail, Path::new(&target), left),
        None => Ok(None),
    }
}

impl Item {
    const FOLDER: &str = "040000";
    const LINK: &str = "120000";
    const SUBMODULE: &str = "160000";

    fn is_folder(&self) -> bool {
        [Self::FOLDER, Self::SUBMODULE].contains(&self.mode.as_str())
    }

    fn children(&self) -> io::Result<Vec<Self>> {
        if !self.is_folder() {
            return Ok(Vec::new());
        }
        let repository = if self.mode == Self::SUBMODULE {
            &self.path
        } else {
            &self.repository
        };
        let listing = git(repository, &["ls-tree", "-z", "--full-tree", &self.object])?;
        let child = |line: &str| {
            let (about, name) = line.split_once('\t')?;
            Some(Self {
                path: self.path.join(name),
                repository: repository.clone(),
                mode: about.split(' ').next()?.into(),
                object: about.rsplit(' ').next()?.into(),
            })
        };
        Ok(String::from_utf8_lossy(&listing)
            .split('\0')
            .filter_map(child)
            .collect())
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        git(&self.repository, &["cat-file", "blob", &self.object])
    }
}

fn git(folder: &Path, arguments: &[&str]) -> io::Result<Vec<u8>> {
    let ran = Command::new("git")
        .arg("-C")
        .arg(folder)
        .args(arguments)
        .output()?;
    if ran.status.success() {
        Ok(ran.stdout)
    } else {
        Err(io::Error::other(
            String::from_utf8_lossy(&ran.stderr).trim(),
        ))
    }
}
