//! Runs the host's own command.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::home::Home;
use crate::core::disk;
use crate::core::error::{Error, Result};
use crate::text::{Text, t, visible};

/// Finds `dsh`, and sees that it will find `pnpm`.
pub fn check_tools() -> Result<PathBuf> {
    let dsh = which::which("dsh").map_err(|_| Error::new(t::dsh_missing(), t::dsh_missing_help()))?;
    which::which("pnpm").map_err(|_| Error::new(t::pnpm_missing(), t::pnpm_missing_help()))?;
    Ok(dsh)
}

pub struct Dsh<'a> {
    program: PathBuf,
    home: &'a Home,
    profile: &'a str,
}

impl<'a> Dsh<'a> {
    pub fn find(home: &'a Home, profile: &'a str) -> Result<Self> {
        Ok(Self { program: check_tools()?, home, profile })
    }

    /// `dsh plugin` would create a profile of any name. A dump creates only those with a template.
    pub fn create_profile(&self) -> Result<()> {
        disk::create_folder(&self.home.dir, 0o700).map_err(Error::writing(&self.home.dir))?;
        let outcome = self.run(&["--profile".into(), self.profile.into(), "--dump-config".into()]);
        match outcome {
            Err(error)
                if !self.home.profile_dir(self.profile).exists()
                    && error.message.english().contains("does not exist") =>
            {
                Err(Error::new(t::no_template(self.profile), t::no_profile_help()))
            }
            outcome => outcome,
        }
    }

    pub fn plugin(&self, verb: &str, mut package: OsString) -> Result<()> {
        // On Windows the host hands its arguments to a shell as they are.
        if cfg!(windows) && package.to_string_lossy().contains([' ', '&', '^', '(']) {
            package = format!("\"{}\"", package.to_string_lossy()).into();
        }
        self.run(&["plugin".into(), "--profile".into(), self.profile.into(), verb.into(), package])
    }

    fn run(&self, arguments: &[OsString]) -> Result<()> {
        // In the home, so that no project's `.env` or `.npmrc` has a say.
        let mut command = Command::new(&self.program);
        let output = command
            .args(arguments)
            .env("DSH_HOME", &self.home.dir)
            .current_dir(&self.home.dir)
            .stdin(Stdio::null())
            .output();
        let output = output.map_err(|cause| t::cannot_run(&self.program, cause))?;
        // What the host made while root ran it belongs to the home's user.
        let touched = [self.profile, "node_modules"].map(|name| self.home.profile_dir(name));
        let walk = walkdir::WalkDir::new(self.home.profiles_dir()).into_iter();
        for item in
            walk.filter_entry(|item| item.depth() != 1 || touched.iter().any(|dir| dir == item.path())).flatten()
        {
            disk::inherit_owner(item.path()).map_err(Error::writing(item.path()))?;
        }
        if output.status.success() {
            return Ok(());
        }
        let said = [output.stdout, output.stderr].concat();
        let words = arguments.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        Err(Error::new(t::dsh_failed(words, causes(&String::from_utf8_lossy(&said))), t::profile_unchanged()))
    }
}

/// The lines that name a cause. The rest is a stack trace, or an excerpt of a patch file.
fn causes(output: &str) -> Text {
    let is_cause = |line: &&str| ["dsh:", "Error", "ERR", "error", "pnpm"].iter().any(|start| line.starts_with(start));
    let lines: Vec<&str> = output.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let named: Vec<&str> = lines.iter().copied().filter(is_cause).take(4).collect();
    let shown = if named.is_empty() { &lines[..lines.len().min(1)] } else { &named };
    Text::verbatim(visible::summary(&shown.join("; "), 600))
}
