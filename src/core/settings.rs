//! The plugin's settings, validated in the same way for the UI and for the running plugin.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::definition::name::is_name_char;
use super::host::facts::{Host, is_host_tool};
use super::host::tools::DEFAULT_TOOL_NAME;
use super::policy::Policy;
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingKey {
    TrustProjectAgents,
    ToolName,
    WatchDefinitions,
    ReportFailuresToModel,
    DefaultProvider,
    ProjectAgentsDir,
    UserAgentsDir,
}

/// Why a value is ignored in favour of the default.
pub enum SettingError {
    Mistyped(Text),
    Clash(String),
}

impl SettingError {
    pub fn message(&self, key: SettingKey) -> Text {
        match self {
            Self::Mistyped(wanted) => t::settings::setting_mistyped(key.name(), wanted),
            Self::Clash(name) => t::settings::tool_name_clash(name),
        }
    }
}

impl SettingKey {
    pub const ALL: [Self; 7] = [
        Self::TrustProjectAgents,
        Self::ToolName,
        Self::WatchDefinitions,
        Self::ReportFailuresToModel,
        Self::DefaultProvider,
        Self::ProjectAgentsDir,
        Self::UserAgentsDir,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::TrustProjectAgents => "trustProjectAgents",
            Self::ToolName => "toolName",
            Self::WatchDefinitions => "watchDefinitions",
            Self::ReportFailuresToModel => "reportFailuresToModel",
            Self::DefaultProvider => "defaultProvider",
            Self::ProjectAgentsDir => "projectAgentsDir",
            Self::UserAgentsDir => "userAgentsDir",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|key| key.name() == name)
    }

    pub fn is_editable(self) -> bool {
        match self {
            Self::TrustProjectAgents
            | Self::ToolName
            | Self::WatchDefinitions
            | Self::ReportFailuresToModel => true,
            Self::DefaultProvider | Self::ProjectAgentsDir | Self::UserAgentsDir => false,
        }
    }

    pub fn default_value(self) -> Value {
        match self {
            Self::TrustProjectAgents => false.into(),
            Self::ToolName => DEFAULT_TOOL_NAME.into(),
            Self::WatchDefinitions | Self::ReportFailuresToModel => true.into(),
            Self::DefaultProvider => "spawn".into(),
            Self::ProjectAgentsDir => ".dsh/agents".into(),
            Self::UserAgentsDir => Value::Null,
        }
    }

    pub fn error(self, value: &Value, host: Option<&Host>) -> Option<SettingError> {
        let text = value.as_str().filter(|text| !text.trim().is_empty());
        let expect =
            |fits: bool, wanted: fn() -> Text| (!fits).then(|| SettingError::Mistyped(wanted()));
        match self {
            Self::TrustProjectAgents | Self::WatchDefinitions | Self::ReportFailuresToModel => {
                expect(value.is_boolean(), t::settings::true_or_false)
            }
            Self::ToolName => match text {
                Some(name) if name != DEFAULT_TOOL_NAME && is_host_tool(name, host) => {
                    Some(SettingError::Clash(name.into()))
                }
                _ => expect(text.is_some_and(is_tool_name), t::settings::a_tool_name),
            },
            Self::DefaultProvider => expect(text.is_some(), t::values::a_string),
            Self::ProjectAgentsDir => expect(
                text.is_some_and(|dir| !Path::new(dir).has_root()),
                t::settings::a_relative_path,
            ),
            Self::UserAgentsDir => {
                let is_absolute = text.is_some_and(|dir| Path::new(dir).is_absolute());
                expect(
                    value.is_null() || is_absolute,
                    t::settings::an_absolute_path,
                )
            }
        }
    }

    /// Returns the value in `config` if it is valid, or else the default.
    fn effective(self, config: &Value, host: Option<&Host>) -> Value {
        config
            .get(self.name())
            .filter(|value| self.error(value, host).is_none())
            .cloned()
            .unwrap_or_else(|| self.default_value())
    }
}

fn is_tool_name(name: &str) -> bool {
    name.len() <= 64 && name.chars().all(is_name_char)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub trust_all: bool,
    pub tool_name: String,
    pub report_failures: bool,
    pub default_provider: String,
    pub project_dir: String,
    pub user_dir: Option<PathBuf>,
    pub policy: Arc<Policy>,
}

impl Settings {
    pub fn new(config: &Value, host: Option<&Host>, policy: Policy) -> Self {
        let flag = |key: SettingKey| key.effective(config, host) == true;
        let text = |key: SettingKey| key.effective(config, host).as_str().map(String::from);
        Self {
            trust_all: flag(SettingKey::TrustProjectAgents)
                && policy.forbidding_trust_all().is_none(),
            tool_name: text(SettingKey::ToolName).unwrap_or_default(),
            report_failures: flag(SettingKey::ReportFailuresToModel),
            default_provider: text(SettingKey::DefaultProvider).unwrap_or_default(),
            project_dir: text(SettingKey::ProjectAgentsDir).unwrap_or_default(),
            user_dir: text(SettingKey::UserAgentsDir).map(PathBuf::from),
            policy: Arc::new(policy),
        }
    }

    /// The default name always means this plugin's tool, so that definitions survive a rename.
    pub fn is_own_tool(&self, name: &str) -> bool {
        name == self.tool_name || name == DEFAULT_TOOL_NAME
    }
}
