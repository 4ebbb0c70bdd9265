//! `profiles`, and the commands that write with `--all-profiles`.

use std::path::PathBuf;

use super::out::Out;
use super::report::{profiles as json, text};
use super::style::{BAD, BOLD, DIM, GOOD, PLAIN, WARY, paint};
use super::table::Cell;
use crate::error::Result;
use crate::ops::invocation::Scope;
use crate::ops::settings::profiles::{self, PluginState};
use crate::ops::settings::setting;
use crate::ops::setup::Setup;
use crate::ops::trust::approve::Basis;
use crate::profile::install;
use crate::text::{Text, t, visible};

/// What a command did in one profile.
struct Done {
    changed: bool,
    file: PathBuf,
    summary: Text,
}

pub fn list(scope: &Scope, out: &mut Out) {
    let setups = profiles::all(scope);
    if out.json {
        let profiles = setups.iter().map(json::Profile::new).collect();
        return out.report(json::Profiles { profiles });
    }
    if setups.is_empty() {
        return out.line(t::profile::no_profile(&scope.home.dir));
    }
    use t::fleet::*;
    let titles = [t::receipt::profile(), host(), plugin(), trust(), conflict()];
    let mut rows = vec![Vec::from(titles.map(|title| Cell::new(DIM, title)))];
    rows.extend(setups.iter().map(row));
    out.table("", &rows);
}

fn row(setup: &Setup) -> Vec<Cell> {
    let plugin = PluginState::of(setup);
    let plugin_style = match plugin {
        PluginState::Installed => GOOD,
        PluginState::Missing => DIM,
        _ => WARY,
    };
    vec![
        Cell::new(BOLD, Text::verbatim(name_of(setup))),
        match profiles::host_version(setup) {
            Some(version) => Cell::new(PLAIN, visible::summary(version, 40)),
            None if setup.note.is_some() => Cell::new(DIM, t::fleet::unknown()),
            None => Cell::new(DIM, t::fleet::not_run_yet()),
        },
        Cell::new(plugin_style, plugin.label()),
        match setup.trust_basis() {
            Basis::Everything => Cell::new(WARY, t::fleet::trusts_all()),
            Basis::Unknown => Cell::new(WARY, t::fleet::unknown()),
            Basis::Approvals => Cell::new(PLAIN, t::screen::trust_short_off()),
        },
        match profiles::conflict(setup) {
            Some(_) => Cell::new(BAD, "Agent Teams"),
            None => Cell::new(DIM, "-"),
        },
    ]
}

fn name_of(setup: &Setup) -> &str {
    setup.profile_name().unwrap_or_default()
}

pub fn set(scope: &Scope, request: &setting::Request, out: &mut Out) -> Result<()> {
    let setups = profiles::with_plugin(scope)?;
    let mut outcomes = Vec::new();
    for outcome in setting::change_each(&setups, request)? {
        outcomes.push(outcome.map(|done| {
            if let Some(change) = done.change.as_ref().filter(|_| request.dry_run) {
                out.show(text::patch_change(&done.file, change));
            }
            Done {
                changed: done.change.is_some(),
                file: done.file,
                summary: done.summary,
            }
        }));
    }
    report(&setups, &outcomes, out)
}

pub fn install(scope: &Scope, replace: bool, out: &mut Out) -> Result<()> {
    let setups = profiles::with_plugin(scope)?;
    let upgrade = |setup| {
        let name = name_of(setup);
        let changed = install::install(&scope.home, name, replace, || scope.find_dsh())?;
        let summary = install::summary(name, changed);
        Ok(Done {
            changed,
            file: scope.home.plugin_dir(),
            summary,
        })
    };
    report(
        &setups,
        &setups.iter().map(upgrade).collect::<Vec<_>>(),
        out,
    )
}

/// A profile that fails does not stop the others, but it fails the command.
fn report(setups: &[Setup], outcomes: &[Result<Done>], out: &mut Out) -> Result<()> {
    let named: Vec<_> = setups.iter().map(name_of).zip(outcomes).collect();
    let mut failed = Vec::new();
    for &(name, outcome) in &named {
        let lead = paint(BOLD, Text::verbatim(name));
        match outcome {
            Ok(_) if out.json => {}
            Ok(done) => out.line(format_args!("{lead}: {}", done.summary)),
            Err(error) => {
                out.tell(format_args!("{lead}:"));
                out.error(error);
                failed.push(name);
            }
        }
    }
    if out.json {
        let profiles = named.iter().map(|&(name, outcome)| json::One {
            name,
            changed: outcome.as_ref().is_ok_and(|done| done.changed),
            file: outcome
                .as_ref()
                .ok()
                .map(|done| done.file.to_string_lossy()),
            error: outcome.as_ref().err().map(|error| error.message()),
        });
        out.report(json::Each {
            changed: outcomes.iter().flatten().any(|done| done.changed),
            profiles: profiles.collect(),
        });
    }
    if failed.is_empty() {
        Ok(())
    } else {
        Err(t::fleet::some_failed(Text::list(failed)).into())
    }
}
