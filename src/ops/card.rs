//! Makes a save in the web UI as gentle as `set`.
//!
//! The host writes the whole patch anew, which drops comments and layout, and puts a file in the
//! place of a symlink. So the same settings are set again in the file as it was.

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
pub struct FormerPatch {
    /// `None` where there was no file.
    bytes: Option<Vec<u8>>,
    /// Where it pointed, if it was a symlink.
    link: Option<PathBuf>,
}

/// Each changed setting counts as one command for `undo`. Where `set` would refuse, the host's
/// file stays, and `undo` brings back the former one.
pub fn redo_save(home: &Home, profile: &str, former: FormerPatch) -> Result<()> {
    let store = home.store();
    let _queue = store.write_lock()?;
    let _host = HostLock::take(&home.profile_dir(profile))?;
    let saved = Profile::load(home, profile, &[]);
    let file = saved.patch_file();
    let written = change::current(&file)?;
    let back = Change {
        after: former.bytes.clone(),
        ..Change::rewriting(&file, written.clone(), Vec::new())
    };
    let earlier = saved.after(&[&back]).ok_or_else(|| unverified(&file))?;

    let redone = edits(&earlier, &saved).and_then(|edits| {
        let last = edits.last().map(|(_, change)| change.after.clone());
        let bytes = last.unwrap_or_else(|| former.bytes.clone());
        put_in_place(&file, &former, written.clone(), bytes).map(|()| edits)
    });
    match redone {
        Ok(edits) => edits
            .into_iter()
            .try_for_each(|(action, change)| journal::record(&store, action, change)),
        Err(error) => {
            let by_host = Change {
                before: former.bytes.filter(|_| former.link.is_none()),
                after: written,
                link: former.link,
                ..back
            };
            if let Some(key) = changed_keys(&earlier, &saved).next() {
                journal::record(&store, action(&saved, key), by_host)?;
            }
            Err(error)
        }
    }
}

fn changed_keys(earlier: &Profile, saved: &Profile) -> impl Iterator<Item = SettingKey> {
    SettingKey::ALL.into_iter().filter(|key| {
        key.is_editable() && earlier.config().get(key.name()) != saved.config().get(key.name())
    })
}

fn action(saved: &Profile, key: SettingKey) -> UndoAction {
    match saved.config().get(key.name()) {
        Some(_) => UndoAction::Set(key),
        None => UndoAction::Unset(key),
    }
}

/// What `set` and `unset` would have done, one after the other.
fn edits(earlier: &Profile, saved: &Profile) -> Result<Vec<(UndoAction, Change)>> {
    let file = saved.patch_file();
    // Someone else has written meanwhile, and that must not be taken back.
    if all_but_settings(earlier)? != all_but_settings(saved)? {
        return Err(Error::ChangedMeanwhile { path: file });
    }
    let mut profile = earlier.clone();
    let mut edits = Vec::new();
    for key in changed_keys(earlier, saved) {
        if let Some(change) = profile.plan(&Level::Profile, key, saved.config().get(key.name()))? {
            profile = profile.after(&[&change]).ok_or_else(|| unverified(&file))?;
            edits.push((action(saved, key), change));
        }
    }
    Ok(edits)
}

/// The patch's other rows, the config's other keys, and whether the plugin is switched off.
fn all_but_settings(profile: &Profile) -> Result<(Vec<&Value>, Map<String, Value>, bool)> {
    let rows = profile.layers[profile.layer_index(&Level::Profile)?].rows();
    let other_rows = rows.iter().filter(|row| row["id"] != ROW_ID).collect();
    let mut other_keys = profile.config().as_object().cloned().unwrap_or_default();
    other_keys.retain(|name, _| !SettingKey::named(name).is_some_and(SettingKey::is_editable));
    let own_row = profile.composition.row.as_ref();
    let is_off = own_row.is_some_and(|row| row.disabled.is_some());
    Ok((other_rows, other_keys, is_off))
}

/// The host reloads at any moment, so the patch never has the former settings on the way.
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
        let change = Change {
            after: bytes,
            ..Change::rewriting(&place, before, Vec::new())
        };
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
