//! A profile as the host would read it now: its manifest, its layers and what they compose to.

use std::path::PathBuf;

use serde_json::{Map, Value};

use super::compose::{Composition, Row};
use super::finding::Finding;
use super::home::Home;
use super::layer::{self, Level, PatchLayer};
use super::manifest::{self, Manifest};
use super::names::{BASE_BUNDLE, PACKAGE, TEAMS_BUNDLE, WEB_BUNDLE};
use crate::core::code::Code;
use crate::core::diagnostic::Severity;
use crate::core::host::facts::{Generation, HostNote};
use crate::error::Result;
use crate::storage::notes;
use crate::system::process::shell_word;
use crate::text::{Text, t};

#[derive(Clone, Debug)]
pub struct Profile {
    pub home: Home,
    pub name: String,
    pub dir: PathBuf,
    /// The only reliable sign of which host runs the profile, as old hosts leave files in the home.
    pub note: Result<Option<HostNote>>,
    pub manifest: Manifest,
    /// Later layers override earlier ones.
    pub layers: Vec<PatchLayer>,
    /// Files that could not be read as layers. With any, the composition differs from the host's.
    pub broken: Vec<Finding>,
    /// Bundles that the manifest lists, but that are not where they should be.
    pub missing_bundles: Vec<String>,
    /// The errors of bundles that this profile's host skips when it boots.
    pub skipped_bundles: Vec<Finding>,
    pub composition: Composition,
}

/// Which plugin the profile's row runs.
#[derive(Clone, Debug, PartialEq)]
pub enum Plugin {
    Missing,
    /// The plugin is listed, but its package is gone.
    Dangling,
    Ours {
        version: String,
    },
    Other {
        package: String,
    },
}

impl Profile {
    pub fn load(home: &Home, name: &str, overlays: &[PathBuf]) -> Self {
        let mut profile = Self {
            home: home.clone(),
            name: name.into(),
            dir: home.profile_dir(name),
            note: notes::read(&home.store(), name),
            manifest: Manifest::default(),
            layers: Vec::new(),
            broken: Vec::new(),
            missing_bundles: Vec::new(),
            skipped_bundles: Vec::new(),
            composition: Composition::default(),
        };
        match Manifest::read(&profile.dir) {
            Ok(manifest) => profile.manifest = manifest,
            Err(finding) => profile.broken.push(*finding),
        }
        for bundle in profile.manifest.bundles.clone() {
            profile.add_bundle(bundle);
        }
        let patches = [
            (Level::Profile, profile.patch_file()),
            (Level::Home, home.patch_file()),
        ];
        for (level, file) in patches
            .into_iter()
            .chain(overlays.iter().map(|file| (Level::Overlay, file.clone())))
        {
            match PatchLayer::read(level, file) {
                Ok(layer) => profile.layers.push(layer),
                Err(finding) => profile.broken.push(*finding),
            }
        }
        profile.composition = Composition::new(&profile.layers);
        profile
    }

    fn add_bundle(&mut self, bundle: String) {
        match self.read_bundle(&bundle) {
            Ok(Some(layers)) => self.layers.extend(layers),
            Err(error) if bundle != PACKAGE => {
                let finding = self.by_generation(*error, t::patch::skips_bundle());
                if self.generation() == Some(Generation::Current) {
                    self.skipped_bundles.push(finding)
                } else {
                    self.broken.push(finding)
                }
            }
            // A damaged plugin folder counts as missing, because `install` fixes both.
            Ok(None) | Err(_) => {
                self.layers.extend(PatchLayer::assumed(&bundle, &self.dir));
                self.missing_bundles.push(bundle);
            }
        }
    }

    /// Returns the bundle's accessible layers, or `None` if there is no such bundle.
    fn read_bundle(&self, bundle: &str) -> Result<Option<Vec<PatchLayer>>, Box<Finding>> {
        let Some(package) = manifest::find_package(&self.dir, bundle) else {
            // The host finds its own bundles in its installation, whose location may be unknown.
            let may_be_the_hosts =
                bundle.starts_with("@deepseek-ai/") && !self.sees_hosts_packages();
            return Ok(may_be_the_hosts.then(Vec::new));
        };
        let manifest = Manifest::read_bundle(&package)?;
        // Early hosts put their packages beside the profiles, and those remain after a switch to
        // another host.
        let is_left_over = self
            .dsh_version()
            .is_some_and(|version| version != manifest.version);
        if package.starts_with(self.home.profile_dir("node_modules"))
            && (manifest.is_stub() || is_left_over)
        {
            return Ok(Some(Vec::new()));
        }
        let mut layers = Vec::new();
        for patch in &manifest.patches {
            let layer = PatchLayer::read(Level::Bundle(bundle.into()), package.join(patch))?;
            if let Some(finding) = layer.blank() {
                return Err(finding.into());
            }
            layers.push(layer);
        }
        Ok((!layers.is_empty()).then_some(layers))
    }

