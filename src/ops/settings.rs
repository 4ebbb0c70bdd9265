//! Changes one setting.

use std::path::PathBuf;

use serde_json::Value;

use super::snapshot::{Scope, Setup};
use crate::core::settings::SettingKey;
use crate::core::suggest::nearest;
use crate::error::{Error, Result};
use crate::profile::layer::Level;
use crate::profile::lock::HostLock;
use crate::storage::journal::Change;
use crate::text::{Text, t, visible};

pub struct Request<'a> {
    pub key: SettingKey,
    /// As typed. `None` removes the key.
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
    let editable = || {
        t::editable_keys(Text::list(SettingKey::ALL.into_iter().filter(|key| key.is_editable()).map(SettingKey::name)))
    };
    match SettingKey::named(name) {
        Some(key) if key.is_editable() => Ok(key),
        Some(_) => Err(Error::new(t::setting_not_editable(name), editable())),
        None => Err(Error::new(
            t::no_such_setting(name),
            nearest(name, SettingKey::ALL.map(SettingKey::name)).first().map_or_else(editable, t::did_you_mean),
        )),
    }
}

pub fn parse_value(setup: &Setup, key: SettingKey, typed: &str) -> Result<Value> {
    let value: Value = match (key.default_value().is_boolean(), typed.to_lowercase().as_str()) {
        (true, "true" | "on" | "yes") => true.into(),
        (true, "false" | "off" | "no") => false.into(),
        _ => typed.into(),
    };
    key.fault(&value, setup.host()).map_or(Ok(value), |fault| Err(fault.message(key).into()))
}

pub fn change(scope: &Scope, request: &Request) -> Result<SettingChange> {
    // Planned first without locks, so that a refusal or a value in effect leaves no trace.
    let setup = Setup::load(scope)?;
    let planned = plan(&setup, request)?;
    if planned.change.is_none() || request.dry_run {
        return Ok(planned);
    }
    let profile = setup.chosen_profile()?;
    let _queue = setup.store.write_lock()?;
    let _host = HostLock::take(&profile.dir)?;
    let outcome = plan(&Setup::load(&Scope { profile: Some(profile.name.clone()), ..scope.clone() })?, request)?;
    if let Some(change) = &outcome.change {
        change.apply(
            &setup.store,
            &format!("{} {}", if request.value.is_some() { "set" } else { "unset" }, request.key.name()),
        )?;
    }
    Ok(outcome)
}

fn plan(setup: &Setup, request: &Request) -> Result<SettingChange> {
    let value = request.value.map(|typed| parse_value(setup, request.key, typed)).transpose()?;
    let profile = setup.chosen_profile()?;
    let change = profile.plan(&request.level, request.key, value.as_ref())?;
    let value = value.unwrap_or_else(|| request.key.default_value());
    let (key, shown) =
        (request.key.name(), value.as_str().map_or_else(|| value.to_string(), |text| visible::line(text).into()));
    let summary = match &change {
        None => t::already_in_effect(key, shown),
        Some(_) if request.dry_run => t::would_set(key, shown),
        Some(_) if profile.reloads() && profile.plugin_finding().is_none() => t::set_at_once(key, shown),
        Some(_) => t::set_after_restart(key, shown),
    };
    let file = if request.level == Level::Home { profile.home.patch_file() } else { profile.patch_file() };
    Ok(SettingChange { file, change, summary })
}
