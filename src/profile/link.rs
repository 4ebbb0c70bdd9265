//! The link from a profile's `node_modules` to the plugin's folder in the home.
//!
//! pnpm creates the same link for a `link:` dependency, so the host's plugin commands keep it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::loaded::Profile;
use super::names::PACKAGE;
use crate::error::{Error, Result};
use crate::system::{disk, paths};

pub struct Link {
    path: PathBuf,
    target: PathBuf,
    /// The manifest's value for the package.
    pub specifier: String,
}

impl Link {
    pub fn of(profile: &Profile) -> Self {
        let target = disk::real(&profile.home.dir).join(paths::name_of(&profile.home.plugin_dir()));
        let specifier = format!("link:{}", route(&profile.dir, &target).to_string_lossy());
        Self {
            path: profile.dir.join("node_modules").join(PACKAGE),
            specifier: specifier.replace(std::path::MAIN_SEPARATOR, "/"),
            target,
        }
    }

    /// Returns whether the link resolves to this home's plugin folder.
    pub fn leads_home(&self) -> bool {
        self.path.exists() && disk::real(&self.path) == disk::real(&self.target)
    }

    /// Returns whether a dependency on `specifier` would link to this home's plugin folder.
    pub fn is_named_by(&self, specifier: &str, profile_dir: &Path) -> bool {
        let named = specifier
            .strip_prefix("link:")
            .map(|folder| paths::resolve(&disk::real(profile_dir), folder));
        named.is_some_and(|folder| disk::real(&folder) == disk::real(&self.target))
    }

    pub fn create(&self) -> Result<()> {
        let modules = paths::folder_of(&self.path);
        disk::create_folder(modules, 0o755)
            .and_then(|()| self.make())
            .and_then(|()| disk::inherit_owner(&self.path))
            .map_err(Error::writing(&self.path))
    }

    #[cfg(unix)]
    fn make(&self) -> io::Result<()> {
        std::os::unix::fs::symlink(
            route(paths::folder_of(&self.path), &self.target),
            &self.path,
        )
    }

    /// A symlink needs a privilege that most users of Windows lack, and a junction does not.
    #[cfg(windows)]
    fn make(&self) -> io::Result<()> {
        junction::create(&self.target, &self.path)
    }

    /// Removes the link without following it, or the folder that replaced it in a copied home.
    pub fn remove(&self) -> Result<()> {
        disk::optional(fs::remove_dir_all(&self.path))
            .map(drop)
            .map_err(Error::writing(&self.path))
    }
}

/// Returns the path from a folder to `target`. It is relative, so that a copied or moved home uses
/// its own plugin.
fn route(from: &Path, target: &Path) -> PathBuf {
    pathdiff::diff_paths(target, disk::real(from)).unwrap_or_else(|| target.into())
}
