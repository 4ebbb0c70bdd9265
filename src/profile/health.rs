//! What is wrong with a profile's manifest, layers and settings.

use serde_json::Value;

use super::compose::{Origin, Row};
use super::finding::Finding;
use super::layer::{Layer, Level};
use super::link::Link;
use super::loaded::{Plugin, Profile};
use super::names::{PACKAGE, ROW_ID, TEAMS_BUNDLE, WEB_BUNDLE};
use super::{bundle, manifest};
use crate::core::code::Code;
use crate::core::diagnostic::Severity;
use crate::core::host::facts::{Generation, Host};
use crate::core::settings::{SettingFault, SettingKey};
use crate::core::suggest::nearest;
use crate::core::version::{VERSION, is_older};
use crate::system::process::shell_word;
use crate::text::{Text, t, visible};
use crate::yaml::path::{with_index, with_key};
use crate::yaml::value::{expression, is_truthy};

impl Profile {
    pub fn findings(&self, host: Option<&Host>) -> Vec<Finding> {
        let mut found = self.faulty_files();
        found.extend(self.skipped_bundles.iter().cloned().chain(self.duplicate_ids()).chain(self.lost_bundles()));
        found.extend(self.plugin_finding());
        found.extend(self.missing_services());
        found.extend(self.teams_conflict().or_else(|| self.follow_up_disabled()));
        if let Some(row) = &self.composition.row {
            found.extend(self.skipped_rows(row));
            found.extend(row.applied.iter().flat_map(|origin| self.beside_config(origin)));
            found.extend(self.config_faults(row, host));
            found.extend(self.hidden_settings(row));
        }
        found
    }

    /// What is known to stop the boot of this profile's host.
    pub fn boot_faults(&self) -> Vec<Finding> {
        let mut found = self.faulty_files();
        found.extend(self.fatal_duplicate());
        if self.generation() == Some(Generation::Early) {
            found.extend(self.lost_bundles());
        }
        found
    }

    pub(super) fn fatal_duplicate(&self) -> Option<Finding> {
        if self.generation() == Some(Generation::Early) { self.duplicate_ids().next() } else { None }
    }

    fn faulty_files(&self) -> Vec<Finding> {
        self.broken.iter().cloned().chain(self.layers.iter().filter_map(Layer::blank)).collect()
    }

    fn lost_bundles(&self) -> impl Iterator<Item = Finding> {
        self.missing_bundles.iter().filter(|bundle| *bundle != PACKAGE).map(|bundle| {
            let help = t::bundle_missing_help(shell_word(&self.name), self.how_to_remove(bundle));
            self.by_generation(Finding::error(Code::BundleMissing, t::bundle_missing(bundle), help), t::skips_bundle())
        })
    }

    pub(super) fn duplicate_ids(&self) -> impl Iterator<Item = Finding> {
        self.composition.duplicates.iter().map(|(id, first, second)| {
            let is_bundle = self.layers[second.layer].is_bundle();
            let help = match is_bundle {
                true if id == ROW_ID => t::run_to_replace(self.command("install --replace")),
                true => t::duplicate_id_bundle_help(),
                false => t::duplicate_id_help(),
            };
            let fault = Finding::error(Code::DuplicateId, t::duplicate_id(id, self.place(first)), help);
            self.placed(self.by_generation(fault, t::keeps_later_row()), second, &[])
        })
    }

    fn placed(&self, finding: Finding, origin: &Origin, keys: &[&str]) -> Finding {
        let layer = &self.layers[origin.layer];
        let path = keys.iter().fold(origin.path.clone(), |path, key| with_key(&path, key));
        finding.at(&layer.file, layer.document.position(&path))
    }

    fn place(&self, origin: &Origin) -> String {
        let layer = &self.layers[origin.layer];
        format!("{}:{}", layer.file.display(), layer.document.position(&origin.path).line)
    }

    fn written(&self, origin: &Origin) -> &Value {
        self.layers[origin.layer].document.get(&origin.path).unwrap_or(&Value::Null)
    }

