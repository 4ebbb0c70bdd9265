//! Each setting as the host composes it, with the place that it comes from.

use std::path::PathBuf;

use serde_json::Value;

use super::layer::Level;
use super::loaded::Profile;
use crate::core::host::facts::Host;
use crate::core::settings::SettingKey;
use crate::text::{Text, t, visible};
use crate::yaml::path::with_key;
use crate::yaml::value::expression;

#[derive(Clone, Debug)]
pub struct Place {
    pub level: Level,
    pub file: PathBuf,
    pub line: usize,
}

impl Place {
    pub fn text(&self) -> String {
        format!("{}:{}", self.file.display(), self.line)
    }
}

#[derive(Clone, Debug)]
pub struct Setting {
    pub key: SettingKey,
    /// The default if nothing usable is written, and `{"__jsExpr": …}` for `!!js`.
    pub value: Value,
    /// Where a value is written for the setting, whether or not it is valid.
    pub place: Option<Place>,
    /// Why the written value is ignored in favour of the default.
    pub error: Option<Text>,
}

impl Setting {
    pub fn new(key: SettingKey, profile: Option<&Profile>, host: Option<&Host>) -> Self {
        let written = profile.and_then(|profile| Self::written(profile, key, host));
        written.unwrap_or_else(|| Self {
            key,
            value: key.default_value(),
            place: None,
            error: None,
        })
    }

    fn written(profile: &Profile, key: SettingKey, host: Option<&Host>) -> Option<Self> {
        let row = profile.row()?;
        let origin = row.config_origin.as_ref()?;
        let written = if expression(&row.config).is_some() {
            &row.config
        } else {
            row.config.get(key.name())?
        };
        let layer = &profile.layers[origin.layer];
        let path = with_key(&with_key(&origin.path, "config"), key.name());
        let error = match expression(written) {
            // An expression's result is unknown, so it cannot be validated.
            Some(_) => None,
            None => key.error(written, host).map(|error| error.message(key)),
        };
        let value = if error.is_some() {
            key.default_value()
        } else {
            written.clone()
        };
        Some(Self {
            key,
            value,
            place: Some(Place {
                level: layer.level.clone(),
                file: layer.file.clone(),
                line: layer.line_of(&path),
            }),
            error,
        })
    }

    /// Returns where the value in effect is written, or `None` for a default.
    pub fn source(&self) -> Option<&Place> {
        self.place.as_ref().filter(|_| self.error.is_none())
    }

    pub fn expression(&self) -> Option<&str> {
        expression(&self.value)
    }

    pub fn shown(&self) -> String {
        match (&self.value, self.expression()) {
            (_, Some(source)) => format!("!!js {}", visible::summary(source, 200)),
            (Value::Null, _) => t::settings::not_set().into(),
            (Value::String(text), _) => visible::line(text).into(),
            (value, _) => value.to_string(),
        }
    }

    pub fn meaning(&self) -> Text {
        match self.key {
            SettingKey::TrustProjectAgents => t::settings::about_trust(),
            SettingKey::ToolName => t::settings::about_tool_name(),
            SettingKey::WatchDefinitions => t::settings::about_watch(),
            SettingKey::ReportFailuresToModel => t::settings::about_report(),
            SettingKey::DefaultProvider => t::settings::about_provider(),
            SettingKey::ProjectAgentsDir => t::settings::about_project_dir(),
            SettingKey::UserAgentsDir => t::settings::about_user_dir(),
        }
    }
}
