//! What is wrong with a profile's manifest, layers and plugin.

use serde_json::Value;

use super::compose::{Duplicate, Origin};
use super::finding::{Finding, first_few};
use super::layer::{Level, PatchLayer};
use super::link::Link;
use super::loaded::{Plugin, Profile};
use super::names::{PACKAGE, ROW_ID, TEAMS_BUNDLE, WEB_BUNDLE};
use super::{bundle, manifest};
use crate::core::code::Code;
use crate::core::diagnostic::Severity;
use crate::core::host::facts::{Generation, Host};
use crate::core::version::{VERSION, is_older};
use crate::system::process::shell_word;
use crate::text::t;
use crate::yaml::value::{expression, is_truthy};

/// The row of the tools with which the model follows up on background agents.
const CONTROL_ROW_ID: &str = "tool-subagent-control";

impl Profile {
    pub fn findings(&self, host: Option<&Host>) -> Vec<Finding> {
        let mut found = self.invalid_files();
        found.extend(self.skipped_bundles.clone());
        found.extend(first_few(self.duplicate_ids()));
        found.extend(self.missing_bundle_findings());
        found.extend(self.plugin_finding());
        found.extend(self.missing_services());
        found.extend(self.teams_conflict().or_else(|| self.follow_up_disabled()));
        found.extend(self.setting_findings(host));
        found
    }

    /// Returns the errors that are known to stop this profile's host from booting.
    pub fn boot_errors(&self) -> Vec<Finding> {
        let mut found = self.invalid_files();
        if self.generation() == Some(Generation::Early) {
            found.extend(self.duplicate_ids().next());
            found.extend(self.missing_bundle_findings());
        }
        found
    }

    pub(super) fn fatal_duplicate(&self) -> Option<Finding> {
        let is_fatal = self.generation() == Some(Generation::Early);
        is_fatal.then(|| self.duplicate_ids().next())?
    }

    pub(super) fn invalid_files(&self) -> Vec<Finding> {
        self.broken
            .iter()
            .cloned()
            .chain(self.layers.iter().filter_map(PatchLayer::blank))
            .collect()
    }

    fn missing_bundle_findings(&self) -> impl Iterator<Item = Finding> {
        self.missing_bundles
            .iter()
            .filter(|bundle| *bundle != PACKAGE)
            .map(|bundle| {
                let help = t::doctor::bundle_missing_help(
                    shell_word(&self.name),
                    self.how_to_remove(bundle),
                );
                self.by_generation(
                    Finding::error(Code::BundleMissing, t::doctor::bundle_missing(bundle), help),
                    t::patch::skips_bundle(),
                )
            })
    }

    fn duplicate_ids(&self) -> impl Iterator<Item = Finding> {
        self.composition
            .duplicates
            .iter()
            .map(|Duplicate { id, first, second }| {
                let help = if !self.layers[second.layer].is_bundle() {
                    t::settings::duplicate_id_help()
                } else if id == ROW_ID {
                    t::install::run_to_replace(self.command("install --replace"))
                } else {
                    t::settings::duplicate_id_bundle_help()
                };
                let error = Finding::error(
                    Code::DuplicateId,
                    t::settings::duplicate_id(id, self.place(first)),
                    help,
                );
                self.placed(
                    self.by_generation(error, t::patch::keeps_later_row()),
                    second,
                    &[],
                )
            })
    }

