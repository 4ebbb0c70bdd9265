//! Works out the edit that gives one setting a value, or why there is none.

use serde_json::{Map, Value, json};

use super::compose::{Composition, Origin, Row};
use super::layer::{Level, MAX_BYTES, PatchLayer};
use super::loaded::Profile;
use super::names::ROW_ID;
use crate::core::settings::SettingKey;
use crate::error::{Error, Result};
use crate::storage::change::{self, Change};
use crate::storage::journal::{self, Version};
use crate::system::source;
use crate::text::t;
use crate::yaml::change::Edit;
use crate::yaml::edit::EditError;
use crate::yaml::path::{Step, with_key};
use crate::yaml::tree::Document;
use crate::yaml::value::expression;

impl Profile {
    /// A `value` of `None` removes the key. Returns `None` if nothing needs to be written.
    pub fn plan(
        &self,
        level: &Level,
        key: SettingKey,
        value: Option<&Value>,
    ) -> Result<Option<Change>> {
        // Settings remain after `uninstall`, so it must be possible to remove them then.
        if value.is_none() && self.exists() {
            return self.as_if_installed().plan_edit(level, key, value);
        }
        self.plan_edit(level, key, value)
    }

    fn plan_edit(
        &self,
        level: &Level,
        key: SettingKey,
        value: Option<&Value>,
    ) -> Result<Option<Change>> {
        let row = self.editable_row()?;
        let target = self.layer_index(level)?;
        self.check_config_is_plain(row, key)?;
        let written = row.config.get(key.name());
        let is_in_effect = match (value, written) {
            (Some(value), Some(written)) => value == written,
            (Some(value), None) => *value == key.default_value(),
            (None, written) => written.is_none(),
        };
        if is_in_effect {
            return Ok(None);
        }
        self.check_takes_effect(row, target)?;
        if *level == Level::Home {
            self.check_other_profiles_unchanged(key)?;
        }

        let mut config = self.config_map();
        let edit = match value {
            Some(value) => {
                config.insert(key.name().into(), value.clone());
                Edit::Set(key.name(), value)
            }
            None => {
                config.shift_remove(key.name());
                Edit::Remove(key.name())
            }
        };
        let layer = &self.layers[target];
        // A value in the home's patch is meant for every profile, so it must be written there.
        if (value.is_none() || *level == Level::Profile)
            && let Some(change) = self.return_to_earlier(target, &config)
        {
            return Ok(Some(change));
        }
        let document = match &row.config_origin {
            Some(origin) if origin.layer == target && row.config.is_object() => {
                let edited = layer.edited(&with_key(&origin.path, "config"), edit)?;
                self.without_empty_config(origin, edited, &config)
            }
            _ => self.with_config(target, row, &config)?,
        };
        self.verify(target, &document, &config)?;
        layer.change_to(&document).map(Some)
    }

    /// Restores the exact bytes of an earlier version of the file that produced this config, if
    /// only `set` and `unset` have changed the file since.
    fn return_to_earlier(&self, target: usize, config: &Map<String, Value>) -> Option<Change> {
        let layer = &self.layers[target];
        let (file, bytes) = (&layer.file, &layer.bytes);
        let gives_config = |version: &Version| {
            let earlier =
                PatchLayer::parse(layer.level.clone(), file.clone(), version.bytes.clone());
            earlier.is_ok_and(|it| {
                it.blank().is_none() && self.verify(target, &it.document, config).is_ok()
            })
        };
        let earlier = journal::versions(&self.home.store(), file, bytes.as_deref()?)
            .take_while(|version| version.leads_to_now && version.action.setting().is_some())
            .find(gives_config)?;
        // If a write would be refused, so is a deletion. The normal edit then reports why.
        let rewrite = Change::rewriting(file, bytes.clone(), Vec::new());
        rewrite.check_writable().ok()?;
        Some(Change {
            after: earlier.bytes,
            access: change::access_of(file).ok()?,
            ..rewrite
        })
    }

