//! The home, folder and profile that a command was invoked for.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::profile::dsh::Dsh;
use crate::profile::home::Home;
use crate::system::{disk, paths};
use crate::text::t;

#[derive(Clone, Debug)]
pub struct Invocation {
    pub home: Home,
    pub cwd: PathBuf,
    pub is_demo: bool,
    /// `None` in the demo, which must not find the user's own files.
    pub user_home: Option<PathBuf>,
    /// `None` leaves the choice to the program.
    pub profile: Option<String>,
    /// The `--patch` files.
    pub overlays: Vec<PathBuf>,
    /// The command given with `--dsh`. Without it, `dsh` on PATH is used.
    pub dsh: Option<String>,
}

impl Invocation {
    pub fn with_profile(&self, name: &str) -> Self {
        Self {
            profile: Some(name.into()),
            ..self.clone()
        }
    }

    pub fn find_dsh(&self) -> Result<Dsh> {
        Dsh::find(self.dsh.as_deref(), &self.cwd)
    }

    /// Refuses files outside the demo's folder, which is deleted on exit along with its undo
    /// records.
    pub fn check_may_change(&self, file: &Path) -> Result<()> {
        let demo_folder = paths::folder_of(&self.home.dir);
        if self.is_demo && !disk::place_of(file).starts_with(demo_folder) {
            return Err(Error::refused(
                t::author::outside_demo(file),
                t::author::outside_demo_help(),
            ));
        }
        Ok(())
    }
}