    /// Why the model may not get what this binary shows.
    pub fn plugin_finding(&self) -> Option<Finding> {
        let install = t::run(self.command("install"));
        if let Some((origin, value)) = self.composition.row.as_ref().and_then(|row| row.disabled.as_ref()) {
            let finding = match expression(value) {
                Some(_) => {
                    Finding::warning(Code::PluginDisabled, t::plugin_maybe_disabled(), t::plugin_disabled_help())
                }
                None => Finding::error(Code::PluginDisabled, t::plugin_disabled(), t::plugin_disabled_help()),
            };
            return Some(self.placed(finding, origin, &["disabled"]));
        }
        let has_binary =
            || manifest::find_package(&self.dir, PACKAGE).is_some_and(|dir| bundle::binary_in(&dir).exists());
        Some(match self.plugin() {
            Plugin::Missing if !self.broken.is_empty() => return None,
            Plugin::Missing => Finding::error(Code::PluginMissing, t::plugin_missing(&self.name), install),
            Plugin::Dangling => {
                let fault = Finding::error(Code::PluginDangling, t::plugin_dangling(), install);
                // Even where the host boots, the model gets no agents.
                Finding { severity: Severity::Error, ..self.by_generation(fault, t::skips_bundle()) }
            }
            Plugin::Ours { version } if is_older(&version, VERSION) => {
                Finding::warning(Code::PluginVersion, t::plugin_older(version, VERSION), install)
            }
            Plugin::Ours { version } if version != VERSION => {
                Finding::warning(Code::PluginVersion, t::plugin_newer(version, VERSION), t::store_later_help())
            }
            Plugin::Ours { .. } if !has_binary() => {
                Finding::error(Code::PluginDangling, t::plugin_without_binary(), install)
            }
            Plugin::Ours { .. } if self.links_elsewhere() => {
                Finding::warning(Code::PluginElsewhere, t::plugin_elsewhere(), install)
            }
            Plugin::Ours { .. } => return None,
            Plugin::Other { package } => Finding::warning(
                Code::OtherPlugin,
                t::other_plugin(package),
                t::run_to_replace(self.command("install --replace")),
            ),
        })
    }

    /// True of a copied or moved home whose link or dependency has a full path.
    fn links_elsewhere(&self) -> bool {
        let link = Link::of(self);
        let is_named = self.manifest.dependency(PACKAGE).is_none_or(|specifier| link.is_named_by(specifier, &self.dir));
        self.home.plugin_dir().exists() && !(link.leads_home() && is_named)
    }

    /// Read from the rows as written, as the bundle that inserts this one may be out of sight.
    fn follow_up_disabled(&self) -> Option<Finding> {
        let rows = self
            .layers
            .iter()
            .enumerate()
            .flat_map(|(layer, file)| file.rows().iter().enumerate().map(move |(index, row)| (layer, index, row)));
        let (layer, index, row) =
            rows.rev().find(|(.., row)| row["id"] == "tool-subagent-control" && row.get("disabled").is_some())?;
        // Web turns the row off itself, and mounts the same tools in its presets.
        let by_host = matches!(&self.layers[layer].level, Level::Bundle(bundle) if [WEB_BUNDLE, TEAMS_BUNDLE].contains(&bundle.as_str()));
        let finding = Finding::warning(Code::FollowUpDisabled, t::follow_up_disabled(), t::plugin_disabled_help());
        (is_truthy(&row["disabled"]) && !by_host)
            .then(|| self.placed(finding, &Origin { layer, path: with_index(&[], index) }, &["disabled"]))
    }

    fn skipped_rows<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = Finding> {
        self.composition.skipped.iter().map(|origin| {
            let (message, help) = match self.written(origin)["name"].as_str().filter(|name| *name != row.name) {
                _ if self.written(origin)["id"] != ROW_ID => (t::row_wrong_id(), t::row_wrong_id_help(ROW_ID)),
                Some(name) => (t::row_name_differs(visible::summary(name, 60), &row.name), t::row_name_differs_help()),
                None => (t::row_too_early(), t::row_too_early_help()),
            };
            self.placed(Finding::warning(Code::RowSkipped, message, help), origin, &[])
        })
    }