    /// Drops a `config` that has lost its last key, and a row that holds nothing else. Each stays
    /// if it holds a comment, or hides an earlier `config`.
    fn without_empty_config(
        &self,
        row: &Origin,
        document: Document,
        config: &Map<String, Value>,
    ) -> Document {
        if !config.is_empty() {
            return document;
        }
        let mut attempts = Vec::new();
        if let [Step::Index(index)] = row.path[..]
            && self.written(row).as_object().map(Map::len) == Some(2)
        {
            attempts.push(document.edited(&[], Edit::RemoveItem(index)));
        }
        attempts.push(document.edited(&row.path, Edit::Remove("config")));
        attempts
            .into_iter()
            .flatten()
            .find(|attempt| self.verify(row.layer, attempt, config).is_ok())
            .unwrap_or(document)
    }

    fn editable_row(&self) -> Result<&Row> {
        // A blank profile patch is not an error here, because the edit fixes it.
        let blank = self
            .layers
            .iter()
            .filter(|layer| layer.level != Level::Profile)
            .find_map(PatchLayer::blank);
        let broken = self.broken.first().cloned().or(blank);
        if let Some(finding) = broken.or_else(|| self.fatal_duplicate()) {
            return Err(finding.into());
        }
        let not_installed = || {
            Error::refused(
                t::doctor::plugin_missing(&self.name),
                t::common::run(self.command("install")),
            )
        };
        self.row().ok_or_else(not_installed)
    }

    /// Refuses the edit if it would overwrite an expression, or rows that are indented wrongly.
    fn check_config_is_plain(&self, row: &Row, key: SettingKey) -> Result<()> {
        let Some(origin) = &row.config_origin else {
            return Ok(());
        };
        let layer = &self.layers[origin.layer];
        let written = &row.config[key.name()];
        if expression(&row.config).is_some() || expression(written).is_some() {
            return Err(Error::refused(
                t::settings::is_expression(key.name(), &layer.file),
                t::common::edit_by_hand(),
            ));
        }
        // A row that is indented too far becomes the value of the key above it.
        let is_list_of_rows = written
            .as_array()
            .is_some_and(|items| items.iter().any(Value::is_object));
        let holds_rows = written.get("id").is_some() || is_list_of_rows;
        if holds_rows || !(row.config.is_object() || row.config.is_null()) {
            let line = layer.line_of(&with_key(&origin.path, "config"));
            return Err(Error::refused(
                t::settings::config_malformed(&layer.file, line),
                t::settings::beside_config_help(),
            ));
        }
        Ok(())
    }

    /// Refuses an edit that a higher layer would hide, and one that would reach every profile
    /// unasked.
    fn check_takes_effect(&self, row: &Row, target: usize) -> Result<()> {
        if let Some(origin) = &row.config_origin
            && origin.layer > target
        {
            let higher = &self.layers[origin.layer];
            let help = if higher.level == Level::Home {
                t::settings::use_home_layer()
            } else {
                t::common::edit_by_hand()
            };
            return Err(Error::refused(
                t::settings::would_be_hidden(&higher.file),
                help,
            ));
        }
        let layer = &self.layers[target];
        if layer.level == Level::Home && !row.applied.iter().any(|origin| origin.layer == target) {
            return Err(Error::refused(
                t::settings::no_home_row(&layer.file),
                t::settings::no_home_row_help(),
            ));
        }
        Ok(())
    }

    /// The first `config` in the home's row is a copy of this profile's config, and it would
    /// replace the config of every other profile.
    fn check_other_profiles_unchanged(&self, key: SettingKey) -> Result<()> {
        let other_keys = |profile: &Self| {
            let mut config = profile.config_map();
            config.remove(key.name());
            config
        };
        let mut others = self.others_under_home_row();
        match others.find(|other| other_keys(other) != other_keys(self)) {
            Some(other) => Err(Error::refused(
                t::settings::would_replace_settings(other.name, &self.name),
                t::settings::would_replace_settings_help(),
            )),
            None => Ok(()),
        }
    }

