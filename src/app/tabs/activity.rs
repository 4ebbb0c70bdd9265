//! The Activity tab. An item is an index into the delegations.

use std::borrow::Cow;

use super::intent::Intent;
use crate::app::command::CallCommand;
use crate::app::data::Data;
use crate::app::list::Items;
use crate::error::Result;
use crate::ops::runs::transcript::rows::Row;
use crate::storage::delegation::Delegation;
use crate::text::{Text, t};

#[derive(Default)]
pub struct ActivityTab {
    pub failures_only: bool,
    /// The open transcript, which replaces the list.
    pub reading: Option<Reading>,
}

pub enum Reading {
    /// The UI started the run with this number, and its host is still starting.
    Starting { number: usize, agent: String },
    /// The rows are `None` until the transcript has been read.
    Call(Box<Delegation>, Option<Result<Vec<Row>>>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActivityAction {
    Open,
    Stop,
    FailuresOnly,
}

impl Items for ActivityTab {
    fn all(&self, data: &Data) -> Vec<usize> {
        let records = &data.activity.delegations;
        let mut items = data.call_tree.order.clone();
        items.retain(|&item| !self.failures_only || records[item].outcome.is_failure());
        items
    }

    fn identity<'a>(&self, data: &'a Data, item: usize) -> Cow<'a, str> {
        data.activity.delegations[item].id.as_str().into()
    }

    fn has(&self, data: &Data, item: usize, word: &str) -> bool {
        data.searched_calls[item].contains(word)
    }
}

impl ActivityAction {
    pub fn obstacle(self, tab: &ActivityTab, call: Option<&Delegation>) -> Option<Text> {
        match (self, call) {
            (Self::Open | Self::FailuresOnly, _) if tab.reading.is_some() => {
                Some(t::activity_tab::close_first())
            }
            (Self::FailuresOnly, _) => None,
            (Self::Stop, call) if !call.is_some_and(Delegation::is_running) => {
                Some(t::activity_tab::not_running())
            }
            (_, None) => Some(t::screen::nothing_selected()),
            _ => None,
        }
    }

    pub fn perform(self, tab: &mut ActivityTab, call: Option<Delegation>) -> Option<Intent> {
        Some(match self {
            Self::Open => Intent::Call(CallCommand::Follow(call?.into())),
            Self::Stop => Intent::Call(CallCommand::Stop(call?.into())),
            Self::FailuresOnly => {
                tab.failures_only = !tab.failures_only;
                Intent::Refilter
            }
        })
    }
}
