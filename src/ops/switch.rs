//! Enables or disables a definition in its file.

use std::ops::Range;

use super::setup::Setup;
use super::{author, trust};
use crate::core::catalog::entry::Entry;
use crate::core::code::Code;
use crate::core::definition::fields::Field;
use crate::core::definition::parse;
use crate::error::{Error, Result};
use crate::storage::action::UndoAction;
use crate::storage::change::Change;
use crate::storage::journal;
use crate::system::source::{self, Splice};
use crate::text::t;

/// Sharing a name is the one error that leaves the rest of a file readable.
pub fn is_switchable(entry: &Entry) -> bool {
    entry
        .first_own_error()
        .is_none_or(|error| error.code == Code::DuplicateName)
}

/// Says whether the file changed.
pub fn set_enabled(setup: &Setup, entry: &Entry, enabled: bool) -> Result<bool> {
    let cannot = |cause| {
        Error::refused(
            t::author::cannot_switch(&entry.file, cause),
            t::common::run("dsh-agents check"),
        )
    };
    if let Some(error) = entry.first_own_error()
        && !is_switchable(entry)
    {
        return Err(cannot(error.message.clone()));
    }
    let before = author::read(setup, &entry.file)?;
    if enabled_in(&before) == Some(enabled) {
        return Ok(false);
    }
    let text = source::decode(&before).text;
    let splice = match added_line(&text) {
        Some(line) if was_added_by_disable(setup, entry, &before) => (line, String::new()),
        _ => enabled_splice(&text, enabled),
    };
    let after = source::rewrite(&before, &[splice]);
    if enabled_in(&after) != Some(enabled) {
        return Err(cannot(t::storage::changed_meanwhile(&entry.file)));
    }
    let change = Change::rewriting(&entry.file, Some(before), after);
    let action = if enabled {
        UndoAction::Enable(entry.label())
    } else {
        UndoAction::Disable(entry.label())
    };
    change.check_writable()?;
    let _lock = setup.store.write_lock()?;
    trust::keeping_approval(&setup.store, &change, || {
        journal::apply(&setup.store, action, std::slice::from_ref(&change))
    })?;
    Ok(true)
}

/// `None` where the bytes are not a valid definition.
fn enabled_in(bytes: &[u8]) -> Option<bool> {
    let decoded = source::decode(bytes);
    let parsed = parse::parse(&decoded.text);
    (decoded.malformed_at.is_none() && parsed.is_valid()).then_some(parsed.definition.enabled)
}

/// The line as `disable` adds it, with the line end before it.
fn added_line(text: &str) -> Option<Range<usize>> {
    let value = parse::parse(text).span(Field::Enabled)?;
    let line = source::line_around(text, value.start);
    (&text[line.clone()] == "enabled = false").then_some(line.start.checked_sub(1)?..line.end)
}

/// Otherwise the key was there before, and `enable` leaves it.
fn was_added_by_disable(setup: &Setup, entry: &Entry, now: &[u8]) -> bool {
    journal::versions(&setup.store, &entry.file, now)
        .find(|version| matches!(version.action, UndoAction::Disable(_)))
        .and_then(|version| version.bytes)
        .is_some_and(|bytes| {
            let text = source::decode(&bytes).text;
            parse::parse(&text).span(Field::Enabled).is_none()
        })
}

/// Replaces the value, or adds the key below the description, where it is sure to be above every
/// table.
fn enabled_splice(text: &str, enabled: bool) -> Splice {
    let parsed = parse::parse(text);
    if let Some(span) = parsed.span(Field::Enabled) {
        return (span, enabled.to_string());
    }
    let description_end = parsed.span(Field::Description).map_or(0, |span| span.end);
    let line_end = source::line_around(text, description_end).end;
    (line_end..line_end, format!("\nenabled = {enabled}"))
}
