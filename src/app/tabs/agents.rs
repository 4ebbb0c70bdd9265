//! The Agents tab: every definition file. An item is an index into the entries.

use super::intent::Intent;
use crate::app::command::Command;
use crate::app::data::Data;
use crate::app::dialog::Dialog;
use crate::app::form::Form;
use crate::app::list::Items;
use crate::core::catalog::entry::{Entry, Status};
use crate::ops::fix;
use crate::system::paths;
use crate::text::{Text, t};
use std::borrow::Cow;

#[derive(Default)]
pub struct AgentsTab;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AgentsAction {
    Edit,
    Run,
    Toggle,
    Fix,
    Remove,
    New,
    Import,
}

impl Items for AgentsTab {
    fn all(&self, data: &Data) -> Vec<usize> {
        (0..data.entries().len()).collect()
    }

    fn identity<'a>(&self, data: &'a Data, item: usize) -> Cow<'a, str> {
        data.entries()[item].file.to_string_lossy()
    }

    fn search_text(&self, data: &Data, item: usize) -> String {
        let entry = &data.entries()[item];
        searched(entry, entry.status.label())
    }
}

/// What the filter searches of a file, with the word that its row shows for its state.
pub fn searched(entry: &Entry, state: Text) -> String {
    let file = paths::stem_of(&entry.file);
    [
        &entry.definition.name,
        &*file,
        state.local(),
        &entry.definition.description,
    ]
    .join(" ")
}

impl AgentsAction {
    pub fn obstacle(self, entry: Option<&Entry>) -> Option<Text> {
        match (self, entry) {
            (Self::New | Self::Import, _) => None,
            (_, None) => Some(t::screen::nothing_selected()),
            (Self::Fix, Some(entry)) if !fix::is_fixable(entry) => {
                Some(t::agents_tab::nothing_to_fix())
            }
            (Self::Toggle, Some(entry)) if entry.fault_in_text().is_some() => {
                Some(t::agents_tab::mend_first())
            }
            (Self::Run, Some(entry)) if entry.status != Status::Active => {
                Some(t::activity_tab::only_active_runs(entry.status.label()))
            }
            _ => None,
        }
    }

    pub fn perform(self, entry: Option<&Entry>) -> Option<Intent> {
        let selected = || entry.cloned().map(Box::new);
        Some(match self {
            Self::Edit => Intent::Edit(selected()?),
            Self::Run => Intent::Open(Dialog::Form(Form::run(entry?.name()?))),
            Self::Toggle => Intent::Run(Command::Switch {
                enabled: !entry?.definition.enabled,
                entry: selected()?,
            }),
            Self::Fix => Intent::Run(Command::Fix(selected()?)),
            Self::Remove => Intent::Open(Dialog::remove(entry?)),
            Self::New => Intent::Open(Dialog::Form(Form::new_agent())),
            Self::Import => Intent::Open(Dialog::Form(Form::import())),
        })
    }
}
