//! The commands about a profile: `settings`, `set`, `unset`, `undo`, `doctor`, `install` and `uninstall`.

use anstyle::Style;
use serde_json::{Map, Value, json};

use super::args::{Layer, Write};
use super::out::{self, BOLD, DIM, GOOD, Out, WARY, paint};
use super::verdict::Verdict;
use crate::core::code::Code;
use crate::core::diagnostic::Severity;
use crate::core::settings::SettingKey;
use crate::error::Result;
use crate::ops::snapshot::{Scope, Setup, Snapshot};
use crate::ops::undo::{self, UndoMode};
use crate::ops::{diff, doctor, settings};
use crate::profile::dsh::Dsh;
use crate::profile::layer::Level;
use crate::profile::values::Setting;
use crate::profile::{install, plan};
use crate::storage::activity::Activity;
use crate::text::{Text, local_time, t};

pub fn settings(setup: &Setup, out: &mut Out) -> Result<()> {
    // Without every layer the values would be a guess, and trust must not be guessed.
    if let Some(fault) = setup.profile.as_ref().and_then(|profile| profile.broken.first()) {
        return Err(fault.clone().into());
    }
    if out.json {
        let settings: Map<_, _> =
            setup.values.iter().map(|setting| (setting.key.name().into(), setting_json(setting))).collect();
        out.result(json!({"profile": setup.profile.as_ref().map(|profile| &profile.name), "settings": settings}));
    } else {
        let row = |setting: &Setting| {
            let value = match setting.expression() {
                Some(_) if setting.key == SettingKey::TrustProjectAgents => {
                    (WARY, t::unknown_value(setting.shown()).into())
                }
                _ => (Style::new(), setting.shown()),
            };
            let source = setting.source().map_or_else(t::from_default, |place| Text::verbatim(place.text()));
            vec![(BOLD, setting.key.name().into()), value, (DIM, source.into()), (DIM, String::new())]
        };
        out.table("", &setup.values.iter().map(row).collect::<Vec<_>>());
    }
    out.caveats(setup);
    let unheard = setup.profile.iter().flat_map(|profile| profile.findings(setup.host()));
    for finding in unheard.filter(|finding| {
        matches!(
            finding.code,
            Code::SettingUnknown | Code::SettingBesideConfig | Code::SettingHidden | Code::RowSkipped
        )
    }) {
        out.tell(out::finding(&finding));
    }
    Ok(())
}

fn setting_json(setting: &Setting) -> Value {
    let place = setting.source();
    json!({
        "value": setting.value,
        "source": place.map_or_else(|| "default".into(), |place| out::path_json(&place.file)),
        "layer": place.map(|place| place.level.name()),
        "line": place.map(|place| place.line),
        "expression": setting.expression(),
        "editable": setting.key.is_editable(),
    })
}

pub fn set(scope: &Scope, key: &str, value: Option<&str>, write: &Write, out: &mut Out) -> Result<()> {
    let level = if write.layer == Layer::Home { Level::Home } else { Level::Profile };
    let request = settings::Request { key: settings::editable_key(key)?, value, level, dry_run: write.dry_run };
    let outcome = settings::change(scope, &request)?;
    if let Some((before, after)) = outcome.change.as_ref().filter(|_| write.dry_run).map(plan::own_rows) {
        out.show(format_args!(
            "{}\n{}",
            paint(BOLD, out::path(&outcome.file)),
            out::diff_lines(&diff::lines(&before, &after))
        ));
    }
    out.changed(outcome.change.is_some(), &outcome.file, outcome.summary);
    let profile = Setup::load(scope)?.profile;
    for fault in profile.iter().flat_map(|profile| profile.boot_faults().into_iter().chain(profile.plugin_finding())) {
        out.tell(out::finding(&fault));
    }
    Ok(())
}

pub fn undo(setup: &Setup, dry_run: bool, forget: bool, out: &mut Out) -> Result<()> {
    let mode = match (dry_run, forget) {
        (true, _) => UndoMode::DryRun,
        (_, true) => UndoMode::Forget,
        _ => UndoMode::Restore,
    };
    let outcome = undo::undo(setup, mode)?;
    if let Some((before, after)) = outcome.shown.as_ref().filter(|_| dry_run) {
        out.show(out::diff_lines(&diff::lines(before, after)));
    }
    out.changed(outcome.shown.is_some(), &outcome.file, outcome.summary);
    Ok(())
}

pub fn doctor(scope: &Scope, all_profiles: bool, out: &mut Out) -> Result<Verdict> {
    let activity = Activity::load(&scope.home.store());
    let snapshot = (!all_profiles).then(|| Snapshot::load(scope)).transpose()?;
    let findings = match &snapshot {
        Some(snapshot) => doctor::examine(snapshot, &activity),
        None => doctor::examine_all(scope, &activity)?,
    };
    let note = snapshot.as_ref().and_then(|snapshot| snapshot.setup.note.as_ref());
    let count = |severity| findings.iter().filter(|finding| finding.severity == severity).count();
    if out.json {
        out.result(json!({"findings": findings, "host": note}));
    } else {
        for finding in &findings {
            let profile =
                finding.profile.as_ref().filter(|_| all_profiles).map(|name| paint(BOLD, t::in_profile(name)));
            out.line(format_args!("{}{}\n", profile.unwrap_or_default(), out::finding(finding)));
        }
        out.line(match (count(Severity::Error), count(Severity::Warning)) {
            (0, 0) => paint(GOOD, t::healthy()),
            (errors, warnings) => t::errors_and_warnings(errors, warnings).into(),
        });
        if let Some(note) = note {
            out.line(paint(DIM, t::host_seen(note.host.dsh_version.as_deref().unwrap_or("?"), local_time(note.time))));
        }
    }
    snapshot.iter().for_each(|snapshot| out.which_profile(&snapshot.setup));
    Ok(Verdict::problems_if(count(Severity::Error) > 0))
}

pub fn install(setup: &Setup, replace: bool, out: &mut Out) -> Result<()> {
    if setup.profile.is_none() {
        Dsh::find(setup.scope.dsh.as_deref())?;
    }
    let profile = setup.chosen_profile()?;
    let changed = install::install(&profile.home, &profile.name, replace, setup.scope.dsh.as_deref())?;
    out.changed(
        changed,
        &profile.home.plugin_dir(),
        if changed { t::installed(&profile.name) } else { t::already_installed(&profile.name) },
    );
    let after = Snapshot::load(&Scope { profile: Some(profile.name.clone()), ..setup.scope.clone() })?;
    if after.resolution.entries.is_empty() {
        out.note(t::no_agents_yet());
    }
    out.caveats(&after.setup);
    Ok(())
}

pub fn uninstall(setup: &Setup, out: &mut Out) -> Result<()> {
    let profile = setup.chosen_profile()?;
    let changed = install::uninstall(&profile.home, &profile.name)?;
    out.changed(
        changed,
        &profile.home.plugin_dir(),
        if changed { t::uninstalled(&profile.name) } else { t::was_not_installed(&profile.name) },
    );
    Ok(())
}
