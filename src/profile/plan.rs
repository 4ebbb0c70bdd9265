//! Works out the edit that gives one setting a value, or why there is none.

use serde_json::{Map, Value, json};

use super::compose::{Composition, Origin, Row};
use super::layer::{Layer, Level, MAX_BYTES};
use super::loaded::Profile;
use super::names::ROW_ID;
use crate::core::settings::SettingKey;
use crate::error::{Error, Result};
use crate::storage::change::Change;
use crate::system::source;
use crate::text::t;
use crate::yaml::change::Edit;
use crate::yaml::edit::EditError;
use crate::yaml::path::{Step, with_key};
use crate::yaml::tree::Document;
use crate::yaml::value::expression;

impl Profile {
    /// `None` as the value removes the key. `None` as the result means that nothing needs writing.
    pub fn plan(&self, level: &Level, key: SettingKey, value: Option<&Value>) -> Result<Option<Change>> {
        let row = self.editable_row()?;
        let target = self.layer_index(level)?;
        let layer = &self.layers[target];
        let written = row.config.get(key.name());
        if expression(&row.config).is_some() || written.is_some_and(|written| expression(written).is_some()) {
            let file = row.config_origin.as_ref().map_or(&layer.file, |origin| &self.layers[origin.layer].file);
            return Err(Error::refused(t::is_expression(key.name(), file), t::edit_by_hand()));
        }
        // What stands there was meant as something else, and replacing it would lose that.
        let holds_rows = |value: &Value| {
            value.get("id").is_some() || value.as_array().is_some_and(|items| items.iter().any(Value::is_object))
        };
        let misplaced = written.is_some_and(holds_rows) || !(row.config.is_object() || row.config.is_null());
        if let Some(origin) = row.config_origin.as_ref().filter(|_| misplaced) {
            let layer = &self.layers[origin.layer];
            return Err(Error::refused(
                t::config_garbled(&layer.file, layer.document.position(&with_key(&origin.path, "config")).line),
                t::beside_config_help(),
            ));
        }
        let in_effect = match value {
            Some(value) => written.map_or_else(|| key.default_value() == *value, |written| written == value),
            None => written.is_none(),
        };
        if in_effect {
            return Ok(None);
        }
        if let Some(origin) = row.config_origin.as_ref().filter(|origin| origin.layer > target) {
            let higher = &self.layers[origin.layer];
            let help = if higher.level == Level::Home { t::use_home_layer() } else { t::edit_by_hand() };
            return Err(Error::refused(t::would_be_hidden(&higher.file), help));
        }
        if *level == Level::Home && !row.applied.iter().any(|origin| origin.layer == target) {
            return Err(Error::refused(t::no_home_row(&layer.file), t::no_home_row_help()));
        }

        let mut config = row.config.as_object().cloned().unwrap_or_default();
        match value {
            Some(value) => drop(config.insert(key.name().into(), value.clone())),
            None => drop(config.shift_remove(key.name())),
        }
        let document =
            match row.config_origin.as_ref().filter(|origin| origin.layer == target && row.config.is_object()) {
                Some(origin) => {
                    let edit = value.map_or(Edit::Remove(key.name()), |value| Edit::Set(key.name(), value));
                    layer.edited(&with_key(&origin.path, "config"), edit)?
                }
                None => self.with_config(target, row, &config)?,
            };
        self.verify(target, &document, &config)?;
        layer.change_to(&document).map(Some)
    }

    fn editable_row(&self) -> Result<&Row> {
        let mendable = |layer: &&Layer| layer.level == Level::Profile;
        let blank = self.layers.iter().filter(|layer| !mendable(layer)).find_map(Layer::blank);
        if let Some(finding) = self.broken.first().cloned().or(blank).or_else(|| self.fatal_duplicate()) {
            return Err(finding.into());
        }
        self.composition
            .row
            .as_ref()
            .ok_or_else(|| Error::refused(t::plugin_missing(&self.name), t::run(self.command("install"))))
    }

    pub(super) fn layer_index(&self, level: &Level) -> Result<usize> {
        self.layers
            .iter()
            .position(|layer| layer.level == *level)
            .ok_or_else(|| t::cannot_verify(self.patch_file()).into())
    }

    /// The layer with the whole of `config`, which replaces that of every row before it.
    pub(super) fn with_config(&self, target: usize, row: &Row, config: &Map<String, Value>) -> Result<Document> {
        let (layer, config) = (&self.layers[target], Value::from(config.clone()));
        let is_free = |origin: &&Origin| {
            origin.layer == target && layer.document.get(&origin.path).is_some_and(|row| row["config"].is_null())
        };
        let last = row.applied.iter().rfind(|origin| origin.layer <= target);
        match last.filter(is_free).and_then(|origin| layer.edited(&origin.path, Edit::Set("config", &config)).ok()) {
            Some(document) => Ok(document),
            None => layer.edited(&[], Edit::Push(&json!({"id": ROW_ID, "config": config}))),
        }
    }

    /// Composes all layers again, to see that the host will end up with exactly `config`.
    pub(super) fn verify(&self, target: usize, document: &Document, config: &Map<String, Value>) -> Result<()> {
        let mut layers = self.layers.clone();
        layers[target].document = document.clone();
        match Composition::new(&layers).row {
            Some(row) if row.config.as_object().map_or(config.is_empty(), |composed| composed == config) => Ok(()),
            _ => Err(Error::refused(t::cannot_verify(&layers[target].file), t::edit_by_hand())),
        }
    }
}

impl Layer {
    pub(super) fn edited(&self, path: &[Step], edit: Edit) -> Result<Document> {
        self.document.edited(path, edit).map_err(|refusal| match refusal {
            EditError::Shared => Error::refused(
                t::shared_by_alias(&self.file, self.document.position(path).line),
                t::shared_by_alias_help(),
            ),
            EditError::Unverified if source::newline_of(&self.document.text) == "\r" => {
                Error::refused(t::placed(&self.file, t::cr_line_ends()), t::cr_line_ends_help())
            }
            EditError::Unverified => Error::refused(t::cannot_verify(&self.file), t::edit_by_hand()),
        })
    }

    pub(super) fn change_to(&self, document: &Document) -> Result<Change> {
        if self.bytes.as_ref().is_some_and(|bytes| bytes != self.document.text.as_bytes()) {
            return Err(Error::refused(t::placed(&self.file, t::not_utf8()), t::save_as_utf8()));
        }
        if document.text.len() as u64 > MAX_BYTES {
            return Err(Error::refused(t::patch_too_large(&self.file), t::patch_unreadable_help()));
        }
        let change = Change {
            file: self.file.clone(),
            before: self.bytes.clone(),
            after: Some(document.text.clone().into_bytes()),
        };
        change.check_writable()?;
        Ok(change)
    }
}
