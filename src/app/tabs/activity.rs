//! The Activity tab. An item is an index into the delegations.

use std::borrow::Cow;

use super::intent::Intent;
use crate::app::data::Data;
use crate::app::list::Items;

#[derive(Default)]
pub struct ActivityTab {
    pub failures_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActivityAction {
    FailuresOnly,
}

impl Items for ActivityTab {
    fn all(&self, data: &Data) -> Vec<usize> {
        let records = &data.activity.delegations;
        (0..records.len())
            .filter(|&item| !self.failures_only || records[item].outcome.is_failure())
            .collect()
    }

    fn identity<'a>(&self, data: &'a Data, item: usize) -> Cow<'a, str> {
        data.activity.delegations[item].id.as_str().into()
    }

    fn search_text(&self, data: &Data, item: usize) -> String {
        let record = &data.activity.delegations[item];
        [
            record.agent_label(),
            record.outcome.label(),
            record.reason.clone().unwrap_or_default(),
            record.label.clone().unwrap_or_default(),
            record.id.clone(),
        ]
        .join(" ")
    }
}

impl ActivityAction {
    pub fn perform(self, tab: &mut ActivityTab) -> Option<Intent> {
        match self {
            Self::FailuresOnly => {
                tab.failures_only = !tab.failures_only;
                Some(Intent::Refilter)
            }
        }
    }
}
