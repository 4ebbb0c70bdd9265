//! All that the screen shows, read off the input's thread.

use std::collections::HashMap;

use crate::core::catalog::offer::Cost;
use crate::core::catalog::tier::Entry;
use crate::error::Result;
use crate::ops::snapshot::{Scope, Snapshot};
use crate::ops::{banner, doctor};
use crate::profile::finding::Finding;
use crate::profile::loaded::Profile;
use crate::storage::activity::{Activity, Tally};

pub struct Data {
    pub snapshot: Snapshot,
    pub activity: Activity,
    pub findings: Vec<Finding>,
    pub all_profiles: bool,
    pub cost: Cost,
    /// The Agent Teams conflict, unless it was dismissed.
    pub banner: Option<Finding>,
    /// What is wrong with the plugin, for the header.
    pub plugin_finding: Option<Finding>,
    pub offers_agents: bool,
    tallies: [HashMap<String, Tally>; 2],
}

impl Data {
    pub fn load(scope: &Scope, all_profiles: bool) -> Result<Self> {
        let snapshot = Snapshot::load(scope)?;
        let activity = Activity::load(&snapshot.setup.store);
        let profile = snapshot.setup.profile.as_ref();
        // A store that cannot be read is a finding, and dismisses nothing.
        let dismissed = banner::review(&scope.home).unwrap_or_default();
        Ok(Self {
            findings: if all_profiles {
                doctor::examine_all(scope, &activity)?
            } else {
                doctor::examine(&snapshot, &activity)
            },
            cost: snapshot.tool().map(|tool| tool.cost(&snapshot.resolution)).unwrap_or_default(),
            banner: profile.filter(|profile| !dismissed.contains(&profile.name)).and_then(Profile::teams_conflict),
            plugin_finding: profile.and_then(Profile::plugin_finding),
            offers_agents: snapshot.setup.offers_agents(),
            tallies: activity.tallies(&snapshot.setup.folders.root),
            all_profiles,
            activity,
            snapshot,
        })
    }

    pub fn entries(&self) -> &[Entry] {
        &self.snapshot.resolution.entries
    }

    pub fn tally(&self, entry: &Entry) -> Option<&Tally> {
        self.tallies[entry.tier as usize].get(entry.name()?)
    }

    pub fn profile_name(&self) -> Option<&str> {
        self.snapshot.setup.profile.as_ref().map(|profile| profile.name.as_str())
    }

    /// The scope with the profile on screen, so that a write can never go to another.
    pub fn scope(&self) -> Scope {
        Scope { profile: self.profile_name().map(String::from), ..self.snapshot.setup.scope.clone() }
    }
}
