//! What the agents of one import are called here, for the lists of those that call them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::convert::Agent;
use crate::system::paths::folder_of;
use crate::text::t;

/// By the name in the source: the source's folder, and the name here.
#[derive(Default)]
pub struct NewNames(HashMap<String, Vec<(PathBuf, String)>>);

impl NewNames {
    pub fn add(&mut self, source: &Path, wanted: &str, given: &str) {
        let namesakes = self.0.entry(wanted.into()).or_default();
        namesakes.push((folder_of(source).into(), given.into()));
    }

    /// The caller with the new names in its `agents`, or `None` if it needs none.
    pub fn followed_by(&self, caller: &Agent) -> Option<Agent> {
        let listed = caller.definition.tools.as_ref()?.agents.as_ref()?;
        let folder = folder_of(&caller.inputs[0]);
        let here = |name: &String| self.given(name, folder).unwrap_or(name).clone();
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

    /// Of several namesakes, a caller means the one beside it.
    fn given(&self, wanted: &str, folder: &Path) -> Option<&String> {
        let namesakes = self.0.get(wanted)?;
        let beside = namesakes.iter().find(|(own, _)| own == folder);
        beside.or(namesakes.first()).map(|(_, given)| given)
    }
}
