//! Changes one setting.

use std::collections::{BTreeMap, btree_map};
use std::path::PathBuf;

use serde_json::Value;

use crate::core::settings::SettingKey;
use crate::core::suggest::nearest;
use crate::error::{Error, Result};
use crate::ops::invocation::Invocation;
use crate::ops::setup::Setup;
use crate::profile::layer::Level;
use crate::profile::lock::HostLock;
use crate::storage::action::UndoAction;
use crate::storage::change::Change;
use crate::storage::journal;
use crate::system::disk;
use crate::text::{Text, t};

pub struct Request<'a> {
    pub key: SettingKey,
    /// The value as the user typed it. `None` removes the key.
    pub value: Option<&'a str>,
    pub level: Level,
    pub dry_run: bool,
}

pub struct SettingChange {
    pub file: PathBuf,
    pub change: Option<Change>,
    /// What happened, and when it applies.
    pub summary: Text,
}

pub fn editable_key(name: &str) -> Result<SettingKey> {
    let editable = SettingKey::ALL
        .into_iter()
        .filter(|key| key.is_editable())
        .map(SettingKey::name);
    let list_editable = t::settings::editable_keys(Text::list(editable));
    match SettingKey::named(name) {
        Some(key) if key.is_editable() => Ok(key),
        Some(_) => Err(Error::refused(
            t::settings::setting_not_editable(name),
            list_editable,
        )),
        None => {
            let meant = nearest(name, SettingKey::ALL.map(SettingKey::name));
            let help = meant.first().map_or(list_editable, t::common::did_you_mean);
            Err(Error::refused(t::settings::no_such_setting(name), help))
        }
    }
}

pub fn parse_value(setup: &Setup, key: SettingKey, typed: &str) -> Result<Value> {
    let is_switch = key.default_value().is_boolean();
    let value: Value = match typed.to_lowercase().as_str() {
        "true" | "on" | "yes" if is_switch => true.into(),
        "false" | "off" | "no" if is_switch => false.into(),
        _ => typed.into(),
    };
    match key.error(&value, setup.host()) {
        Some(error) => Err(error.message(key).into()),
        None => Ok(value),
    }
}

pub fn change(invocation: &Invocation, request: &Request) -> Result<SettingChange> {
    change_each(&[Setup::load(invocation)?], request)?.remove(0)
}

/// Returns an outcome for each profile. All the changes count as one command for `undo`.
pub fn change_each(setups: &[Setup], request: &Request) -> Result<Vec<Result<SettingChange>>> {
    // Plan without locks first, so that a refusal or an unchanged value creates no files.
    let mut outcomes: Vec<_> = setups.iter().map(|setup| plan(setup, request)).collect();
    let writes = |outcome: &Result<SettingChange>| {
        outcome
            .as_ref()
            .is_ok_and(|planned| planned.change.is_some())
    };
    if request.dry_run || !outcomes.iter().any(writes) {
        return Ok(outcomes);
    }
    let store = &setups[0].store;
    let _queue = store.write_lock()?;
    let mut locks = BTreeMap::new();
    let mut changes = BTreeMap::new();
    for (setup, outcome) in setups
        .iter()
        .zip(&mut outcomes)
        .filter(|(_, outcome)| writes(outcome))
    {
        *outcome = setup.chosen_profile().and_then(|profile| {
            if let btree_map::Entry::Vacant(slot) = locks.entry(disk::real(&profile.dir)) {
                slot.insert(HostLock::take(&profile.dir)?);
            }
            // Plan again, as the files may have changed before the locks were taken.
            plan(
                &Setup::load(&setup.invocation.with_profile(&profile.name))?,
                request,
            )
        });
        // Profiles can share a file, such as the home's patch.
        if let Ok(planned) = outcome
            && let Some(change) = &planned.change
        {
            changes
                .entry(disk::real(&change.file))
                .or_insert_with(|| change.clone());
        }
    }
    if !changes.is_empty() {
        let action = if request.value.is_some() {
            UndoAction::Set(request.key)
        } else {
            UndoAction::Unset(request.key)
        };
        journal::apply(store, action, &Vec::from_iter(changes.into_values()))?;
    }
    Ok(outcomes)
}

fn plan(setup: &Setup, request: &Request) -> Result<SettingChange> {
    let value = request
        .value
        .map(|typed| parse_value(setup, request.key, typed))
        .transpose()?;
    let profile = setup.chosen_profile()?;
    let change = profile.plan(&request.level, request.key, value.as_ref())?;
    let turns_trust_on =
        request.key == SettingKey::TrustProjectAgents && value == Some(true.into());
    let key = request.key.name();
    let shown = match value.unwrap_or_else(|| request.key.default_value()) {
        Value::String(text) => text,
        other => other.to_string(),
    };
    let mut summary = match &change {
        None => t::settings::already_in_effect(key, shown),
        Some(_) if request.dry_run => t::settings::would_set(key, shown),
        Some(_) if profile.reloads() && profile.plugin_finding().is_none() => {
            t::settings::set_at_once(key, shown)
        }
        Some(_) => t::settings::set_after_restart(key, shown),
    };
    let overruling = setup.settings.policy.forbidding_trust_all();
    if let Some(policy) = overruling.filter(|_| turns_trust_on) {
        summary = t::settings::and_yet(summary, t::policy::trust_counts_as_off(policy));
    }
    let file = if request.level == Level::Home {
        profile.home.patch_file()
    } else {
        profile.patch_file()
    };
    Ok(SettingChange {
        file,
        change,
        summary,
    })
}