    fn others_under_home_row(&self) -> impl Iterator<Item = Self> {
        let others = self.others().map(|other| other.as_if_installed());
        others.filter(|other| {
            let mut applied = other.composition.row.iter().flat_map(|row| &row.applied);
            applied.any(|origin| other.layers[origin.layer].level == Level::Home)
        })
    }

    pub fn layer_index(&self, level: &Level) -> Result<usize> {
        self.layers
            .iter()
            .position(|layer| layer.level == *level)
            .ok_or_else(|| t::settings::cannot_verify(self.patch_file()).into())
    }

    /// Returns the layer with all of `config`, since it replaces the config of every earlier row.
    pub(super) fn with_config(
        &self,
        target: usize,
        row: &Row,
        config: &Map<String, Value>,
    ) -> Result<Document> {
        let (layer, config) = (&self.layers[target], Value::from(config.clone()));
        // Reuse an existing row that has no config, to avoid adding a second row.
        if let Some(last) = row.applied.iter().rfind(|origin| origin.layer <= target)
            && last.layer == target
            && self.written(last)["config"].is_null()
            && let Ok(document) = layer.edited(&last.path, Edit::Set("config", &config))
        {
            return Ok(document);
        }
        layer.edited(&[], Edit::Push(&json!({"id": ROW_ID, "config": config})))
    }

    /// Composes all layers again, to check that the host will end up with exactly `config`. For the
    /// home's patch, the other profiles must get it too, or their own settings would apply again.
    pub(super) fn verify(
        &self,
        target: usize,
        document: &Document,
        config: &Map<String, Value>,
    ) -> Result<()> {
        let level = &self.layers[target].level;
        let ends_up_with_config = |profile: &Self| {
            let mut layers = profile.layers.clone();
            for layer in layers.iter_mut().filter(|layer| layer.level == *level) {
                layer.document = document.clone();
            }
            Composition::new(&layers).row.is_some_and(|row| {
                // An unreadable patch may have a config, which matters unless this layer hides it.
                let hides = |origin: Origin| layers[origin.layer].level == *level;
                let is_known = profile.broken.is_empty() || row.config_origin.is_some_and(hides);
                is_known
                    && match row.config {
                        Value::Object(composed) => composed == *config,
                        other => other.is_null() && config.is_empty(),
                    }
            })
        };
        let others = (*level == Level::Home).then(|| self.others_under_home_row());
        let mut others = others.into_iter().flatten();
        if ends_up_with_config(self) && others.all(|other| ends_up_with_config(&other)) {
            return Ok(());
        }
        Err(self.layers[target].cannot_verify())
    }
}

impl PatchLayer {
    pub(super) fn edited(&self, path: &[Step], edit: Edit) -> Result<Document> {
        match self.document.edited(path, edit) {
            Ok(document) => Ok(document),
            Err(EditError::Shared) => Err(Error::refused(
                t::settings::shared_by_alias(&self.file, self.line_of(path)),
                t::settings::shared_by_alias_help(),
            )),
            Err(_) if source::newline_of(&self.document.text) == "\r" => Err(Error::refused(
                t::common::placed(&self.file, t::settings::cr_line_ends()),
                t::settings::cr_line_ends_help(),
            )),
            Err(EditError::Unverified) => Err(self.cannot_verify()),
        }
    }

    fn cannot_verify(&self) -> Error {
        let message = t::settings::cannot_verify(&self.file);
        Error::refused(message, t::common::edit_by_hand())
    }

    pub(super) fn change_to(&self, document: &Document) -> Result<Change> {
        if self
            .bytes
            .as_ref()
            .is_some_and(|bytes| bytes != self.document.text.as_bytes())
        {
            return Err(Error::refused(
                t::common::placed(&self.file, t::files::not_utf8()),
                t::files::save_as_utf8(),
            ));
        }
        if document.text.len() as u64 > MAX_BYTES {
            return Err(Error::refused(
                t::patch::patch_too_large(&self.file),
                t::patch::patch_unreadable_help(),
            ));
        }
        let after = document.text.clone().into_bytes();
        let change = Change::rewriting(&self.file, self.bytes.clone(), after);
        change.check_writable()?;
        Ok(change)
    }
}