    /// Returns a problem with the plugin that may keep the model from getting what is shown.
    pub fn plugin_finding(&self) -> Option<Finding> {
        if let Some(origin) = self.row().and_then(|row| row.disabled.as_ref()) {
            let help = t::doctor::plugin_disabled_help();
            let finding = match expression(&self.written(origin)["disabled"]) {
                Some(_) => Finding::warning(
                    Code::PluginDisabled,
                    t::doctor::plugin_maybe_disabled(),
                    help,
                ),
                None => Finding::error(Code::PluginDisabled, t::doctor::plugin_disabled(), help),
            };
            return Some(self.placed(finding, origin, &["disabled"]));
        }
        let install = t::common::run(self.command("install"));
        let has_binary = || {
            manifest::find_package(&self.dir, PACKAGE)
                .is_some_and(|dir| bundle::binary_in(&dir).exists())
        };
        Some(match self.plugin() {
            // The row may be in a layer that could not be read.
            Plugin::Missing if !self.broken.is_empty() => return None,
            Plugin::Missing => Finding::error(
                Code::PluginMissing,
                t::doctor::plugin_missing(&self.name),
                install,
            ),
            Plugin::Dangling => {
                let error =
                    Finding::error(Code::PluginDangling, t::doctor::plugin_dangling(), install);
                // Even where the host boots, the model gets no agents.
                Finding {
                    severity: Severity::Error,
                    ..self.by_generation(error, t::patch::skips_bundle())
                }
            }
            Plugin::Ours { version } if is_older(&version, VERSION) => Finding::warning(
                Code::PluginVersion,
                t::doctor::plugin_older(version, VERSION),
                install,
            ),
            Plugin::Ours { version } if version != VERSION => Finding::warning(
                Code::PluginVersion,
                t::doctor::plugin_newer(version, VERSION),
                t::storage::store_later_help(),
            ),
            Plugin::Ours { .. } if !has_binary() => Finding::error(
                Code::PluginDangling,
                t::doctor::plugin_without_binary(),
                install,
            ),
            Plugin::Ours { .. } if self.links_elsewhere() => Finding::warning(
                Code::PluginElsewhere,
                t::doctor::plugin_elsewhere(),
                install,
            ),
            Plugin::Ours { .. } => return None,
            Plugin::Other { package } => Finding::warning(
                Code::OtherPlugin,
                t::doctor::other_plugin(package),
                t::install::run_to_replace(self.command("install --replace")),
            ),
        })
    }

    /// This reads two whole binaries, so it is not part of `findings`, which every command uses.
    pub fn other_build(&self) -> Option<Finding> {
        let has_no_other_finding = self.plugin_finding().is_none();
        let dir = manifest::find_package(&self.dir, PACKAGE)?;
        let is_ours = matches!(self.plugin(), Plugin::Ours { .. });
        (is_ours && has_no_other_finding && !bundle::is_of_this_build(&dir)).then(|| {
            Finding::warning(
                Code::PluginVersion,
                t::doctor::plugin_other_build(VERSION),
                t::common::run(self.command("install")),
            )
        })
    }

    /// Detects a copied or moved home whose link or dependency still has the old absolute path.
    fn links_elsewhere(&self) -> bool {
        let link = Link::of(self);
        let is_named = self
            .manifest
            .dependency(PACKAGE)
            .is_none_or(|specifier| link.is_named_by(specifier, &self.dir));
        self.home.plugin_dir().exists() && !(link.leads_home() && is_named)
    }

    /// Looks at the rows as written, not as composed, because the bundle that inserts the row may
    /// be inside the host's installation.
    fn follow_up_disabled(&self) -> Option<Finding> {
        let switches_control =
            |row: &Value| row["id"] == CONTROL_ROW_ID && row.get("disabled").is_some();
        let origin = (0..self.layers.len()).rev().find_map(|layer| {
            let index = self.layers[layer]
                .rows()
                .iter()
                .rposition(switches_control)?;
            Some(Origin::at_top(layer, index))
        })?;
        // The web bundle disables the row itself, and mounts the same tools in its presets.
        let is_by_host = match &self.layers[origin.layer].level {
            Level::Bundle(bundle) => bundle == WEB_BUNDLE || bundle == TEAMS_BUNDLE,
            _ => false,
        };
        if is_by_host || !is_truthy(&self.written(&origin)["disabled"]) {
            return None;
        }
        let finding = Finding::warning(
            Code::FollowUpDisabled,
            t::doctor::follow_up_disabled(),
            t::doctor::plugin_disabled_help(),
        );
        Some(self.placed(finding, &origin, &["disabled"]))
    }
}
