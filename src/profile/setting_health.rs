//! Settings that are written but do not do what they seem to.

use serde_json::Value;

use super::compose::{Origin, Row};
use super::finding::{Finding, first_few};
use super::loaded::Profile;
use super::names::ROW_ID;
use crate::core::code::Code;
use crate::core::host::facts::Host;
use crate::core::settings::{SettingError, SettingKey};
use crate::core::suggest::nearest;
use crate::text::{Text, t, visible};
use crate::yaml::value::expression;

impl Profile {
    pub(super) fn setting_findings(&self, host: Option<&Host>) -> Vec<Finding> {
        let Some(row) = self.row() else {
            return Vec::new();
        };
        let skipped = self.composition.skipped.iter();
        let mut found = first_few(skipped.map(|origin| self.skipped_row(row, origin)));
        let applied = row.applied.iter();
        found.extend(first_few(
            applied.flat_map(|origin| self.beside_config(origin)),
        ));
        if let Some(origin) = &row.config_origin {
            found.extend(self.config_findings(&row.config, origin, host));
            found.extend(first_few(self.hidden_settings(row, origin)));
        }
        found
    }

    fn skipped_row(&self, row: &Row, origin: &Origin) -> Finding {
        let written = self.written(origin);
        let (message, help) = if written["id"] != ROW_ID {
            (
                t::settings::row_wrong_id(),
                t::settings::row_wrong_id_help(ROW_ID),
            )
        } else if let Some(name) = written["name"].as_str()
            && name != row.name
        {
            (
                t::settings::row_name_differs(visible::summary(name, 60), &row.name),
                t::settings::row_name_differs_help(),
            )
        } else {
            (
                t::settings::row_too_early(),
                t::settings::row_too_early_help(),
            )
        };
        self.placed(
            Finding::warning(Code::RowSkipped, message, help),
            origin,
            &[],
        )
    }

    /// Finds settings that are not indented under `config`, and a misspelt `config`.
    fn beside_config(&self, origin: &Origin) -> impl Iterator<Item = Finding> {
        let fields = self.written(origin).as_object().into_iter().flatten();
        fields.filter_map(move |(key, _)| {
            let known = SettingKey::ALL
                .map(SettingKey::name)
                .into_iter()
                .chain(["config"]);
            let finding = match nearest(key, known)[..] {
                [] => return None,
                ["config"] if key == "config" => return None,
                ["config"] => Finding::warning(
                    Code::SettingUnknown,
                    t::settings::setting_unknown(key),
                    t::common::did_you_mean("config"),
                ),
                _ => Finding::warning(
                    Code::SettingBesideConfig,
                    t::settings::beside_config(key),
                    t::settings::beside_config_help(),
                ),
            };
            Some(self.placed(finding, origin, &[key]))
        })
    }

    fn config_findings(
        &self,
        config: &Value,
        origin: &Origin,
        host: Option<&Host>,
    ) -> Vec<Finding> {
        let at_config = |finding| vec![self.placed(finding, origin, &["config"])];
        match config {
            _ if expression(config).is_some() => at_config(trust_expression("config")),
            Value::Null => Vec::new(),
            Value::Object(settings) => {
                let placed = |(name, value): (&String, &Value)| {
                    let mut finding = self.value_error(name, value, host)?;
                    // An expression cannot be changed as a setting.
                    if expression(value).is_none() {
                        finding.setting = SettingKey::named(name);
                    }
                    Some(self.placed(finding, origin, &["config", name]))
                };
                // Only unknown keys are capped, so that they cannot push out a finding about trust.
                let (known, unknown): (Vec<_>, Vec<_>) = settings
                    .iter()
                    .partition(|(name, _)| SettingKey::named(name).is_some());
                let mut found = first_few(unknown.into_iter().filter_map(placed));
                found.extend(known.into_iter().filter_map(placed));
                found.sort_by_key(|finding| finding.position);
                found
            }
            _ => at_config(Finding::error(
                Code::SettingMistyped,
                t::settings::config_not_mapping(),
                t::settings::beside_config_help(),
            )),
        }
    }

    fn value_error(&self, name: &str, value: &Value, host: Option<&Host>) -> Option<Finding> {
        let Some(key) = SettingKey::named(name) else {
            return Some(unknown_setting(name));
        };
        let is_trust = key == SettingKey::TrustProjectAgents;
        if expression(value).is_some() {
            return Some(if is_trust {
                trust_expression(name)
            } else {
                Finding::note(
                    Code::SettingExpression,
                    t::settings::setting_expression(name),
                    t::settings::expression_help(),
                )
            });
        }
        if is_trust && *value == true {
            let help = t::doctor::trust_all_help(self.command("set trustProjectAgents false"));
            return Some(Finding::warning(
                Code::TrustAll,
                t::doctor::trust_all(),
                help,
            ));
        }
        let error = key.error(value, host)?;
        let code = match error {
            SettingError::Clash(_) => Code::ToolNameClash,
            SettingError::Mistyped(_) => Code::SettingMistyped,
        };
        let help = if key.is_editable() {
            t::common::run(self.command(&format!("set {name} VALUE")))
        } else {
            t::common::edit_by_hand()
        };
        Some(Finding::error(
            code,
            t::settings::counts_as_default(error.message(key), key.default_value()),
            help,
        ))
    }

    /// Finds values that a user wrote and that a later `config` replaced.
    fn hidden_settings(&self, row: &Row, winner: &Origin) -> impl Iterator<Item = Finding> {
        // Overriding a bundle is what patches are for.
        let is_users =
            move |origin: &&Origin| *origin != winner && !self.layers[origin.layer].is_bundle();
        let hidden = move |origin: &Origin, key: SettingKey| {
            let name = key.name();
            let written = self.written(origin)["config"].get(name)?;
            if written == row.config.get(name).unwrap_or(&key.default_value()) {
                return None;
            }
            let finding = Finding::warning(
                Code::SettingHidden,
                t::settings::setting_hidden(name, self.place(winner)),
                t::settings::setting_hidden_help(),
            );
            Some(self.placed(finding, origin, &["config", name]))
        };
        row.applied.iter().filter(is_users).flat_map(move |origin| {
            SettingKey::ALL
                .into_iter()
                .filter_map(move |key| hidden(origin, key))
        })
    }
}

fn trust_expression(key: &str) -> Finding {
    Finding::warning(
        Code::SettingExpression,
        t::settings::trust_expression(key),
        t::settings::expression_help(),
    )
}

fn unknown_setting(name: &str) -> Finding {
    let known = SettingKey::ALL.map(SettingKey::name);
    let help = match nearest(name, known).first() {
        Some(meant) => t::common::did_you_mean(meant),
        None => t::common::known_keys(Text::list(known)),
    };
    Finding::warning(
        Code::SettingUnknown,
        t::settings::setting_unknown(visible::summary(name, 40)),
        help,
    )
}
