//! The Settings tab. An item is an index into the settings.

use std::borrow::Cow;

use super::intent::Intent;
use crate::app::command::Command;
use crate::app::data::Data;
use crate::app::dialog::Dialog;
use crate::app::form::Form;
use crate::app::list::Items;
use crate::core::settings::SettingKey;
use crate::profile::values::Setting;
use crate::text::{Text, t};

#[derive(Default)]
pub struct SettingsTab;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsAction {
    Change,
    Reset,
}

impl Items for SettingsTab {
    fn all(&self, data: &Data) -> Vec<usize> {
        (0..data.settings.len()).collect()
    }

    fn identity<'a>(&self, data: &'a Data, item: usize) -> Cow<'a, str> {
        data.settings[item].key.name().into()
    }

    fn search_text(&self, data: &Data, item: usize) -> String {
        self.identity(data, item).into()
    }
}

impl SettingsAction {
    pub fn obstacle(self, setting: Option<&Setting>) -> Option<Text> {
        match setting {
            None => Some(t::screen::nothing_selected()),
            Some(setting) if !setting.key.is_editable() => {
                Some(t::settings::setting_not_editable(setting.key.name()))
            }
            Some(_) => None,
        }
    }

    pub fn perform(self, setting: Option<&Setting>, data: &Data) -> Option<Intent> {
        let Setting { key, value, .. } = setting?;
        let set = |value: &str| Command::Set(*key, Some(value.into()));
        Some(match (self, key) {
            (Self::Reset, _) => Intent::Run(Command::Set(*key, None)),
            (Self::Change, SettingKey::ToolName) => Intent::Open(Dialog::Form(Form::tool_name(
                &data.setup().settings.tool_name,
            ))),
            // Trust is set to the opposite of what is on screen and never flipped, so it cannot
            // come on unasked.
            (Self::Change, SettingKey::TrustProjectAgents) if *value == false => Intent::Open(
                Dialog::trust_on(t::settings_tab::trust_on_title(), set("true")),
            ),
            (Self::Change, SettingKey::TrustProjectAgents) => Intent::Run(set("false")),
            (Self::Change, _) => Intent::Run(Command::Flip(*key)),
        })
    }
}
