//! The Doctor tab. An item is an index into the findings.

use std::borrow::Cow;
use std::path::Path;

use super::intent::{Intent, Place};
use crate::app::command::Command;
use crate::app::data::Data;
use crate::app::dialog::Dialog;
use crate::app::editing::Subject;
use crate::app::list::Items;
use crate::core::catalog::entry::{Entry, Status};
use crate::core::code::Code;
use crate::core::settings::SettingKey;
use crate::ops::agents::fix;
use crate::profile::finding::Finding;
use crate::system::source::Position;
use crate::text::{Text, t};

#[derive(Default)]
pub struct DoctorTab {
    pub all_profiles: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DoctorAction {
    Resolve,
    Fix,
    Edit,
    AllProfiles,
}

impl Items for DoctorTab {
    fn all(&self, data: &Data) -> Vec<usize> {
        (0..data.findings.len()).collect()
    }

    fn identity<'a>(&self, data: &'a Data, item: usize) -> Cow<'a, str> {
        data.findings[item].sentence().english().to_owned().into()
    }

    fn has(&self, data: &Data, item: usize, word: &str) -> bool {
        let finding = &data.findings[item];
        let text = format!("{} {}", finding.code.name(), finding.sentence());
        text.to_lowercase().contains(word)
    }
}

/// What Enter does about a finding.
pub enum Remedy<'a> {
    /// Holds the profile's name, or `None` if there is no profile yet.
    Install(Option<&'a str>),
    Replace(&'a str),
    Setting(SettingKey),
    Review(Option<&'a Path>),
    Revoke(&'a Path),
    Agent(Option<&'a Path>),
    Open(&'a Path),
    Protect(&'a Path),
    ModelView,
    /// The user must fix this by hand, so the UI shows how.
    Step,
}

impl<'a> Remedy<'a> {
    pub fn of(finding: &'a Finding, data: &'a Data) -> Self {
        let file = finding.file.as_deref();
        let profile = finding.profile.as_deref().or(data.profile_name());
        if let Some(key) = finding.setting.filter(|key| key.is_editable()) {
            return Self::Setting(key);
        }
        match (finding.code, entry_of(finding, data), file, profile) {
            (Code::AgentTeams | Code::DshMissing, ..) => Self::Step,
            (Code::WritableFolder, _, Some(path), _) => Self::Protect(path),
            (Code::UntrustedFiles, ..) => {
                let mut waiting = data.snapshot.resolution.with_status(Status::Untrusted);
                Self::Review(waiting.next().map(|entry| entry.file.as_path()))
            }
            (_, Some(entry), ..) if entry.status == Status::Untrusted => Self::Review(file),
            (_, Some(_), ..) | (Code::DefinitionFailed, ..) => Self::Agent(file),
            (Code::ApprovalLapsed, _, Some(gone), _) => Self::Revoke(gone),
            (_, _, Some(file), _) => Self::Open(file),
            (Code::OtherPlugin | Code::NotEnforced, _, _, Some(name)) => Self::Replace(name),
            (Code::NoProfile, ..) => Self::Install(None),
            (
                Code::PluginMissing
                | Code::PluginDangling
                | Code::PluginVersion
                | Code::PluginElsewhere,
                ..,
            ) => Self::Install(profile),
            (Code::ToolLarge, ..) => Self::ModelView,
            _ => Self::Step,
        }
    }

    pub fn label(&self) -> Text {
        match self {
            Self::Install(_) => t::keys::key_install(),
            Self::Replace(_) => t::keys::key_replace(),
            Self::Setting(_) => t::keys::key_go_to_setting(),
            Self::Review(_) => t::keys::key_review(),
            Self::Revoke(_) => t::keys::key_revoke(),
            Self::Agent(_) => t::keys::key_go_to_agent(),
            Self::Open(_) => t::keys::key_open_file(),
            Self::Protect(_) => t::keys::key_protect(),
            Self::ModelView => t::keys::key_model_view(),
            Self::Step => t::keys::key_show_step(),
        }
    }

    fn intent(self, finding: &Finding, data: &Data) -> Intent {
        let show = |place| Intent::Show {
            place,
            profile: finding.profile.clone(),
        };
        let ask = |command| Intent::Open(Dialog::remedy(finding, self.label(), command));
        match self {
            Self::Install(Some(name)) => Intent::Run(Command::install(name)),
            Self::Install(None) => Intent::Open(Dialog::first_profile()),
            Self::Replace(name) => ask(Command::Install {
                profile: name.into(),
                replace: true,
            }),
            Self::Setting(key) => show(Place::Setting(key)),
            Self::Review(file) => show(Place::Review(file.map(Path::to_owned))),
            Self::Revoke(file) => ask(Command::Revoke(file.into())),
            Self::Agent(file) => show(Place::Agent(file.map(Path::to_owned))),
            Self::Open(file) => opening(file, finding),
            Self::Protect(path) => ask(Command::Protect(path.into())),
            Self::ModelView => Intent::Open(Dialog::model_view(data)),
            Self::Step => Intent::Open(Dialog::step(finding)),
        }
    }
}

fn entry_of<'a>(finding: &Finding, data: &'a Data) -> Option<&'a Entry> {
    data.entry_at(finding.file.as_deref()?)
}

fn opening(file: &Path, finding: &Finding) -> Intent {
    let place = finding.position.unwrap_or(Position::START);
    Intent::Edit(Subject::File(file.into(), place))
}

impl DoctorAction {
    pub fn obstacle(self, finding: Option<&Finding>, data: &Data) -> Option<Text> {
        match (self, finding) {
            (Self::AllProfiles, _) => None,
            (_, None) => Some(t::screen::nothing_selected()),
            (Self::Fix, Some(finding)) if !entry_of(finding, data).is_some_and(fix::is_fixable) => {
                Some(t::agents_tab::nothing_to_fix())
            }
            (Self::Edit, Some(finding))
                if finding.position.is_none() && entry_of(finding, data).is_none() =>
            {
                Some(t::doctor::not_in_a_file())
            }
            _ => None,
        }
    }

    pub fn perform(
        self,
        tab: &mut DoctorTab,
        finding: Option<&Finding>,
        data: &Data,
    ) -> Option<Intent> {
        let entry = || Some(Box::new(entry_of(finding?, data)?.clone()));
        Some(match self {
            Self::Resolve => Remedy::of(finding?, data).intent(finding?, data),
            Self::Fix => Intent::Run(Command::Fix(entry()?)),
            Self::Edit => match entry() {
                Some(entry) => Intent::Edit(Subject::Definition(entry)),
                None => opening(finding?.file.as_ref()?, finding?),
            },
            Self::AllProfiles => {
                tab.all_profiles = !tab.all_profiles;
                Intent::Reload
            }
        })
    }
}
