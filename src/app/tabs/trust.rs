//! The Trust tab: the project's files. An item is an index into the entries.

use std::borrow::Cow;

use super::intent::Intent;
use crate::app::command::Command;
use crate::app::data::Data;
use crate::app::dialog::Dialog;
use crate::app::editing::Subject;
use crate::app::list::Items;
use crate::app::prose::{self, Paragraph};
use crate::core::catalog::approvals::ApprovalState;
use crate::core::catalog::entry::Entry;
use crate::core::catalog::tier::Tier;
use crate::ops::trust::approve;
use crate::ops::trust::review::{Review, state_label};
use crate::text::{Text, t};

#[derive(Default)]
pub struct TrustTab {
    /// Whether a changed file is shown in full in place of its diff.
    whole_text: bool,
    /// The review of the selected file.
    pub review: Vec<Paragraph>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrustAction {
    Approve,
    ApproveAll,
    Revoke,
    WholeText,
    Edit,
}

impl Items for TrustTab {
    fn all(&self, data: &Data) -> Vec<usize> {
        let entries = data.entries();
        (0..entries.len())
            .filter(|&item| entries[item].tier == Tier::Project)
            .collect()
    }

    fn identity<'a>(&self, data: &'a Data, item: usize) -> Cow<'a, str> {
        data.entries()[item].file.to_string_lossy()
    }

    fn has(&self, data: &Data, item: usize, word: &str) -> bool {
        let state = state_label(data.entries()[item].approval);
        state.local().contains(word) || data.agents.summaries[item].has(word)
    }
}

impl TrustTab {
    pub fn update_review(&mut self, entry: Option<&Entry>, data: &Data) {
        let review = entry.map(|entry| Review::new(&data.snapshot, entry, self.whole_text));
        self.review = review.map(prose::of_review).unwrap_or_default();
    }
}

impl TrustAction {
    pub fn obstacle(self, entry: Option<&Entry>, data: &Data) -> Option<Text> {
        match (self, entry) {
            (Self::Approve | Self::Revoke | Self::WholeText | Self::Edit, None) => {
                Some(t::screen::nothing_selected())
            }
            (Self::Approve | Self::ApproveAll, _) if data.setup().has_other_plugin() => {
                Some(t::trust::approvals_not_enforced())
            }
            (Self::Approve, Some(entry)) if entry.sha256.is_none() => {
                Some(t::agents_tab::fix_first())
            }
            (Self::Approve, Some(entry)) if !approve::is_approvable(entry) => {
                Some(t::trust_tab::already_approved())
            }
            (Self::ApproveAll, _) if approvable(data).next().is_none() => {
                Some(t::trust::nothing_to_approve())
            }
            (Self::Revoke, Some(entry)) if entry.approval == Some(ApprovalState::New) => {
                Some(t::trust::not_approved(entry.label()))
            }
            (Self::WholeText, Some(entry)) if entry.approval != Some(ApprovalState::Changed) => {
                Some(t::trust_tab::shown_in_full())
            }
            _ => None,
        }
    }

    pub fn perform(self, tab: &mut TrustTab, entry: Option<&Entry>, data: &Data) -> Option<Intent> {
        let ask = |entries| Intent::Open(Dialog::approve(&data.snapshot, entries));
        Some(match self {
            Self::Approve => ask(vec![entry?.clone()]),
            Self::ApproveAll => ask(approvable(data).cloned().collect()),
            Self::Revoke => Intent::Run(Command::Revoke(entry?.file.clone())),
            Self::Edit => Intent::Edit(Subject::Definition(entry?.clone().into())),
            Self::WholeText => {
                tab.whole_text = !tab.whole_text;
                return None;
            }
        })
    }
}

fn approvable(data: &Data) -> impl Iterator<Item = &Entry> {
    let entries = data.entries().iter();
    entries.filter(|entry| approve::is_approvable(entry))
}
