//! What the agents of one import are called here, for the lists of those that call them.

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
    /// By the name in the source.
    given: HashMap<String, Vec<AssignedName>>,
    /// The `agents` that an earlier import wrote, by the caller's origin.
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

    /// For a caller that is imported again without the agents that it calls.
    pub fn remember(&mut self, caller: &Agent, earlier: &Definition) {
        if let Some(listed) = agents_of(earlier) {
            self.earlier.insert(caller.origin.clone(), listed.clone());
        }
    }

    /// The caller with the new names in its `agents`, or `None` if it needs none.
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

    /// Of several namesakes, a caller means the one beside it. The user's own serves other projects
    /// too, so it never means this project's.
    fn in_this_import(&self, wanted: &str, tier: Tier, caller: &Agent) -> Option<&String> {
        let folder = folder_of(&caller.inputs[0]);
        let namesakes = self.given.get(wanted)?.iter();
        namesakes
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
