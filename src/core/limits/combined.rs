//! All the limits on one child: its own, the policy's, and those of the agents above it.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::limit::{Limit, LimitKind};
use super::set::LimitSet;
use crate::core::catalog::tier::Tier;
use crate::core::definition::fields::Definition;
use crate::core::settings::Settings;

/// Every set applies, outermost first. Narrowing only adds sets, so it cannot lose a limit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "unknown[]"))]
pub struct Limits(Vec<LimitSet>);

impl Limits {
    /// Returns a definition's own limits, combined with the policy's.
    pub fn of(
        definition: &Definition,
        tier: Tier,
        file: Option<&str>,
        settings: &Settings,
    ) -> Self {
        let own = LimitSet::of(definition, settings).map(|set| LimitSet {
            file: file.map(String::from),
            ..set
        });
        Self::from_iter(own).within(&Self::of_policy(tier, settings))
    }

    pub fn of_policy(tier: Tier, settings: &Settings) -> Self {
        let sections = settings.policy.sections(tier);
        sections
            .filter_map(|(_, section)| LimitSet::new(section.limits(), settings))
            .collect()
    }

    /// Combines these limits with `outer`, so that a child never gets more than its caller has.
    pub fn within(self, outer: &Self) -> Self {
        let added = self.0.into_iter().filter(|set| !outer.0.contains(set));
        outer.0.iter().cloned().chain(added).collect()
    }

    /// Sets the project root on the sets that have none yet.
    pub fn rooted(mut self, root: &Path) -> Self {
        for set in &mut self.0 {
            set.root
                .get_or_insert_with(|| root.to_string_lossy().as_ref().into());
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn sets(&self) -> &[LimitSet] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = &Limit> {
        self.0.iter().flat_map(|set| &set.limits)
    }

    pub fn kinds(&self) -> BTreeSet<LimitKind> {
        self.iter().map(Limit::kind).collect()
    }

    pub fn permits(&self, tool: &str) -> bool {
        self.0.iter().all(|set| set.permits(tool))
    }
}

impl FromIterator<LimitSet> for Limits {
    fn from_iter<T: IntoIterator<Item = LimitSet>>(sets: T) -> Self {
        Self(sets.into_iter().collect())
    }
}
