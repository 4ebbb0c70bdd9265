//! Takes back the last change.

use std::path::{Path, PathBuf};

use super::diff::{self, DiffLine};
use super::setup::Setup;
use super::trust;
use crate::error::{Error, Result};
use crate::profile::layer;
use crate::profile::lock::HostLock;
use crate::storage::action::UndoAction;
use crate::storage::change::Change;
use crate::storage::journal::UndoRecord;
use crate::system::{disk, paths};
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
    pub action: UndoAction,
    /// `None` where the file does not change.
    pub diff: Option<Vec<DiffLine>>,
    pub summary: Text,
}

pub fn undo(setup: &Setup, mode: UndoMode) -> Result<Undone> {
    // This is looked up before locking too, so that having nothing to undo creates no lock file.
    last(setup)?;
    let queue = if mode == UndoMode::DryRun {
        None
    } else {
        Some(setup.store.write_lock()?)
    };
    let record = last(setup)?;
    let (file, action) = (record.header.file.clone(), record.header.action.clone());
    let words = action.to_string();
    if mode == UndoMode::Forget {
        record.forget()?;
        return Ok(Undone {
            summary: t::undo::forgot(words, &file),
            file,
            action,
            diff: None,
        });
    }
    if action == UndoAction::Replace && !setup.has_other_plugin() {
        return Err(Error::refused(
            t::undo::replace_not_undone(),
            t::undo::replace_not_undone_help(),
        ));
    }

    let change = if mode == UndoMode::DryRun {
        record.reverse()?
    } else {
        restore(setup, &record)?
    };
    // Carrying an approval takes this lock itself.
    drop(queue);
    let Some(change) = change else {
        return Ok(Undone {
            summary: t::undo::already_undone(words, &file),
            file,
            action,
            diff: None,
        });
    };
    let summary = if mode == UndoMode::DryRun {
        t::undo::would_undo(words, &file)
    } else {
        if matches!(action, UndoAction::Enable(_) | UndoAction::Disable(_)) {
            trust::carry_approval(&setup.store, &change)?;
        }
        with_value(setup, &action, t::undo::undid(words, &file))
    };
    let diff = if is_patch(&file) {
        diff::of_patch(&change)
    } else {
        diff::of_definition(&change)
    };
    Ok(Undone {
        file,
        action,
        diff: Some(diff),
        summary,
    })
}

fn restore(setup: &Setup, record: &UndoRecord) -> Result<Option<Change>> {
    let _host = if is_patch(&record.header.file) {
        Some(HostLock::take(&setup.chosen_profile()?.dir)?)
    } else {
        None
    };
    let change = record.reverse()?;
    if let Some(change) = &change {
        record.restore(change)?;
    }
    record.forget()?;
    Ok(change)
}

/// Adds what a setting has become, as that may be trust in every project.
fn with_value(setup: &Setup, action: &UndoAction, summary: Text) -> Text {
    let Some(key) = action.setting() else {
        return summary;
    };
    match Setup::load(&setup.scope) {
        Ok(now) => t::undo::value_again(summary, key.name(), now.setting(key).shown()),
        Err(_) => summary,
    }
}

fn is_patch(file: &Path) -> bool {
    paths::name_of(file) == layer::FILE_NAME
}

/// The newest change to a definition, to the home's patch or to this profile's.
fn last(setup: &Setup) -> Result<UndoRecord> {
    for record in UndoRecord::all(&setup.store) {
        let record = record?;
        if !is_patch(&record.header.file) {
            return Ok(record);
        }
        let own_patches = [
            setup.chosen_profile()?.patch_file(),
            setup.scope.home.patch_file(),
        ];
        if own_patches
            .iter()
            .any(|patch| disk::real(patch) == disk::real(&record.header.file))
        {
            return Ok(record);
        }
    }
    Err(t::undo::nothing_to_undo().into())
}
