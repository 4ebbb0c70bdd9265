//! Validates `--home` and `--profile`, so that a typo does not look like a healthy, empty setup.

use super::args::{Command, Global, Import, Trust};
use crate::error::{Error, Result};
use crate::ops::invocation::Invocation;
use crate::ops::setup::no_such_profile;
use crate::storage::activity::query::Query;
use crate::text::t;

/// clap misses a conflict when one option comes before the subcommand and the other after it.
pub fn check_fits_demo(global: &Global) -> Result<()> {
    let given = [
        ("--home", global.home.is_some()),
        ("-C", global.directory.is_some()),
        ("--patch", !global.patch.is_empty()),
        ("--dsh", global.dsh.is_some()),
    ];
    match given.into_iter().find(|(_, is_given)| *is_given) {
        Some((option, _)) => Err(t::usage::conflict("--demo", option).into()),
        None => Ok(()),
    }
}

/// Only an explicit `--home` must exist. `$DSH_HOME` or the default may be absent, as in CI.
pub fn check_exists(
    global: &Global,
    invocation: &Invocation,
    command: &Command,
    opens_ui: bool,
) -> Result<()> {
    if works_without_home(command) {
        return Ok(());
    }
    let home = &invocation.home;
    if global.home.is_some() && !home.dir.is_dir() {
        return Err(Error::refused(
            t::profile::no_such_home(&home.dir),
            t::profile::no_such_home_help(),
        ));
    }
    let names = home.profile_names();
    // The UI can install into a profile that the host has yet to create.
    let Some(name) = invocation.profile.as_ref().filter(|_| !opens_ui) else {
        return Ok(());
    };
    // The calls of a deleted profile are still on record.
    let has_calls = || {
        let query = Query {
            profile: invocation.profile.clone(),
            ..Query::newest(1)
        };
        !query.run(&home.store()).delegations.is_empty()
    };
    if names.contains(name) || (matches!(command, Command::Activity(_)) && has_calls()) {
        return Ok(());
    }
    Err(no_such_profile(home, name, &names))
}

/// Returns true for commands that create what they need or use no home, and for `uninstall`, which
/// provisioning scripts run even when there is nothing to remove.
fn works_without_home(command: &Command) -> bool {
    matches!(
        command,
        Command::Install { .. }
            | Command::Uninstall
            | Command::New(_)
            | Command::Adopt { .. }
            | Command::Import(Import { dry_run: false, .. })
            | Command::Trust {
                command: Some(Trust::Approve { .. })
            }
            | Command::Schema
            | Command::Completions { .. }
            | Command::Man
    )
}