    /// Returns whether the packages beside the profiles belong to the host that last ran this one.
    fn sees_hosts_packages(&self) -> bool {
        let base = Manifest::read(&self.home.profile_dir("node_modules").join(BASE_BUNDLE));
        base.is_ok_and(|base| self.dsh_version() == Some(&base.version))
    }

    pub fn exists(&self) -> bool {
        self.dir.join(manifest::FILE_NAME).exists()
    }

    pub fn patch_file(&self) -> PathBuf {
        self.dir.join(layer::FILE_NAME)
    }

    pub fn lists(&self, bundle: &str) -> bool {
        self.manifest.bundles.iter().any(|listed| listed == bundle)
    }

    pub fn is_headless(&self) -> bool {
        self.lists("@deepseek-ai/dsh-headless") || (self.name == "headless" && !self.exists())
    }

    pub(super) fn row(&self) -> Option<&Row> {
        self.composition.row.as_ref()
    }

    /// Returns the config of the plugin's row, as the host composes it.
    pub fn config(&self) -> &Value {
        self.row().map_or(&Value::Null, |row| &row.config)
    }

    /// Like `config`, but anything other than a mapping counts as an empty one.
    pub(super) fn config_map(&self) -> Map<String, Value> {
        self.config().as_object().cloned().unwrap_or_default()
    }

    /// Loads the home's other profiles.
    pub(super) fn others(&self) -> impl Iterator<Item = Self> {
        let names = self.home.profile_names().into_iter();
        let others = names.filter(|name| *name != self.name);
        others.map(|name| Self::load(&self.home, &name, &[]))
    }

    pub fn plugin(&self) -> Plugin {
        match self.row().map(|row| row.name.as_str()) {
            None => Plugin::Missing,
            Some(PACKAGE) if self.missing_bundles.iter().any(|bundle| bundle == PACKAGE) => {
                Plugin::Dangling
            }
            Some(PACKAGE) => match self.plugin_version() {
                Some(version) => Plugin::Ours { version },
                None => Plugin::Dangling,
            },
            Some(package) => Plugin::Other {
                package: package.into(),
            },
        }
    }

    fn plugin_version(&self) -> Option<String> {
        let package = manifest::find_package(&self.dir, PACKAGE)?;
        Some(Manifest::read(&package).ok()?.version)
    }

    /// Returns what the plugin found in the host that last ran this profile.
    pub fn noted_host(&self) -> Option<&HostNote> {
        self.note.as_ref().ok()?.as_ref()
    }

    pub(super) fn dsh_version(&self) -> Option<&str> {
        self.noted_host()?.host.dsh_version.as_deref()
    }

    pub(super) fn generation(&self) -> Option<Generation> {
        self.noted_host()?.host.generation()
    }

    /// Adds the host's reaction to an error that stops only early hosts. `instead` describes what a
    /// current host does.
    pub(super) fn by_generation(&self, mut error: Finding, instead: Text) -> Finding {
        let version = self.dsh_version().unwrap_or_default();
        error.message = match self.generation() {
            Some(Generation::Early) => t::patch::host_stops(&error.message, version),
            Some(Generation::Current) => {
                error.severity = Severity::Warning;
                t::patch::host_boots(&error.message, version, instead)
            }
            None => t::patch::boot_depends(&error.message, instead),
        };
        error
    }

    /// Returns whether a running host is known to reload its patch files.
    pub fn reloads(&self) -> bool {
        self.lists(WEB_BUNDLE) || self.dsh_version() == Some("0.1.0-rc.8")
    }

    /// The conflict is read from the manifest alone: newer hosts ship team rows that are harmless.
    pub fn teams_conflict(&self) -> Option<Finding> {
        self.lists(TEAMS_BUNDLE).then(|| {
            Finding::error(
                Code::AgentTeams,
                t::doctor::agent_teams(),
                self.how_to_remove(TEAMS_BUNDLE),
            )
        })
    }

    pub(super) fn how_to_remove(&self, bundle: &str) -> Text {
        if self.manifest.depends_on(bundle) {
            t::common::run(format!(
                "dsh plugin --profile {} remove {}",
                shell_word(&self.name),
                shell_word(bundle)
            ))
        } else {
            t::doctor::delete_bundle_entry(bundle, self.dir.join(manifest::FILE_NAME))
        }
    }

    /// Returns a `dsh-agents` command for this profile, ready to paste.
    pub fn command(&self, words: &str) -> String {
        format!("dsh-agents {words} -p {}", shell_word(&self.name))
    }
}
