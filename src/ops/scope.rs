//! What the user pointed the program at.

use std::path::PathBuf;

use crate::profile::home::Home;

#[derive(Clone, Debug)]
pub struct Scope {
    pub home: Home,
    pub cwd: PathBuf,
    pub is_demo: bool,
    /// `None` in the demo, which must not find the user's own files.
    pub user_home: Option<PathBuf>,
    /// `None` leaves the choice to the program.
    pub profile: Option<String>,
    /// The `--patch` files.
    pub overlays: Vec<PathBuf>,
    /// The host's command, where it is not `dsh` on PATH.
    pub dsh: Option<String>,
}

impl Scope {
    pub fn with_profile(&self, name: &str) -> Self {
        Self {
            profile: Some(name.into()),
            ..self.clone()
        }
    }
}
