//! `profiles`, and the commands that write with `--all-profiles`.

use std::path::PathBuf;

use super::out::Out;
use super::report::{profiles as json, text};
use super::style::{BAD, BOLD, DIM, GOOD, PLAIN, WARNING, paint};
use super::table::Cell;
use crate::error::Result;
use crate::ops::invocation::Invocation;
use crate::ops::settings::profiles::{self, PluginState};
use crate::ops::settings::setting;
use crate::ops::setup::Setup;
use crate::ops::trust::approve::TrustSource;
use crate::profile::install;
use crate::text::{Text, t, visible};

/// What a command did in one profile.
struct Done {
    changed: bool,
    file: PathBuf,
    summary: Text,
}

pub fn list(invocation: &Invocation, out: &mut Out) {
    let setups = profiles::all(invocation);
    if out.json {
        let profiles = setups.iter().map(json::Profile::new).collect();
        return out.report(json::Profiles { profiles });
    }
    if setups.is_empty() {
        return out.line(t::profile::no_profile(&invocation.home.dir));
    }
    use t::fleet::*;
    let titles = [t::receipt::profile(), host(), plugin(), trust(), conflict()];
    let mut rows = vec![Vec::from(titles.map(|title| Cell::new(DIM, title)))];
    rows.extend(setups.iter().map(row));
    out.table("", rows);
}

fn row(setup: &Setup) -> Vec<Cell> {
    let plugin = PluginState::of(setup);
    let plugin_style = match plugin {
        PluginState::Installed => GOOD,
        PluginState::Missing => DIM,
        _ => WARNING,
    };
    vec![
        Cell::new(BOLD, Text::verbatim(name_of(setup))),
        match profiles::host_version(setup) {
            Some(version) => Cell::new(PLAIN, visible::summary(version, 40)),
            None if setup.note.is_some() => Cell::new(DIM, t::fleet::unknown()),
            None => Cell::new(DIM, t::fleet::not_run_yet()),
        },
        Cell::new(plugin_style, plugin.label()),
        match setup.trust_source() {
            TrustSource::Everything => Cell::new(WARNING, t::fleet::trusts_all()),
            TrustSource::Unknown => Cell::new(WARNING, t::fleet::unknown()),
            TrustSource::Approvals => Cell::new(PLAIN, t::screen::trust_short_off()),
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

pub fn set(invocation: &Invocation, request: &setting::Request, out: &mut Out) -> Result<()> {
    let setups = profiles::with_plugin(invocation)?;
    let mut outcomes = Vec::new();
    for outcome in setting::change_each(&setups, request)? {
        outcomes.push(outcome.map(|done| {
            show_dry_run(request, &done, out);
            Done {
                changed: done.change.is_some(),
                file: done.file,
                summary: done.summary,
            }
        }));
    }
    report(&setups, &outcomes, out)
}

pub fn show_dry_run(request: &setting::Request, done: &setting::SettingChange, out: &mut Out) {
    if let Some(change) = done.change.as_ref().filter(|_| request.dry_run) {
        out.show(text::patch_change(&done.file, change));
    }
}

pub fn install(invocation: &Invocation, replace: bool, out: &mut Out) -> Result<()> {
    let setups = profiles::with_plugin(invocation)?;
    let upgrade = |setup| {
        let name = name_of(setup);
        let changed = install::install(&invocation.home, name, replace, || invocation.find_dsh())?;
        let summary = install::summary(name, changed);
        Ok(Done {
            changed,
            file: invocation.home.plugin_dir(),
            summary,
        })
    };
    report(&setups, &Vec::from_iter(setups.iter().map(upgrade)), out)
}

/// A profile that fails does not stop the others, but it fails the command.
fn report(setups: &[Setup], outcomes: &[Result<Done>], out: &mut Out) -> Result<()> {
    let mut profiles = Vec::new();
    let mut failed = Vec::new();
    for (name, outcome) in setups.iter().map(name_of).zip(outcomes) {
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
        let done = outcome.as_ref().ok();
        profiles.push(json::ProfileResult {
            name,
            changed: done.is_some_and(|done| done.changed),
            file: done.map(|done| done.file.to_string_lossy()),
            error: outcome.as_ref().err().map(|error| error.message()),
        });
    }
    if out.json {
        let changed = profiles.iter().any(|profile| profile.changed);
        out.report(json::ProfileResults { changed, profiles });
    }
    if failed.is_empty() {
        Ok(())
    } else {
        Err(t::fleet::some_failed(Text::list(failed)).into())
    }
}
