//! Keeps the settings in effect while this plugin takes another's place.

use serde_json::Value;

use super::compose::Composition;
use super::layer::{Layer, Level};
use super::yaml::{Edit, Step};
use super::{HostLock, Profile, ROW_ID};
use crate::core::error::{Error, Result};
use crate::text::t;

const ACTION: &str = "install --replace";

/// Drops the old package's `name` from the plugin's rows, since the host would skip them.
/// Such a row holds for either plugin, so nothing is lost if the swap then fails.
pub fn free_rows(profile: &Profile, packages: &[&str]) -> Result<()> {
    let _lock = HostLock::take(&profile.dir)?;
    let mut changes = Vec::new();
    for original in profile.layers.iter().filter(|layer| matches!(layer.level, Level::Profile | Level::Home)) {
        let mut layer = original.clone();
        for (index, row) in original.rows().iter().enumerate() {
            if row["id"] == ROW_ID && packages.iter().any(|package| row["name"] == *package) {
                layer.document = layer.edited(&[Step::Index(index)], Edit::Remove("name"))?;
            }
        }
        if layer.document.value != original.document.value
            && (layer.level == Level::Profile || !wakes_elsewhere(profile, &layer))
        {
            changes.push(original.change_to(&layer.document)?);
        }
    }
    changes.iter().try_for_each(|change| change.apply(&profile.home.store(), ACTION))
}

/// Whether the freed home rows would change another profile, perhaps turning its trust on.
fn wakes_elsewhere(profile: &Profile, freed: &Layer) -> bool {
    profile.home.profile_names().iter().filter(|name| **name != profile.name).any(|name| {
        let mut other = Profile::load(&profile.home, name, &[]);
        other.layers.iter_mut().filter(|layer| layer.level == Level::Home).for_each(|layer| *layer = freed.clone());
        let state = |composition: &Composition| {
            composition.row.as_ref().map(|row| (row.config.clone(), row.disabled.is_some()))
        };
        state(&Composition::new(&other.layers)) != state(&other.composition)
    })
}

/// Writes `config` into the profile's patch if the swap lost it, as it does one from the old bundle.
pub fn keep_config(profile: &Profile, config: &Value) -> Result<()> {
    let wanted = config.as_object().cloned().unwrap_or_default();
    let Some(row) =
        profile.composition.row.as_ref().filter(|row| row.config.as_object().cloned().unwrap_or_default() != wanted)
    else {
        return Ok(());
    };
    let _lock = HostLock::take(&profile.dir)?;
    let target = profile.layer_index(&Level::Profile)?;
    let change =
        profile.with_config(target, row, &wanted).and_then(|document| profile.verified(target, document, &wanted));
    change
        .map_err(|error| Error::new(t::settings_not_kept(error.message), t::edit_by_hand()))?
        .apply(&profile.home.store(), ACTION)
}
