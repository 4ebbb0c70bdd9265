//! The DSH home and the profiles in it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{layer, manifest};
use crate::error::{Error, Result};
use crate::storage::store::Store;
use crate::system::{disk, paths};
use crate::text::t;

/// The profiles that some version of the host creates on first use.
pub const TEMPLATES: [&str; 5] = ["headless", "web", "acp", "sdk", "sdk-minimal"];

#[derive(Clone, Debug)]
pub struct Home {
    pub dir: PathBuf,
}

impl Home {
    /// Uses the flag, or else `$DSH_HOME` if it is not blank, or else `~/.dsh`.
    pub fn locate(flag: Option<&Path>, cwd: &Path) -> Result<Self> {
        let variable =
            std::env::var_os("DSH_HOME").filter(|value| !value.to_string_lossy().trim().is_empty());
        let given = flag
            .map(OsString::from)
            .or(variable)
            .unwrap_or_else(|| "~/.dsh".into());
        // The host expands a leading `~` itself, so the same must happen here.
        let dir = match given.to_str().and_then(|given| given.strip_prefix('~')) {
            Some(rest) if rest.is_empty() || rest.starts_with(['/', '\\']) => {
                let no_home =
                    || Error::refused(t::profile::no_user_home(), t::profile::no_user_home_help());
                std::env::home_dir()
                    .ok_or_else(no_home)?
                    .join(rest.trim_start_matches(['/', '\\']))
            }
            _ => given.into(),
        };
        Ok(Self {
            dir: paths::resolve(cwd, dir),
        })
    }

    pub fn store(&self) -> Store {
        Store::new(&self.dir)
    }

    pub fn patch_file(&self) -> PathBuf {
        self.dir.join(layer::FILE_NAME)
    }

    pub fn plugin_dir(&self) -> PathBuf {
        self.dir.join("dsh-agents-plugin")
    }

    pub fn profiles_dir(&self) -> PathBuf {
        self.dir.join("profiles")
    }

    pub fn profile_dir(&self, name: &str) -> PathBuf {
        self.profiles_dir().join(name)
    }

    pub fn profile_names(&self) -> Vec<String> {
        let dirs = disk::children(&self.profiles_dir())
            .into_iter()
            .filter(|dir| dir.join(manifest::FILE_NAME).exists());
        dirs.map(|dir| paths::name_of(&dir))
            .filter(|name| is_profile_name(name))
            .collect()
    }
}

pub fn is_profile_name(name: &str) -> bool {
    !matches!(name, "" | "." | ".." | "node_modules")
        && !name.contains(['/', '\\'])
        && !name.starts_with('-')
}
