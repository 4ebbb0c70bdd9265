//! Changes keys of a definition. A new name takes the file and its callers along.

use std::path::PathBuf;

use toml::{Table, Value};

use super::author;
use crate::core::catalog::entry::{Entry, Status};
use crate::core::catalog::tier::Tier;
use crate::core::definition::edit::{self, Edit};
use crate::core::definition::fields::MAX_DEFINITION_BYTES;
use crate::core::definition::filter::List;
use crate::core::definition::key::Key;
use crate::error::{Error, Result};
use crate::ops::snapshot::Snapshot;
use crate::ops::trust::transfer;
use crate::storage::action::UndoAction;
use crate::storage::change::{self, Change};
use crate::system::{paths, source};
use crate::text::{Text, t};

pub struct Revised {
    /// Where the definition is now.
    pub file: PathBuf,
    pub changed: bool,
    /// The files whose `tools.agents` now has the new name.
    pub callers: Vec<PathBuf>,
    /// What a new name means for other agents.
    pub notes: Vec<Text>,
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
        notes: Vec::new(),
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
        if !outcome.callers.is_empty() {
            let files = Text::list(&outcome.callers);
            outcome.notes.push(t::edit::callers_follow(files));
        }
        outcome
            .notes
            .extend(in_other_tier(snapshot, entry, old, new));
        if edits.len() == 1 {
            action = UndoAction::Rename(format!("{old} {new}"));
        }
    }
    transfer::apply(&snapshot.setup, action, &changes)?;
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
    let read = |bytes: &[u8]| Entry::from_bytes(entry.tier, &entry.file, bytes, deployment);
    let decoded = source::decode(bytes);
    let (None, Ok(now)) = (decoded.malformed_at, decoded.text.parse::<Table>()) else {
        return Err(match read(bytes).first_error() {
            Some(error) => author::needs_fixing(entry, error),
            None => t::storage::changed_meanwhile(&entry.file).into(),
        });
    };
    check_not_overridden(&seen.parse().unwrap_or_default(), &now, edits)?;
    let mut after = edit::apply(bytes, edits)?;
    let mut draft = read(&after);
    if let (Some(old), Some(new)) = (entry.name(), draft.name())
        && let Some(edit) = following(&draft, old, new)
        && !is_still_answered(snapshot, entry, old)
    {
        after = edit::apply(&after, &[edit])?;
        draft = read(&after);
    }
    if after.len() as u64 > MAX_DEFINITION_BYTES {
        return Err(t::edit::too_large().into());
    }
    if let Some(error) = draft.first_error() {
        let is_old = entry
            .diagnostics
            .iter()
            .any(|old| old.message == error.message);
        return Err(if is_old {
            author::needs_fixing(entry, error)
        } else {
            error.into()
        });
    }
    if draft.name() != entry.name() {
        draft.file = place_after_renaming(snapshot, entry, &draft.definition.name)?;
    }
    Ok((after, draft.under_policy(deployment)))
}

fn check_not_overridden(seen: &Table, now: &Table, edits: &[Edit]) -> Result<()> {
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
    change::check_replaceable(&path)?;
    let removal = Change::removing(&path)?;
    if removal.before != Some(before) {
        return Err(Error::ChangedMeanwhile { path });
    }
    let creation = Change::creating(&draft.file, after, change::access_of(&path)?);
    Ok(vec![creation, removal])
}

/// While another file answers to a name, the lists that have it stay as they are.
fn is_still_answered(snapshot: &Snapshot, entry: &Entry, name: &str) -> bool {
    others(snapshot, entry).any(|other| other.name() == Some(name) && is_trusted(other))
}

/// By an approval, or because every project is.
fn is_trusted(entry: &Entry) -> bool {
    entry.status != Status::Untrusted
}

fn others<'a>(snapshot: &'a Snapshot, entry: &Entry) -> impl Iterator<Item = &'a Entry> {
    let entries = snapshot.resolution.entries.iter();
    entries.filter(|other| other.file != entry.file && other.error_in_text().is_none())
}

/// The edit that gives a caller the new name, if it has the old.
fn following(caller: &Entry, old: &str, new: &str) -> Option<Edit> {
    let listed = caller.definition.tools.as_ref()?.agents.as_ref()?;
    let renamed = listed
        .iter()
        .map(|name| if name == old { new } else { name });
    (old != new && listed.iter().any(|name| name == old)).then(|| Edit {
        key: Key::List(List::Agents),
        value: Some(Value::from(Vec::from_iter(renamed))),
    })
}

/// Only files of the same tier follow: a project's are shared, and the user's serve other projects
/// too.
fn of_callers(snapshot: &Snapshot, entry: &Entry, old: &str, new: &str) -> Result<Vec<Change>> {
    let mut changes = Vec::new();
    if is_still_answered(snapshot, entry, old) {
        return Ok(changes);
    }
    for caller in others(snapshot, entry).filter(|other| other.tier == entry.tier) {
        if let Some(edit) = following(caller, old, new) {
            let before = author::read(&snapshot.setup, &caller.file)?;
            let (after, _) = revised(snapshot, caller, &before, &caller.text, &[edit])?;
            changes.push(Change::rewriting(&caller.file, Some(before), after));
        }
    }
    Ok(changes)
}

fn in_other_tier(snapshot: &Snapshot, entry: &Entry, old: &str, new: &str) -> Vec<Text> {
    let tier = || others(snapshot, entry).filter(|other| other.tier != entry.tier);
    let overrides = |name| entry.tier == Tier::Project && tier().any(|it| it.name() == Some(name));
    let stranded: Vec<_> = tier()
        .filter(|caller| following(caller, old, new).is_some())
        .map(|caller| &caller.file)
        .collect();
    let has_stranded = !stranded.is_empty() && !is_still_answered(snapshot, entry, old);
    [
        (overrides(old) && is_trusted(entry)).then(|| t::edit::own_agent_wakes(old)),
        (overrides(new) && is_trusted(entry)).then(|| t::edit::own_agent_is_overridden(new)),
        has_stranded.then(|| t::edit::still_name_it(Text::list(stranded), old)),
    ]
    .into_iter()
    .flatten()
    .collect()
}
