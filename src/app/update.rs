//! What each action does to the state.

use tui_input::Input;

use super::command::{Command, Done};
use super::dialog::Dialog;
use super::form::Form;
use super::keys::Action;
use super::state::{App, Effect, Tab};
use crate::core::catalog::approvals::ApprovalState;
use crate::core::settings::SettingKey;
use crate::error::{Error, Result};
use crate::ops::{author, trust};
use crate::profile::values::Setting;
use crate::text::{Text, t};

/// Moves within `count` places, and stops at the ends.
pub fn step(from: usize, by: isize, count: usize) -> usize {
    from.saturating_add_signed(by).min(count.saturating_sub(1))
}

impl App {
    /// Why an action can do nothing now. The footer leaves such a key out.
    pub fn obstacle(&self, action: Action) -> Option<Text> {
        use Action::*;
        let entry = self.entry();
        match (action, entry) {
            (Edit | Toggle | Fix | Remove | Approve | Revoke | WholeText, None) => Some(t::nothing_selected()),
            (Fix, Some(entry)) if !author::is_fixable(entry) => Some(t::nothing_to_fix()),
            (Toggle, Some(entry)) if !author::is_switchable(entry) => Some(t::mend_first()),
            (Approve | ApproveAll, _) if self.data.snapshot.setup.has_other_plugin() => {
                Some(t::approvals_not_enforced())
            }
            (Approve, Some(entry)) if !trust::is_approvable(entry) => {
                Some(if entry.sha256.is_some() { t::already_approved() } else { t::mend_first() })
            }
            (ApproveAll, _) if !self.data.entries().iter().any(trust::is_approvable) => Some(t::nothing_to_approve()),
            (Revoke, Some(entry)) if entry.approval == Some(ApprovalState::New) => Some(t::not_approved(entry.label())),
            (WholeText, Some(entry)) if entry.approval != Some(ApprovalState::Changed) => Some(t::shown_in_full()),
            (Change | Reset, _) => match self.setting() {
                Some(setting) => (!setting.key.is_editable()).then(|| t::setting_not_editable(setting.key.name())),
                None => Some(t::nothing_selected()),
            },
            (Install, _) => {
                self.data.profile_name().filter(|_| self.data.plugin_finding.is_none()).map(t::already_installed)
            }
            (Profiles, _) if self.data.snapshot.setup.profile_names.is_empty() => {
                Some(t::no_profile(&self.scope.home.dir))
            }
            _ => None,
        }
    }

    pub fn setting(&self) -> Option<&Setting> {
        self.selected().filter(|_| self.tab == Tab::Settings).map(|index| &self.data.snapshot.setup.values[index])
    }

    pub(super) fn act(&mut self, action: Action) {
        if let Some(obstacle) = self.obstacle(action) {
            self.message = Some((obstacle, false));
            return;
        }
        let (selected, count) = (self.list().selected, self.list().items.len());
        match action {
            Action::Move(by) if self.zoomed => self.act(Action::Scroll(by)),
            Action::Page(by) if self.zoomed => self.act(Action::Scroll(by * self.geometry.detail.height as isize)),
            Action::Move(by) => self.select(step(selected, by, count)),
            Action::Page(by) => self.select(step(selected, by * self.geometry.list.height as isize, count)),
            Action::Scroll(by) => self.detail_scroll = step(self.detail_scroll, by, self.geometry.detail_end + 1),
            Action::Go(tab) => (self.tab, self.detail_scroll, self.zoomed, self.typing_filter) = (tab, 0, false, false),
            Action::Turn(by) => {
                self.act(Action::Go(Tab::ALL[(self.tab as isize + by).rem_euclid(Tab::ALL.len() as isize) as usize]))
            }
            Action::Zoom => self.zoomed = !self.zoomed,
            Action::Filter => (self.typing_filter, self.zoomed) = (true, false),
            Action::Back if self.zoomed => self.zoomed = false,
            Action::Back if !self.list().filter.value().is_empty() => self.edit_filter(Input::reset),
            Action::Back => {}
            Action::Help => self.open(Dialog::Help),
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Profiles => {
                let names = &self.data.snapshot.setup.profile_names;
                self.open(Dialog::Profiles {
                    selected: names
                        .iter()
                        .position(|name| Some(name.as_str()) == self.data.profile_name())
                        .unwrap_or(0),
                });
            }
            Action::Undo => match self.way_back.take() {
                Some(way_back) => self.message = Some((way_back, false)),
                None => self.run(Command::Undo { confirmed: false }),
            },
            Action::Install => match self.data.profile_name() {
                Some(name) => self.run(Command::Install(name.into())),
                None => self.open(Dialog::first_profile()),
            },
            Action::Dismiss => {
                if let (Some(_), Some(name)) = (self.data.banner.take(), self.scope.profile.clone()) {
                    self.run(Command::DismissBanner(name));
                }
            }
            Action::New => self.open(Dialog::Form(Form::new_agent())),
            Action::Import => self.open(Dialog::Form(Form::import(self.user_home.clone()))),
            Action::ApproveAll => self.open(Dialog::approve(
                &self.data.snapshot,
                self.data.entries().iter().filter(|entry| trust::is_approvable(entry)).cloned().collect(),
            )),
            Action::WholeText => self.whole_text = !self.whole_text,
            Action::FailuresOnly => {
                self.failures_only = !self.failures_only;
                self.edit_filter(|_| {});
            }
            Action::AllProfiles => {
                self.all_profiles = !self.all_profiles;
                self.effects.push(Effect::Reload);
            }
            Action::Change | Action::Reset => self.act_on_setting(action),
            Action::Edit | Action::Toggle | Action::Fix | Action::Remove | Action::Approve | Action::Revoke => {
                self.act_on_entry(action)
            }
        }
    }

