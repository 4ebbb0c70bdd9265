//! Finds agents that the model could not tell apart.

use std::collections::HashMap;
use std::hash::Hash;

use super::entry::{Entry, Status};
use crate::core::code::Code;
use crate::core::diagnostic::Diagnostic;
use crate::core::lint::descriptions;
use crate::system::paths;
use crate::text::{Text, t};

/// Fails all valid files of one tier that share a name, since none of them takes precedence.
pub fn fail_duplicates(entries: &mut [Entry]) {
    for (index, others) in conflicts(entries, valid_name) {
        let files = Text::list(others.iter().map(|&it| paths::name_of(&entries[it].file)));
        let entry = &mut entries[index];
        entry.add_at_name(Diagnostic::error(
            Code::DuplicateName,
            t::values::duplicate_name(entry.label(), files),
            t::values::duplicate_name_help(),
        ));
        if entry.status != Status::Untrusted {
            entry.status = Status::Failed;
        }
    }
}

fn valid_name(entry: &Entry) -> Option<&str> {
    let name = entry.definition.name.as_str();
    entry.first_error().is_none().then_some(name)
}

/// Compares only the agents that are offered, or that will be once they are approved.
pub fn warn_of_same_descriptions(entries: &mut [Entry]) {
    let description = |entry: &Entry| {
        let awaits_approval = entry.status == Status::Untrusted
            && entry.definition.enabled
            && entry.first_error().is_none();
        // A placeholder has its own warning.
        let mut codes = entry.diagnostics.iter().map(|found| found.code);
        let is_compared = (entry.status == Status::Active || awaits_approval)
            && !codes.any(|code| code == Code::PlaceholderDescription);
        is_compared.then(|| descriptions::normalized(&entry.definition.description))
    };
    for (index, others) in conflicts(entries, description) {
        let name = &entries[index].definition.name;
        let mut names = others.iter().map(|&other| &entries[other].definition.name);
        if let Some(other) = names.find(|other| *other != name) {
            let warning = descriptions::same_as(name, other);
            entries[index].add_at_description(warning);
        }
    }
}

/// Returns the index of each entry that shares its key, with the first few that it shares it with.
///
/// Only trusted files count against a trusted file. Otherwise a cloned repository could disable it
/// or cause a warning on it, and get a file name shown to the model.
fn conflicts<'a, K: Eq + Hash>(
    entries: &'a [Entry],
    key_of: impl Fn(&'a Entry) -> Option<K>,
) -> Vec<(usize, Vec<usize>)> {
    let mut groups: HashMap<K, Vec<usize>> = HashMap::new();
    for (index, entry) in entries.iter().enumerate() {
        if let Some(key) = key_of(entry) {
            groups.entry(key).or_default().push(index);
        }
    }
    let is_trusted = |index: &usize| entries[*index].status != Status::Untrusted;
    let mut found = Vec::new();
    for group in groups.into_values().filter(|group| group.len() > 1) {
        let trusted: Vec<_> = group.iter().copied().filter(is_trusted).collect();
        for &index in &group {
            let rivals = if is_trusted(&index) { &trusted } else { &group };
            let others = rivals.iter().copied().filter(|&other| other != index);
            found.push((index, Vec::from_iter(others.take(5))));
        }
    }
    found.retain(|(_, others)| !others.is_empty());
    found
}
