//! Enables or disables definitions in their files.

use std::collections::HashSet;
use std::path::PathBuf;

use super::author;
use crate::core::catalog::entry::Entry;
use crate::core::definition::edit::{self, Edit};
use crate::core::definition::fields::Field;
use crate::core::definition::key::Key;
use crate::core::definition::parse;
use crate::error::Result;
use crate::ops::setup::Setup;
use crate::ops::trust::transfer;
use crate::storage::action::UndoAction;
use crate::storage::change::Change;
use crate::storage::journal;
use crate::system::{disk, source};
use crate::text::t;

/// Switches all of the entries or none, and returns the files that changed.
pub fn set_enabled(setup: &Setup, entries: &[&Entry], enabled: bool) -> Result<Vec<PathBuf>> {
    let mut changes = Vec::new();
    let mut seen = HashSet::new();
    for entry in entries {
        // Two entries can be links to one file.
        if seen.insert(disk::real(&entry.file)) {
            changes.extend(switched(setup, entry, enabled)?);
        }
    }
    if !changes.is_empty() {
        let action = if enabled {
            UndoAction::Enable
        } else {
            UndoAction::Disable
        };
        transfer::apply(setup, action(author::labels(entries)), &changes)?;
    }
    Ok(changes.into_iter().map(|change| change.file).collect())
}

fn switched(setup: &Setup, entry: &Entry, enabled: bool) -> Result<Option<Change>> {
    if let Some(error) = entry.error_in_text() {
        return Err(author::needs_fixing(entry, error));
    }
    let before = author::read(setup, &entry.file)?;
    let decoded = source::decode(&before);
    let parsed = parse::parse(&decoded.text);
    if decoded.malformed_at.is_some() || !parsed.is_valid() {
        return Err(t::storage::changed_meanwhile(&entry.file).into());
    }
    if parsed.definition.enabled == enabled {
        return Ok(None);
    }
    let is_as_added = parsed.span(Field::Enabled).is_some_and(|value| {
        decoded.text[source::line_around(&decoded.text, value.start)].trim() == "enabled = false"
    });
    let is_taken_out = is_as_added && was_added_by_disable(setup, entry, &before);
    let edit = Edit {
        key: Key::Field(Field::Enabled),
        value: (!is_taken_out).then_some(enabled.into()),
    };
    let after = edit::apply(&before, &[edit])?;
    Ok(Some(Change::rewriting(&entry.file, Some(before), after)))
}

/// If `disable` did not add the key, the user wrote it, and `enable` must not remove it.
fn was_added_by_disable(setup: &Setup, entry: &Entry, now: &[u8]) -> bool {
    journal::versions(&setup.store, &entry.file, now)
        .find(|version| matches!(version.action, UndoAction::Disable(_)))
        .and_then(|version| version.bytes)
        .is_some_and(|bytes| {
            let text = source::decode(&bytes).text;
            parse::parse(&text).span(Field::Enabled).is_none()
        })
}
