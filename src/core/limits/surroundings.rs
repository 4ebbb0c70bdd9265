//! Where an agent works. The helper process has no environment, so the plugin reports all of this.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;

use super::secrets;

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename_all = "camelCase")]
pub struct Surroundings {
    /// Where the agent's tree began. DSH's sandbox lets a command write below it.
    pub workspace: PathBuf,
    /// Where the agent works now.
    pub cwd: PathBuf,
    /// `$HOME` first, and then the account's own home if that differs.
    pub user_homes: Vec<PathBuf>,
    /// Those of `variables()` that DSH was started with. None of them comes from a `.env` file.
    pub variables: BTreeMap<String, String>,
    /// DSH's credentials, sessions and patches, which its settings can move out of its home.
    pub host_files: Vec<PathBuf>,
    /// The folders of the skills that do not come from the project.
    pub skills: Vec<PathBuf>,
    /// The temporary folder, in which DSH stores long results.
    pub temp: PathBuf,
    /// Whether the project's `.env` chose `temp`, which DSH then lets its editing tools write to.
    pub is_temp_from_project: bool,
}

impl Surroundings {
    /// Returns the names of the variables that the plugin must report.
    #[cfg(test)]
    pub fn variables() -> Vec<&'static str> {
        let moving = secrets::MOVED_BY.split(' ');
        moving.chain(["XDG_CONFIG_HOME"]).collect()
    }

    /// Returns each place at which a file of the user's home could be.
    pub fn in_user_home(&self, file: &str) -> Vec<PathBuf> {
        let config = self.variables.get("XDG_CONFIG_HOME");
        let moved = config.zip(file.strip_prefix(".config/"));
        let moved = moved.map(|(config, rest)| PathBuf::from(config).join(rest));
        let usual = self.user_homes.iter().map(|home| home.join(file));
        usual.chain(moved).collect()
    }

    /// Returns every store of secrets, whether it exists or not.
    pub fn secret_stores(&self) -> Vec<PathBuf> {
        let in_home = secrets::IN_USER_HOME.split(' ');
        let moved = secrets::MOVED_BY.split(' ');
        let moved = moved.filter_map(|name| self.variables.get(name));
        (in_home.flat_map(|file| self.in_user_home(file)))
            .chain(moved.flat_map(std::env::split_paths))
            .chain(secrets::IN_SYSTEM.split(' ').map(PathBuf::from))
            .chain(self.host_files.iter().cloned())
            .filter(|path| path.is_absolute())
            .collect()
    }
}
