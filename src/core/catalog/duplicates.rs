//! Finds agents that the model could not tell apart.

use std::collections::HashMap;

use super::entry::{Entry, Status};
use crate::core::code::Code;
use crate::core::lint::descriptions;

/// Compares only the agents that are offered, or that will be once they are approved.
pub fn warn_of_same_descriptions(entries: &mut [Entry]) {
    let mut groups: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, entry) in entries.iter().enumerate() {
        let awaits_approval = entry.status == Status::Untrusted
            && entry.definition.enabled
            && entry.first_error().is_none();
        // A placeholder has its own warning.
        let mut codes = entry.diagnostics.iter().map(|found| found.code);
        if (entry.status == Status::Active || awaits_approval)
            && !codes.any(|code| code == Code::PlaceholderDescription)
        {
            let normalized = descriptions::normalized(&entry.definition.description);
            groups.entry(normalized).or_default().push(index);
        }
    }
    for group in groups.into_values().filter(|group| group.len() > 1) {
        let is_active = |index: &usize| entries[*index].status == Status::Active;
        let active: Vec<_> = group.iter().copied().filter(is_active).collect();
        for &index in &group {
            // An untrusted file must not cause a warning on an active one.
            let conflicts = match entries[index].status {
                Status::Active => &active,
                _ => &group,
            };
            let name = &entries[index].definition.name;
            let mut names = conflicts
                .iter()
                .map(|&conflict| &entries[conflict].definition.name);
            if let Some(other) = names.find(|other| *other != name) {
                let warning = descriptions::same_as(name, other);
                entries[index].add_at_description(warning);
            }
        }
    }
}