    fn act_on_entry(&mut self, action: Action) {
        let Some(entry) = self.entry().cloned().map(Box::new) else { return };
        match action {
            Action::Edit => self.effects.push(Effect::Edit(entry)),
            Action::Toggle => self.run(Command::Enable(entry.clone(), !entry.definition.enabled)),
            Action::Fix => self.run(Command::Fix(entry)),
            Action::Remove => self.open(Dialog::remove(&entry)),
            Action::Approve => self.open(Dialog::approve(&self.data.snapshot, vec![*entry])),
            _ => self.run(Command::Revoke(entry.file)),
        }
    }

    fn act_on_setting(&mut self, action: Action) {
        let Some(Setting { key, value, .. }) = self.setting().cloned() else { return };
        let set = |value: &str| Command::Set(key, Some(value.into()));
        match key {
            _ if action == Action::Reset => self.run(Command::Set(key, None)),
            SettingKey::ToolName => {
                self.open(Dialog::Form(Form::tool_name(&self.data.snapshot.setup.settings.tool_name)))
            }
            SettingKey::TrustProjectAgents if value == false => {
                self.open(Dialog::trust_on(t::trust_on_title(), set("true")))
            }
            SettingKey::TrustProjectAgents => self.run(set("false")),
            _ => self.run(Command::Flip(key)),
        }
    }

    pub(super) fn select(&mut self, item: usize) {
        if std::mem::replace(&mut self.list_mut().selected, item) != item {
            self.detail_scroll = 0;
        }
    }

    pub(super) fn edit_filter(&mut self, edit: impl FnOnce(&mut Input)) {
        let keep = self.selected_identity(self.tab);
        edit(&mut self.list_mut().filter);
        self.select(0);
        self.refilter(self.tab, keep);
    }

    fn open(&mut self, dialog: Dialog) {
        (self.dialog, self.dialog_scroll) = (Some(dialog), 0);
    }

    pub(super) fn run(&mut self, command: Command) {
        self.message = Some((t::working(), true));
        self.way_back = command.way_back();
        self.effects.push(Effect::Run(command));
    }

    pub(super) fn done(&mut self, done: Result<Done>) -> bool {
        self.message = None;
        match done {
            Ok(done) => {
                self.message = done.message.map(|message| (message, true));
                self.to_select = done.select;
                done.dialog.into_iter().for_each(|dialog| self.open(dialog));
            }
            Err(error) => self.fail(error),
        }
        true
    }

    /// An error with a way out needs more room than the footer has, but must not take a form from under the user's hands.
    pub(super) fn fail(&mut self, error: Error) {
        if error.help.is_some() && self.dialog.is_none() {
            self.open(Dialog::error(error))
        } else {
            self.message = Some((error.message, false))
        }
    }
}
