//! How each agent has fared in its calls.

use std::collections::HashMap;
use std::path::Path;

use jiff::Timestamp;

use crate::core::catalog::entry::Entry;
use crate::core::catalog::tier::Tier;
use crate::storage::activity::query::Activity;
use crate::text::{Text, t};

#[derive(Clone, Debug, Default)]
pub struct Tally {
    runs: usize,
    failures: usize,
    pub last_failure: Option<Failure>,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub time: Timestamp,
    pub reason: String,
}

impl Tally {
    pub fn summary(&self) -> Text {
        t::activity::tally(
            self.runs,
            self.failures,
            self.failures * 100 / self.runs.max(1),
        )
    }
}

/// By tier and name.
pub struct Tallies(HashMap<(Tier, String), Tally>);

impl Tallies {
    /// A project's agent counts only its runs in the project at `root`.
    pub fn new(activity: &Activity, root: &Path) -> Self {
        let mut tallies: HashMap<_, Tally> = HashMap::new();
        for record in &activity.delegations {
            let (Some(tier), Some(agent)) = (record.tier, &record.agent) else {
                continue;
            };
            if tier == Tier::Project && Path::new(&record.project) != root {
                continue;
            }
            let tally = tallies.entry((tier, agent.clone())).or_default();
            tally.runs += 1;
            if record.outcome.is_failure() {
                tally.failures += 1;
                // The newest record comes first.
                let reason = record.reason.clone().unwrap_or_default();
                tally.last_failure.get_or_insert(Failure {
                    time: record.time,
                    reason,
                });
            }
        }
        Self(tallies)
    }

    pub fn of(&self, entry: &Entry) -> Option<&Tally> {
        self.0.get(&(entry.tier, entry.name()?.into()))
    }
}