    fn beside_config(&self, origin: &Origin) -> Vec<Finding> {
        let keys = self.written(origin).as_object().into_iter().flatten().map(|(key, _)| key.as_str());
        let finding =
            |key: &str| match nearest(key, SettingKey::ALL.map(SettingKey::name).into_iter().chain(["config"]))[..] {
                ["config"] if key != "config" => {
                    Some(Finding::warning(Code::SettingUnknown, t::setting_unknown(key), t::did_you_mean("config")))
                }
                [] | ["config"] => None,
                _ => Some(Finding::warning(Code::SettingBesideConfig, t::beside_config(key), t::beside_config_help())),
            };
        keys.filter_map(|key| Some(self.placed(finding(key)?, origin, &[key]))).collect()
    }

    fn config_faults(&self, row: &Row, host: Option<&Host>) -> Vec<Finding> {
        let Some(origin) = &row.config_origin else { return Vec::new() };
        let whole = |finding| vec![self.placed(finding, origin, &["config"])];
        let config = match &row.config {
            Value::Null => return Vec::new(),
            config if expression(config).is_some() => {
                return whole(Finding::warning(
                    Code::SettingExpression,
                    t::trust_expression("config"),
                    t::expression_help(),
                ));
            }
            Value::Object(config) => config,
            _ => return whole(Finding::error(Code::SettingMistyped, t::config_not_mapping(), t::beside_config_help())),
        };
        let finding = |name: &str, value: &Value| {
            let Some(key) = SettingKey::named(name) else {
                let help = nearest(name, SettingKey::ALL.map(SettingKey::name))
                    .first()
                    .map_or_else(|| t::known_keys(Text::list(SettingKey::ALL.map(SettingKey::name))), t::did_you_mean);
                return Some(Finding::warning(
                    Code::SettingUnknown,
                    t::setting_unknown(visible::summary(name, 40)),
                    help,
                ));
            };
            let mend =
                if key.is_editable() { t::run(self.command(&format!("set {name} VALUE"))) } else { t::edit_by_hand() };
            match (key, key.fault(value, host)) {
                (SettingKey::TrustProjectAgents, _) if expression(value).is_some() => {
                    Some(Finding::warning(Code::SettingExpression, t::trust_expression(name), t::expression_help()))
                }
                _ if expression(value).is_some() => {
                    Some(Finding::note(Code::SettingExpression, t::setting_expression(name), t::expression_help()))
                }
                (_, Some(fault @ SettingFault::Clash(_))) => Some(Finding::error(
                    Code::ToolNameClash,
                    t::counts_as_default(fault.message(key), key.default_value()),
                    mend,
                )),
                (_, Some(fault)) => Some(Finding::error(
                    Code::SettingMistyped,
                    t::counts_as_default(fault.message(key), key.default_value()),
                    mend,
                )),
                (SettingKey::TrustProjectAgents, None) if *value == true => Some(Finding::warning(
                    Code::TrustAll,
                    t::trust_all(),
                    t::trust_all_help(self.command("set trustProjectAgents false")),
                )),
                _ => None,
            }
        };
        config
            .iter()
            .filter_map(|(name, value)| Some(self.placed(finding(name, value)?, origin, &["config", name])))
            .collect()
    }

    /// Values that a user wrote and a later `config` replaced. Overriding a bundle is what patches are for.
    fn hidden_settings(&self, row: &Row) -> Vec<Finding> {
        let Some(winner) = &row.config_origin else { return Vec::new() };
        let earlier = row.applied.iter().filter(|origin| *origin != winner && !self.layers[origin.layer].is_bundle());
        let mut found = Vec::new();
        for (origin, key) in earlier.flat_map(|origin| SettingKey::ALL.map(|key| (origin, key))) {
            let in_effect = row.config.get(key.name()).cloned().unwrap_or_else(|| key.default_value());
            if self.written(origin)["config"].get(key.name()).is_some_and(|value| *value != in_effect) {
                let finding = Finding::warning(
                    Code::SettingHidden,
                    t::setting_hidden(key.name(), self.place(winner)),
                    t::setting_hidden_help(),
                );
                found.push(self.placed(finding, origin, &["config", key.name()]));
            }
        }
        found
    }
}
