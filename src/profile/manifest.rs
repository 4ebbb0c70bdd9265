//! The `package.json` of a profile or a bundle.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::finding::Finding;
use super::layer;
use crate::core::code::Code;
use crate::system::disk;
use crate::system::source::Position;
use crate::text::{Text, t};

pub const FILE_NAME: &str = "package.json";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    pub version: String,
    /// A profile's bundles, in order.
    pub bundles: Vec<String>,
    /// A bundle's patch files, in order.
    pub patches: Vec<String>,
    json: Value,
}

impl Manifest {
    /// A missing manifest reads as empty, because the host has not created that profile yet.
    pub fn read(dir: &Path) -> Result<Self, Box<Finding>> {
        Self::read_with(dir, t::patch::stops_boot)
    }

    /// An error is returned without its consequence, because that depends on the host.
    pub fn read_bundle(dir: &Path) -> Result<Self, Box<Finding>> {
        Self::read_with(dir, |cause| cause)
    }

    fn read_with(dir: &Path, describe: fn(Text) -> Text) -> Result<Self, Box<Finding>> {
        let file = dir.join(FILE_NAME);
        let invalid = |cause| {
            let help = t::patch::manifest_help();
            Finding::error(Code::ManifestInvalid, describe(cause), help).in_file(&file)
        };
        let read = disk::optional(disk::read(&file, layer::MAX_BYTES));
        let Some(bytes) = read.map_err(|cause| invalid(t::files::unreadable(cause)))? else {
            return Ok(Self::default());
        };
        let text = String::from_utf8_lossy(&bytes);
        let json: Value = serde_json::from_str(&text).map_err(|cause| {
            let reason = if text.starts_with('\u{feff}') {
                t::patch::manifest_bom()
            } else {
                t::patch::manifest_syntax(&cause)
            };
            let (line, column) = (cause.line(), cause.column().max(1));
            invalid(reason).at(&file, Position { line, column })
        })?;
        if !has_expected_shape(&json) {
            return Err(invalid(t::patch::manifest_shape()).into());
        }
        Ok(Self {
            version: json["version"].as_str().unwrap_or_default().into(),
            bundles: strings(&json["dsh"]["profile"]["bundles"]),
            patches: strings(&json["dsh"]["bundle"]["patch"]),
            json,
        })
    }

    /// The DSH 0.1.5 wheel writes stub manifests for the packages inside its executable.
    pub fn is_stub(&self) -> bool {
        self.json["dsh"].get("moduleFallback").is_some()
    }

    pub fn depends_on(&self, package: &str) -> bool {
        self.json["dependencies"].get(package).is_some()
    }

    pub fn dependency(&self, package: &str) -> Option<&str> {
        self.json["dependencies"][package].as_str()
    }

    pub fn without(&self, packages: &[&str]) -> Self {
        let mut manifest = self.clone();
        let is_kept = |name: &String| !packages.contains(&name.as_str());
        manifest.bundles.retain(is_kept);
        if let Some(Value::Object(dependencies)) = manifest.json.get_mut("dependencies") {
            dependencies.retain(|name, _| is_kept(name));
        }
        if let Some(bundles) = manifest.json.pointer_mut("/dsh/profile/bundles") {
            *bundles = manifest.bundles.clone().into();
        }
        manifest
    }

    /// Adds the bundle and a dependency on it. A bundle that is already listed keeps its position.
    pub fn with_bundle(mut self, package: &str, specifier: &str) -> Self {
        if !self.bundles.iter().any(|name| name == package) {
            self.bundles.push(package.into());
        }
        self.json["dependencies"][package] = specifier.into();
        self.json["dsh"]["profile"]["bundles"] = self.bundles.clone().into();
        self
    }

    /// Uses the same formatting as the host.
    pub fn to_bytes(&self) -> Vec<u8> {
        format!("{:#}\n", self.json).into_bytes()
    }
}

/// Each part that this module reads or edits must have the expected type, or be absent.
fn has_expected_shape(json: &Value) -> bool {
    let sections = [&json["dependencies"], &json["dsh"], &json["dsh"]["profile"]];
    let bundles = &json["dsh"]["profile"]["bundles"];
    let is_list_of_names = bundles
        .as_array()
        .is_some_and(|names| names.iter().all(Value::is_string));
    json.is_object()
        && sections
            .iter()
            .all(|section| section.is_null() || section.is_object())
        && (bundles.is_null() || is_list_of_names)
}

/// Accepts one string or a list of strings.
fn strings(value: &Value) -> Vec<String> {
    let items = value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice);
    items
        .iter()
        .filter_map(Value::as_str)
        .map(String::from)
        .collect()
}

/// Looks where the host does: among its own packages, which it links beside the profiles, then up
/// from the profile.
pub fn find_package(profile_dir: &Path, name: &str) -> Option<PathBuf> {
    let places = profile_dir
        .parent()
        .into_iter()
        .chain(profile_dir.ancestors());
    places
        .map(|dir| dir.join("node_modules").join(name))
        .find(|package| package.join(FILE_NAME).exists())
}
