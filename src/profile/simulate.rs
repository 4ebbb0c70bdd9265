//! What a profile would be after a change that has not been made.

use super::compose::Composition;
use super::layer::PatchLayer;
use super::loaded::Profile;
use super::names::PACKAGE;
use crate::core::settings::SettingKey;
use crate::storage::change::Change;
use crate::system::disk;
use crate::yaml::value::expression;

impl Profile {
    /// Settings remain after `uninstall`, and apply again after the next `install`.
    pub fn as_if_installed(&self) -> Self {
        let mut profile = self.clone();
        if profile.composition.row.is_none() {
            let end_of_bundles = profile.layers.partition_point(PatchLayer::is_bundle);
            let bundle = PatchLayer::assumed(PACKAGE, &profile.dir);
            profile
                .layers
                .splice(end_of_bundles..end_of_bundles, bundle);
            profile.composition = Composition::new(&profile.layers);
        }
        profile
    }

    /// Returns `None` if the changes would leave a patch that cannot be parsed.
    pub fn after(&self, changes: &[&Change]) -> Option<Self> {
        let mut profile = self.clone();
        for layer in &mut profile.layers {
            // Profiles can share a patch through a link.
            let is_of_layer =
                |change: &&&Change| disk::real(&change.file) == disk::real(&layer.file);
            if let Some(change) = changes.iter().find(is_of_layer) {
                let (level, file) = (layer.level.clone(), layer.file.clone());
                *layer = PatchLayer::parse(level, file, change.after.clone()).ok()?;
            }
        }
        profile.composition = Composition::new(&profile.layers);
        Some(profile)
    }

    /// Also true if an expression decides the setting.
    pub fn may_trust_everything(&self) -> bool {
        let trust = &self.config()[SettingKey::TrustProjectAgents.name()];
        *trust == true || expression(trust).or(expression(self.config())).is_some()
    }
}
