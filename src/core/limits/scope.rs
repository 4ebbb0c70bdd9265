//! The scopes of several definitions at once, for people and for the model to read.

use serde::{Deserialize, Serialize};

use super::set::LimitSet;
use crate::core::scope::commands;

/// `None` where no definition has that key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ToolScope {
    pub commands: Option<Vec<String>>,
    /// A file must fit each list.
    pub write_paths: Option<Vec<Vec<String>>>,
    pub agents: Option<Vec<String>>,
}

impl ToolScope {
    pub fn of<'a>(layers: impl IntoIterator<Item = &'a LimitSet>) -> Self {
        let filters: Vec<_> = layers.into_iter().map(|layer| &layer.filter).collect();
        let mut write_paths: Vec<_> = filters
            .iter()
            .filter_map(|one| one.write_paths.clone())
            .collect();
        write_paths.dedup();
        Self {
            commands: common(filters.iter().map(|one| &one.commands), commands::includes),
            write_paths: (!write_paths.is_empty()).then_some(write_paths),
            agents: common(filters.iter().map(|one| &one.agents), |names, name| {
                names.iter().any(|listed| listed == name)
            }),
        }
    }

    pub fn is_unlimited(&self) -> bool {
        *self == Self::default()
    }

    pub fn may_call(&self, agent: &str) -> bool {
        let names = self.agents.as_ref();
        names.is_none_or(|names| names.iter().any(|name| name == agent))
    }
}

/// The entries that every list includes.
fn common<'a>(
    lists: impl Iterator<Item = &'a Option<Vec<String>>>,
    includes: fn(&[String], &str) -> bool,
) -> Option<Vec<String>> {
    let lists: Vec<_> = lists.flatten().collect();
    let mut entries = Vec::new();
    for entry in lists.iter().copied().flatten() {
        if !entries.contains(entry) && lists.iter().all(|list| includes(list, entry)) {
            entries.push(entry.clone());
        }
    }
    (!lists.is_empty()).then_some(entries)
}
