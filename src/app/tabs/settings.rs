//! The Settings tab. An item is an index into the settings, followed by the policy's files.

use std::borrow::Cow;

use super::intent::Intent;
use crate::app::command::Command;
use crate::app::data::Data;
use crate::app::dialog::Dialog;
use crate::app::editing::Subject;
use crate::app::form::Form;
use crate::app::list::Items;
use crate::core::policy::PolicyFile;
use crate::core::settings::SettingKey;
use crate::profile::values::Setting;
use crate::system::source::Position;
use crate::text::{Text, t};

pub struct SettingsTab;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsAction {
    Change,
    Reset,
}

impl Items for SettingsTab {
    fn all(&self, data: &Data) -> Vec<usize> {
        // Without a policy, one row says so.
        let policies = data.setup().settings.policy.files.len().max(1);
        (0..data.settings.len() + policies).collect()
    }

    fn identity<'a>(&self, data: &'a Data, item: usize) -> Cow<'a, str> {
        match Row::at(data, item) {
            Row::Setting(setting) => setting.key.name().into(),
            Row::Policy(file) => file
                .map(|file| file.path.to_string_lossy())
                .unwrap_or_default(),
        }
    }

    fn has(&self, data: &Data, item: usize, word: &str) -> bool {
        let name = match Row::at(data, item) {
            Row::Setting(setting) => setting.key.name().into(),
            Row::Policy(_) => String::from(t::policy::label()),
        };
        name.to_lowercase().contains(word)
    }
}

#[derive(Clone, Copy)]
pub enum Row<'a> {
    Setting(&'a Setting),
    Policy(Option<&'a PolicyFile>),
}

impl<'a> Row<'a> {
    pub fn at(data: &'a Data, item: usize) -> Self {
        let policies = &data.setup().settings.policy.files;
        match data.settings.get(item) {
            Some(setting) => Self::Setting(setting),
            None => Self::Policy(policies.get(item - data.settings.len())),
        }
    }
}

impl SettingsAction {
    pub fn obstacle(self, row: Option<Row>) -> Option<Text> {
        match (self, row) {
            (_, None) => Some(t::screen::nothing_selected()),
            (_, Some(Row::Setting(setting))) if !setting.key.is_editable() => {
                Some(t::settings::setting_not_editable(setting.key.name()))
            }
            (Self::Reset, Some(Row::Policy(_))) | (_, Some(Row::Policy(None))) => {
                Some(t::settings_tab::policy_is_a_file())
            }
            _ => None,
        }
    }

    pub fn perform(self, row: Option<Row>, data: &Data) -> Option<Intent> {
        let Setting { key, value, .. } = match row? {
            Row::Setting(setting) => setting,
            Row::Policy(file) => {
                let place = file?
                    .errors
                    .first()
                    .map_or(Position::START, |error| error.position);
                return Some(Intent::Edit(Subject::File(file?.path.clone(), place)));
            }
        };
        let set = |value: &str| Command::Set(*key, Some(value.into()));
        Some(match (self, key) {
            (Self::Reset, _) => Intent::Run(Command::Set(*key, None)),
            (Self::Change, SettingKey::ToolName) => Intent::Open(Dialog::Form(Form::tool_name(
                &data.setup().settings.tool_name,
            ))),
            // Trust is set to an explicit value instead of flipped, so that a stale screen cannot
            // turn it on without the confirmation.
            (Self::Change, SettingKey::TrustProjectAgents) if *value == false => Intent::Open(
                Dialog::trust_on(t::settings_tab::trust_on_title(), set("true")),
            ),
            (Self::Change, SettingKey::TrustProjectAgents) => Intent::Run(set("false")),
            (Self::Change, _) => Intent::Run(Command::Flip(*key)),
        })
    }
}
