//! Takes back the last change.

use std::path::PathBuf;

use super::snapshot::Setup;
use super::trust;
use crate::error::{Error, Result};
use crate::profile::lock::HostLock;
use crate::profile::{layer, plan, replace};
use crate::storage::journal::{Change, UndoRecord};
use crate::system::{disk, paths, source};
use crate::text::{Text, t};

#[derive(Clone, Copy, PartialEq)]
pub enum UndoMode {
    Restore,
    DryRun,
    /// Drops a step that can no longer be undone, to reach those before it.
    Forget,
}

pub struct Undone {
    pub file: PathBuf,
    /// The command that is taken back.
    pub action: String,
    /// The text before and after, as far as it may be shown.
    pub shown: Option<(String, String)>,
    pub summary: Text,
}

pub fn undo(setup: &Setup, mode: UndoMode) -> Result<Undone> {
    // Looked up before locking, so that having nothing to undo creates nothing.
    last(setup)?;
    let queue = (mode != UndoMode::DryRun).then(|| setup.store.write_lock()).transpose()?;
    let record = last(setup)?;
    let (file, action) = (record.header.file.clone(), &record.header.action);
    if mode == UndoMode::Forget {
        record.forget()?;
        return Ok(Undone { summary: t::forgot(action, &file), file, action: action.clone(), shown: None });
    }
    if action == replace::ACTION && !setup.has_other_plugin() {
        return Err(Error::new(t::replace_not_undone(), t::replace_not_undone_help()));
    }
    let _host = (is_patch(&record) && mode == UndoMode::Restore)
        .then(|| HostLock::take(&setup.chosen_profile()?.dir))
        .transpose()?;
    let change = record.reverse()?;
    if mode == UndoMode::Restore {
        change.iter().try_for_each(|change| record.restore(change))?;
        record.forget()?;
        drop(queue);
        if let Some(change) =
            change.as_ref().filter(|_| ["enable", "disable"].iter().any(|verb| action.starts_with(verb)))
        {
            trust::carry_approval(&setup.store, change)?;
        }
    }
    let summary = match (&change, mode) {
        (None, _) => t::already_undone(action, &file),
        (_, UndoMode::DryRun) => t::would_undo(action, &file),
        _ => with_value(setup, action, t::undid(action, &file)),
    };
    let shown = change.map(|change| if is_patch(&record) { plan::own_rows(&change) } else { texts(&change) });
    Ok(Undone { file, action: action.clone(), shown, summary })
}

/// Adds what a setting has become, as that may be trust in every project.
fn with_value(setup: &Setup, action: &str, summary: Text) -> Text {
    let values = Setup::load(&setup.scope).map(|now| now.values).unwrap_or_default();
    let setting =
        values.iter().find(|setting| action.split_once("set ").is_some_and(|(_, key)| key == setting.key.name()));
    setting.map_or(summary.clone(), |setting| t::value_again(summary, setting.key.name(), setting.shown()))
}

/// The text of a definition before and after a change.
pub fn texts(change: &Change) -> (String, String) {
    let text = |bytes: &Option<Vec<u8>>| source::decode(bytes.as_deref().unwrap_or_default()).0;
    (text(&change.before), text(&change.after))
}

fn is_patch(record: &UndoRecord) -> bool {
    paths::name_of(&record.header.file) == layer::FILE_NAME
}

/// The newest change to a definition, to the home's patch or to this profile's.
fn last(setup: &Setup) -> Result<UndoRecord> {
    for record in UndoRecord::all(&setup.store) {
        let record = record?;
        let is = |file: PathBuf| disk::real(&file) == disk::real(&record.header.file);
        if !is_patch(&record) || is(setup.chosen_profile()?.patch_file()) || is(setup.scope.home.patch_file()) {
            return Ok(record);
        }
    }
    Err(t::nothing_to_undo().into())
}
