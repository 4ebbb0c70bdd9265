//! A DSH profile: its layers, what they compose to, and changes that are planned, verified, then written.

pub mod bundle;
pub mod compose;
pub mod dsh;
pub mod finding;
pub mod health;
pub mod home;
pub mod install;
pub mod layer;
mod lock;
pub mod manifest;
pub mod plan;
pub mod replace;
pub mod values;
pub mod yaml;

use std::path::PathBuf;

use serde_json::Value;

use self::compose::Composition;
use self::finding::Finding;
use self::home::Home;
use self::layer::{Layer, Level};
pub use self::lock::HostLock;
use self::manifest::Manifest;
use crate::core::code::Code;
use crate::text::t;

pub const ROW_ID: &str = "dsh-agents-toml";
pub const PACKAGE: &str = "dsh-agents-core";
/// The other plugin with this row id, under its present and its first name.
pub const OTHER_PACKAGES: [&str; 2] = ["@heluojiang/dsh-agents-toml", "dsh-agents-toml"];
pub const TEAMS_BUNDLE: &str = "@deepseek-ai/dsh-experimental-agent-team-profile";
const WEB_BUNDLE: &str = "@deepseek-ai/dsh-web-app";

#[derive(Clone, Debug)]
pub struct Profile {
    pub home: Home,
    pub name: String,
    pub dir: PathBuf,
    pub manifest: Manifest,
    /// Later ones win.
    pub layers: Vec<Layer>,
    /// Files that could not be read as layers, so that the composition is not the host's.
    pub broken: Vec<Finding>,
    /// Listed bundles that should be in sight and are not.
    pub missing_bundles: Vec<String>,
    pub composition: Composition,
}

/// Which plugin the profile's row runs.
#[derive(Clone, Debug, PartialEq)]
pub enum Plugin {
    Missing,
    /// Listed, but its package is gone.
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
        let dir = home.profile_dir(name);
        let (mut broken, mut layers, mut missing_bundles) = (Vec::new(), Vec::new(), Vec::new());
        let manifest = Manifest::read(&dir).unwrap_or_else(|finding| {
            broken.push(*finding);
            Manifest::default()
        });
        for bundle in &manifest.bundles {
            match manifest::find_package(&dir, bundle)
                .map(|package| Manifest::read(&package).map(|manifest| (package, manifest)))
            {
                Some(Ok((_, found))) if found.patches.is_empty() => missing_bundles.push(bundle.clone()),
                Some(Ok((package, found))) => {
                    layers.extend(
                        found
                            .patches
                            .iter()
                            .map(|patch| Layer::read(Level::Bundle(bundle.clone()), package.join(patch))),
                    );
                }
                Some(Err(finding)) => broken.push(*finding),
                // The host finds its own bundles in its installation, which may be out of sight.
                None if bundle.starts_with("@deepseek-ai/") => {}
                None => {
                    missing_bundles.push(bundle.clone());
                    layers.extend(Layer::assumed(bundle, &dir).map(Ok));
                }
            }
        }
        layers.push(Layer::read(Level::Profile, dir.join(layer::FILE_NAME)));
        layers.push(Layer::read(Level::Home, home.patch_file()));
        layers.extend(overlays.iter().map(|file| Layer::read(Level::Overlay, file.clone())));
        let layers: Vec<Layer> =
            layers.into_iter().filter_map(|layer| layer.map_err(|finding| broken.push(*finding)).ok()).collect();
        let composition = Composition::new(&layers);
        Self { home: home.clone(), name: name.into(), dir, manifest, layers, broken, missing_bundles, composition }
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

    /// The row's config as the host composes it.
    pub fn config(&self) -> &Value {
        self.composition.row.as_ref().map_or(&Value::Null, |row| &row.config)
    }

    pub fn plugin(&self) -> Plugin {
        match self.composition.row.as_ref().map(|row| row.name.as_str()) {
            None => Plugin::Missing,
            Some(PACKAGE) => match self.version_of(PACKAGE) {
                Some(version) => Plugin::Ours { version },
                None => Plugin::Dangling,
            },
            Some(package) => Plugin::Other { package: package.into() },
        }
    }

    fn version_of(&self, package: &str) -> Option<String> {
        Some(Manifest::read(&manifest::find_package(&self.dir, package)?).ok()?.version)
    }

    /// Known once the host has linked its packages into the home.
    pub fn dsh_version(&self) -> Option<String> {
        self.version_of("@deepseek-ai/dsh-base")
    }

    /// Whether a running host is known to reload its patch files.
    pub fn reloads(&self) -> bool {
        self.lists(WEB_BUNDLE) || self.dsh_version().as_deref() == Some("0.1.0-rc.8")
    }

    /// The conflict is read from the manifest alone: newer hosts ship team rows that are harmless.
    pub fn teams_conflict(&self) -> Option<Finding> {
        self.lists(TEAMS_BUNDLE)
            .then(|| Finding::error(Code::AgentTeams, t::agent_teams(), self.how_to_remove(TEAMS_BUNDLE)))
    }

    fn how_to_remove(&self, bundle: &str) -> crate::text::Text {
        if self.manifest.depends_on(bundle) {
            t::run(format!("dsh plugin --profile {} remove {}", shell_word(&self.name), shell_word(bundle)))
        } else {
            t::delete_bundle_entry(bundle, self.dir.join(manifest::FILE_NAME))
        }
    }

    /// A `dsh-agents` command for this profile, ready to paste.
    pub fn command(&self, words: &str) -> String {
        format!("dsh-agents {words} -p {}", shell_word(&self.name))
    }
}

/// Quotes a name from the disk, so that a pasted command takes it as text.
pub fn shell_word(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.into(), String::from)
}
