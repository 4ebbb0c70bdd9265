//! Locates rows in a profile's layers.

use serde_json::Value;

use super::compose::Origin;
use super::finding::Finding;
use super::loaded::Profile;
use crate::yaml::path::with_key;

impl Profile {
    /// Returns the finding located at a row, or at the value under `keys` in that row.
    pub(super) fn placed(&self, finding: Finding, origin: &Origin, keys: &[&str]) -> Finding {
        let layer = &self.layers[origin.layer];
        let path = keys
            .iter()
            .fold(origin.path.clone(), |path, key| with_key(&path, key));
        finding.at(&layer.file, layer.document.position(&path))
    }

    /// Returns the row's file and line, for a message.
    pub(super) fn place(&self, origin: &Origin) -> String {
        let layer = &self.layers[origin.layer];
        format!("{}:{}", layer.file.display(), layer.line_of(&origin.path))
    }

    pub(super) fn written(&self, origin: &Origin) -> &Value {
        self.layers[origin.layer]
            .document
            .get(&origin.path)
            .unwrap_or(&Value::Null)
    }
}
