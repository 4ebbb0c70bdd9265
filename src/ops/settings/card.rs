//! Makes a save in the web UI preserve the patch file as `set` does.
//!
//! The host rewrites the whole patch, which drops comments and layout, and replaces a symlink with
//! a file. So this module applies the same settings again to the former file.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::core::settings::SettingKey;
use crate::error::{Error, Result};
use crate::profile::home::Home;
use crate::profile::layer::Level;
use crate::profile::loaded::Profile;
use crate::profile::lock::HostLock;
use crate::profile::names::ROW_ID;
use crate::storage::action::UndoAction;
use crate::storage::change::{self, Change};
use crate::storage::journal;
use crate::system::{disk, paths};
use crate::text::t;

/// A profile's patch just before the host saved it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FormerPatch {
    /// `None` if the file did not exist.
    bytes: Option<Vec<u8>>,
    /// The symlink's target, if the patch was a symlink.
    link: Option<PathBuf>,
}

/// Each changed setting counts as one command for `undo`. If `set` would refuse the change, the
/// host's file stays, and `undo` restores the former file.
pub fn redo_save(home: &Home, profile: &str, former: &FormerPatch) -> Result<()> {
    let store = home.store();
    let _queue = store.write_lock()?;
    let host_lock = HostLock::take(&home.profile_dir(profile));
    let saved = Profile::load(home, profile, &[]);
    let file = saved.patch_file();
    let written = change::current(&file)?;
    if written == former.bytes && fs::read_link(&file).ok() == former.link {
        return Ok(());
    }
    let back = Change::between(&file, written.clone(), former.bytes.clone());
    let earlier = saved.after(&[&back]).ok_or_else(|| unverified(&file))?;
    // Another program has changed the file meanwhile, and that change must not be reverted.
    if all_but_settings(&earlier)? != all_but_settings(&saved)? {
        return Err(Error::ChangedMeanwhile { path: file });
    }

    let redone = host_lock.and_then(|_held| {
        let edits = edits(&earlier, &saved)?;
        let bytes = edits.last().map_or(&former.bytes, |(_, last)| &last.after);
        put_in_place(&file, former, written.clone(), bytes.clone())?;
        Ok(edits)
    });
    match redone {
        Ok(edits) => edits
            .into_iter()
            .try_for_each(|(action, change)| journal::record(&store, action, change)),
        Err(error) => {
            let before = former.bytes.clone().filter(|_| former.link.is_none());
            let by_host = Change {
                link: former.link.clone(),
                ..Change::between(&file, before, written)
            };
            journal::record(&store, UndoAction::WebSave, by_host)?;
            Err(Error::refused(error.message(), t::undo::takes_save_back()))
        }
    }
}

/// Returns the changes that `set` and `unset` would have made, one after the other.
fn edits(earlier: &Profile, saved: &Profile) -> Result<Vec<(UndoAction, Change)>> {
    let mut profile = earlier.clone();
    let mut edits = Vec::new();
    for key in SettingKey::ALL.into_iter().filter(|key| key.is_editable()) {
        let value = saved.config().get(key.name());
        if value == earlier.config().get(key.name()) {
            continue;
        }
        if let Some(change) = profile.plan(&Level::Profile, key, value)? {
            profile = (profile.after(&[&change])).ok_or_else(|| unverified(&change.file))?;
            let action = value.map_or(UndoAction::Unset(key), |_| UndoAction::Set(key));
            edits.push((action, change));
        }
    }
    Ok(edits)
}

/// Returns the patch's other rows, the config's other keys, and whether the plugin is disabled.
fn all_but_settings(profile: &Profile) -> Result<(Vec<&Value>, Map<String, Value>, bool)> {
    let rows = profile.layers[profile.layer_index(&Level::Profile)?].rows();
    let other_rows = rows.iter().filter(|row| row["id"] != ROW_ID).collect();
    let mut other_keys = profile.config().as_object().cloned().unwrap_or_default();
    other_keys.retain(|name, _| !SettingKey::named(name).is_some_and(SettingKey::is_editable));
    let own_row = profile.composition.row.as_ref();
    let is_off = own_row.is_some_and(|row| row.disabled.is_some());
    Ok((other_rows, other_keys, is_off))
}

/// The host can reload at any moment, so the patch must never have the former settings meanwhile.
fn put_in_place(
    file: &Path,
    former: &FormerPatch,
    written: Option<Vec<u8>>,
    bytes: Option<Vec<u8>>,
) -> Result<()> {
    let (place, before) = match &former.link {
        Some(target) => (paths::folder_of(file).join(target), former.bytes.clone()),
        None => (file.into(), written),
    };
    if before != bytes {
        let change = Change::between(&place, before, bytes);
        change.check_writable()?;
        change.write()?;
    }
    match &former.link {
        Some(target) => disk::replace_by_link(file, target).map_err(Error::writing(file)),
        None => Ok(()),
    }
}

fn unverified(file: &Path) -> Error {
    t::settings::cannot_verify(file).into()
}
