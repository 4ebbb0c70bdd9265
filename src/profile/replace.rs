//! Keeps the settings in effect while this plugin takes another's place.

use super::compose::Composition;
use super::layer::{Level, PatchLayer};
use super::loaded::Profile;
use super::names::{PACKAGE, ROW_ID};
use crate::error::{Error, Result};
use crate::storage::action::UndoAction;
use crate::storage::journal;
use crate::text::t;
use crate::yaml::change::Edit;
use crate::yaml::path::Step;

/// Rewrites the patches so that this plugin gets the config that the old one has now. They then
/// work for either plugin, so an interrupted swap loses nothing. The caller holds the host's lock.
pub fn prepare(profile: &Profile, packages: &[&str]) -> Result<()> {
    let mut swapped = profile.clone();
    swapped.layers.retain(|layer| match &layer.level {
        Level::Bundle(bundle) => bundle != PACKAGE && !packages.contains(&bundle.as_str()),
        _ => true,
    });
    let position = swapped.layer_index(&Level::Profile)?;
    swapped.layers.splice(
        position..position,
        PatchLayer::assumed(PACKAGE, &profile.dir),
    );
    for layer in swapped
        .layers
        .iter_mut()
        .filter(|layer| matches!(layer.level, Level::Profile | Level::Home))
    {
        let unnamed = without_name(layer, packages)?;
        if layer.level == Level::Profile || !affects_other_profiles(profile, &unnamed) {
            layer.document = unnamed.document;
        }
    }
    swapped.composition = Composition::new(&swapped.layers);
    keep_config(&mut swapped, profile).map_err(|error| {
        Error::refused(
            t::install::settings_not_kept(error.message()),
            t::common::edit_by_hand(),
        )
    })?;

    let mut changes = Vec::new();
    for level in [Level::Profile, Level::Home] {
        let old = &profile.layers[profile.layer_index(&level)?];
        let new = &swapped.layers[swapped.layer_index(&level)?];
        if old.document.text != new.document.text {
            changes.push(old.change_to(&new.document)?);
        }
    }
    journal::apply(&profile.home.store(), UndoAction::Replace, &changes)
}

/// Removes the old package's `name` from the plugin's rows, or the host would skip them.
fn without_name(original: &PatchLayer, packages: &[&str]) -> Result<PatchLayer> {
    let mut layer = original.clone();
    for (index, row) in original.rows().iter().enumerate() {
        if row["id"] == ROW_ID && packages.iter().any(|package| row["name"] == *package) {
            layer.document = layer.edited(&[Step::Index(index)], Edit::Remove("name"))?;
        }
    }
    Ok(layer)
}

/// Returns whether the home's rows without `name` would change another profile, such as its trust.
fn affects_other_profiles(profile: &Profile, unnamed: &PatchLayer) -> bool {
    let state = |it: Composition| it.row.map(|row| (row.config, row.disabled.is_some()));
    profile.others().any(|mut other| {
        if let Ok(home) = other.layer_index(&Level::Home) {
            other.layers[home] = unnamed.clone();
        }
        state(Composition::new(&other.layers)) != state(other.composition)
    })
}

/// Copies the old config into the profile's patch if the swap would lose it, as happens when it
/// comes from the old bundle.
fn keep_config(swapped: &mut Profile, old: &Profile) -> Result<()> {
    let wanted = old.config_map();
    if swapped.config_map() != wanted
        && let Some(row) = swapped.row()
    {
        let target = swapped.layer_index(&Level::Profile)?;
        let document = swapped.with_config(target, row, &wanted)?;
        swapped.verify(target, &document, &wanted)?;
        swapped.layers[target].document = document;
    }
    Ok(())
}
