//! Changes keys of a definition. A new name takes the file and its callers along.

use std::path::PathBuf;

use toml::{Table, Value};

use super::snapshot::Snapshot;
use super::{author, own_work};
use crate::core::catalog::entry::Entry;
use crate::core::definition::edit::{self, Edit};
use crate::core::definition::fields::MAX_DEFINITION_BYTES;
use crate::core::definition::filter::List;
use crate::core::definition::key::Key;
use crate::error::{Error, Result};
use crate::storage::action::UndoAction;
use crate::storage::change::{self, Change};
use crate::system::{access, paths, source};
use crate::text::t;

pub struct Revised {
    /// Where the definition is now.
    pub file: PathBuf,
    pub changed: bool,
    /// The files whose `tools.agents` now has the new name.
    pub callers: Vec<PathBuf>,
}

/// The entry as it would be, without a look at its file. `seen` is the text that the user worked
/// from.
pub fn preview(snapshot: &Snapshot, entry: &Entry, seen: &str, edits: &[Edit]) -> Result<Entry> {
    let (_, draft) = revised(snapshot, entry, entry.text.as_bytes(), seen, edits)?;
    Ok(draft)
}

/// The edits go on top of what the file holds now, unless one of their keys has changed there.
pub fn revise(snapshot: &Snapshot, entry: &Entry, seen: &str, edits: &[Edit]) -> Result<Revised> {
    // A file that was not read, such as a link out of the project, has only its error to offer.
    if let Some(error) = entry.first_error().filter(|_| entry.text.is_empty()) {
        return Err(error.to_error(&entry.file));
    }
    let before = author::read(&snapshot.setup, &entry.file)?;
    let (after, draft) = revised(snapshot, entry, &before, seen, edits)?;
    let mut outcome = Revised {
        file: draft.file.clone(),
        changed: after != before,
        callers: Vec::new(),
    };
    if !outcome.changed {
        return Ok(outcome);
    }
    let mut changes = if draft.file == entry.file {
        vec![Change::rewriting(&entry.file, Some(before), after)]
    } else {
        moving(entry, before, &draft, after)?
    };
    let mut action = UndoAction::Edit(entry.label());
    if let (Some(old), Some(new)) = (entry.name(), draft.name())
        && old != new
    {
        for change in of_callers(snapshot, entry, old, new)? {
            outcome.callers.push(change.file.clone());
            changes.push(change);
        }
        if edits.len() == 1 {
            action = UndoAction::Rename(format!("{old} {new}"));
        }
    }
    own_work::apply(&snapshot.setup, action, &changes)?;
    Ok(outcome)
}

fn revised(
    snapshot: &Snapshot,
    entry: &Entry,
    bytes: &[u8],
    seen: &str,
    edits: &[Edit],
) -> Result<(Vec<u8>, Entry)> {
    let deployment = snapshot.setup.deployment();
    let read = |bytes| Entry::from_bytes(entry.tier, &entry.file, bytes, deployment);
    let decoded = source::decode(bytes);
    let (None, Ok(now)) = (decoded.malformed_at, decoded.text.parse::<Table>()) else {
        return Err(match read(bytes).first_error() {
            Some(error) => author::needs_mending(entry, error),
            None => t::storage::changed_meanwhile(&entry.file).into(),
        });
    };
    check_not_overtaken(&seen.parse().unwrap_or_default(), &now, edits)?;
    let after = edit::apply(bytes, edits)?;
    if after.len() as u64 > MAX_DEFINITION_BYTES {
        return Err(t::edit::too_large().into());
    }
    let mut draft = read(&after);
    if let Some(error) = draft.first_error() {
        let is_old = entry
            .diagnostics
            .iter()
            .any(|old| old.message == error.message);
        return Err(if is_old {
            author::needs_mending(entry, error)
        } else {
            error.into()
        });
    }
    if draft.name() != entry.name() {
        draft.file = place_after_renaming(snapshot, entry, &draft.definition.name)?;
    }
    Ok((after, draft.under_policy(deployment)))
}

fn check_not_overtaken(seen: &Table, now: &Table, edits: &[Edit]) -> Result<()> {
    for Edit { key, value } in edits {
        let current = key.value_in(now);
        if current != key.value_in(seen) && current != value.as_ref() {
            return Err(Error::refused(
                t::edit::changed_elsewhere(key.name()),
                t::edit::changed_elsewhere_help(),
            ));
        }
    }
    Ok(())
}

/// A file follows the name only if it was called after it. A link stays, as it is another's file.
fn place_after_renaming(snapshot: &Snapshot, entry: &Entry, name: &str) -> Result<PathBuf> {
    let own = paths::name_of(&entry.file);
    // Where a system ignores case, a change of case alone would find its file taken.
    let is_named_after = |name| own.eq_ignore_ascii_case(&author::file_name(name));
    if entry.name().is_some_and(is_named_after) && !is_named_after(name) && !entry.file.is_symlink()
    {
        return author::place_for(snapshot, entry.tier, name);
    }
    author::check_name_is_free(snapshot, entry.tier, name)?;
    Ok(entry.file.clone())
}

fn moving(entry: &Entry, before: Vec<u8>, draft: &Entry, after: Vec<u8>) -> Result<Vec<Change>> {
    let path = entry.file.clone();
    if access::is_read_only(&path) {
        return Err(Error::ReadOnly { path });
    }
    if access::has_other_names(&path) {
        return Err(Error::HardLinked { path });
    }
    let removal = Change::removing(&path)?;
    if removal.before != Some(before) {
        return Err(Error::ChangedMeanwhile { path });
    }
    let creation = Change::creating(&draft.file, after, change::access_of(&path)?);
    Ok(vec![creation, removal])
}

/// Only files of the same tier follow: a project's are shared, and the user's serve other projects
/// too. None does while another file still answers to the old name.
fn of_callers(snapshot: &Snapshot, entry: &Entry, old: &str, new: &str) -> Result<Vec<Change>> {
    let entries = snapshot.resolution.entries.iter();
    let others =
        entries.filter(|other| other.file != entry.file && other.fault_in_text().is_none());
    let mut changes = Vec::new();
    if others
        .clone()
        .any(|other| other.name() == Some(old) && other.is_vouched_for())
    {
        return Ok(changes);
    }
    for caller in others.filter(|other| other.tier == entry.tier) {
        let tools = caller.definition.tools.as_ref();
        let Some(listed) = tools.and_then(|tools| tools.agents.as_ref()) else {
            continue;
        };
        if listed.iter().any(|name| name == old) {
            let renamed = listed
                .iter()
                .map(|name| if name == old { new } else { name });
            let edit = Edit {
                key: Key::List(List::Agents),
                value: Some(Value::from(Vec::from_iter(renamed))),
            };
            let before = author::read(&snapshot.setup, &caller.file)?;
            let (after, _) = revised(snapshot, caller, &before, &caller.text, &[edit])?;
            changes.push(Change::rewriting(&caller.file, Some(before), after));
        }
    }
    Ok(changes)
}
