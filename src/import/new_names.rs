//! Tracks the names that imported agents get, to update the `agents` lists of their callers.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::convert::Agent;
use super::names::without_number;
use crate::core::catalog::tier::Tier;
use crate::core::definition::fields::Definition;
use crate::system::paths::folder_of;
use crate::text::t;

#[derive(Default)]
pub struct NewNames {
    /// The assigned names, keyed by the name in the source.
    given: HashMap<String, Vec<AssignedName>>,
    /// The `agents` list that an earlier import wrote, keyed by the caller's origin.
    earlier: HashMap<String, Vec<String>>,
}

struct AssignedName {
    name: String,
    tier: Tier,
    source_folder: PathBuf,
}

fn agents_of(caller: &Definition) -> Option<&Vec<String>> {
    caller.tools.as_ref()?.agents.as_ref()
}

impl NewNames {
    pub fn add(&mut self, tier: Tier, source: &Path, wanted: &str, given: &str) {
        self.given
            .entry(wanted.into())
            .or_default()
            .push(AssignedName {
                name: given.into(),
                tier,
                source_folder: folder_of(source).into(),
            });
    }

    /// Keeps the earlier list, in case the caller is imported without the agents that it calls.
    pub fn remember(&mut self, caller: &Agent, earlier: &Definition) {
        if let Some(listed) = agents_of(earlier) {
            self.earlier.insert(caller.origin.clone(), listed.clone());
        }
    }

    /// Returns the caller with the new names in its `agents`, or `None` if no name changed.
    pub fn followed_by(&self, tier: Tier, caller: &Agent) -> Option<Agent> {
        let listed = agents_of(&caller.definition)?;
        let here = |name: &String| {
            let known = self.in_this_import(name, tier, caller);
            known
                .or_else(|| self.as_before(name, caller))
                .unwrap_or(name)
                .clone()
        };
        let renamed: Vec<_> = listed.iter().map(here).collect();
        if renamed == *listed {
            return None;
        }
        let mut caller = caller.clone();
        for (old, new) in listed.iter().zip(&renamed).filter(|(old, new)| old != new) {
            caller.notes.add(t::import::calls_by_new_name(old, new));
        }
        caller.definition.tools.as_mut()?.agents = Some(renamed);
        Some(caller)
    }

    /// Among agents of the same name, prefers the one in the caller's folder. A caller in the user
    /// tier serves other projects too, so it never refers to this project's agent.
    fn in_this_import(&self, wanted: &str, tier: Tier, caller: &Agent) -> Option<&String> {
        let folder = folder_of(&caller.inputs[0]);
        let same_name = self.given.get(wanted)?.iter();
        same_name
            .filter(|one| tier == Tier::Project || one.tier == Tier::User)
            .min_by_key(|one| (one.source_folder != folder, one.tier != tier))
            .map(|one| &one.name)
    }

    fn as_before(&self, wanted: &String, caller: &Agent) -> Option<&String> {
        let now = agents_of(&caller.definition)?;
        let mut before = self.earlier.get(&caller.origin)?.iter();
        before.find(|name| without_number(name) == wanted && !now.contains(name))
    }
}
