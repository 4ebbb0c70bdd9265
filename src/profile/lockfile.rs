//! Keeps a profile's `pnpm-lock.yaml` in step with the dependencies that `install` changes.
//!
//! pnpm rejects a stale lock file when it may not update it: in CI, and when the host rolls back a
//! failed add.

use std::path::Path;

use serde_json::{Value, json};

use super::manifest::Manifest;
use super::names::PACKAGE;
use crate::error::Result;
use crate::storage::change::{self, Change};
use crate::yaml::change::Edit;
use crate::yaml::path::Step;
use crate::yaml::tree::Document;

/// Returns the change that copies the plugin's entry from the manifest and drops `removed`. A lock
/// file of an unknown shape is left for pnpm to update.
pub fn plan(profile_dir: &Path, manifest: &Manifest, removed: &[&str]) -> Result<Option<Change>> {
    let file = profile_dir.join("pnpm-lock.yaml");
    let Some(before) = change::current(&file)? else {
        return Ok(None);
    };
    let after = edit(&before, manifest, removed);
    Ok(after.map(|after| Change::rewriting(&file, Some(before), after.text.into())))
}

/// Returns `None` if the shape is unknown or nothing needs to change.
fn edit(bytes: &[u8], manifest: &Manifest, removed: &[&str]) -> Option<Document> {
    let document = Document::parse(str::from_utf8(bytes).ok()?).ok()?;
    let importers = [Step::Key("importers".into())];
    let before = document.get(&importers)?.get(".")?.as_object()?;
    let mut dependencies = before
        .get("dependencies")
        .and_then(Value::as_object)
        .cloned()
        .unwrap_or_default();
    dependencies.retain(|name, _| !removed.contains(&name.as_str()));
    if let Some(specifier) = manifest.dependency(PACKAGE) {
        dependencies.insert(
            PACKAGE.into(),
            json!({"specifier": specifier, "version": specifier}),
        );
    }
    let mut after = before.clone();
    if dependencies.is_empty() {
        after.shift_remove("dependencies");
    } else {
        after.insert("dependencies".into(), dependencies.into());
    }
    if after == *before {
        return None;
    }
    document
        .edited(&importers, Edit::Set(".", &after.into()))
        .ok()
}
