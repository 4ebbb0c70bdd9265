//! Applies the layers as the host does, remembering where each field came from.

use std::collections::HashMap;

use serde_json::Value;

use super::layer::Layer;
use super::names::{OTHER_PACKAGES, PACKAGE, ROW_ID};
use crate::core::suggest::nearest;
use crate::yaml::path::{Step, with_index, with_key};
use crate::yaml::value::is_truthy;

/// A row as written: its layer and its path there.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub layer: usize,
    pub path: Vec<Step>,
}

/// The plugin's row after all layers.
#[derive(Clone, Debug)]
pub struct Row {
    pub name: String,
    pub config: Value,
    /// The rows that made it, in order, from the one that inserted it.
    pub applied: Vec<Origin>,
    /// The one whose `config` holds: a later `config` replaces an earlier one whole.
    pub config_origin: Option<Origin>,
    /// The `disabled` of the row or of a group around it, unless it is false.
    pub disabled: Option<(Origin, Value)>,
}

#[derive(Clone, Debug, Default)]
pub struct Composition {
    pub row: Option<Row>,
    /// Rows for the plugin that the host skips.
    pub skipped: Vec<Origin>,
    /// Each id that is inserted twice, with both places.
    pub duplicates: Vec<(String, Origin, Origin)>,
    /// The `name` of every row that is not disabled.
    pub enabled: Vec<String>,
}

struct Entry<'a> {
    fields: HashMap<&'a str, (&'a Value, Origin)>,
    applied: Vec<Origin>,
    children: Vec<usize>,
}

impl<'a> Entry<'a> {
    fn get(&self, field: &str) -> &'a Value {
        self.fields.get(field).map_or(&Value::Null, |(value, _)| value)
    }

    fn disabled(&self) -> Option<(Origin, Value)> {
        self.fields
            .get("disabled")
            .filter(|(value, _)| is_truthy(value))
            .map(|(value, origin)| (origin.clone(), (*value).clone()))
    }
}

#[derive(Default)]
struct Tree<'a> {
    entries: Vec<Entry<'a>>,
    top: Vec<usize>,
    by_id: HashMap<&'a Value, usize>,
    skipped: Vec<Origin>,
}

impl Composition {
    pub fn new(layers: &[Layer]) -> Self {
        let mut tree = Tree::default();
        for (layer, file) in layers.iter().enumerate() {
            for (index, patch) in file.rows().iter().enumerate() {
                tree.apply(patch, Origin { layer, path: vec![Step::Index(index)] });
            }
        }
        let mut composition = Self { skipped: std::mem::take(&mut tree.skipped), ..Self::default() };
        composition.collect(&tree, &tree.top, None);
        composition
    }

    fn collect(&mut self, tree: &Tree, siblings: &[usize], disabled: Option<&(Origin, Value)>) {
        let mut seen: HashMap<&str, &Origin> = HashMap::new();
        for entry in siblings.iter().map(|&index| &tree.entries[index]) {
            let disabled = entry.disabled().or_else(|| disabled.cloned());
            if disabled.is_none() {
                self.enabled.extend(entry.get("name").as_str().map(String::from));
            }
            if let Some(id) = entry.get("id").as_str().filter(|id| !id.is_empty()) {
                let elsewhere = self.row.as_ref().filter(|_| id == ROW_ID).map(|row| &row.applied[0]);
                if let Some(first) = seen.insert(id, &entry.applied[0]).or(elsewhere) {
                    self.duplicates.push((id.into(), first.clone(), entry.applied[0].clone()));
                }
                if id == ROW_ID {
                    self.row = Some(Row {
                        name: entry.get("name").as_str().unwrap_or_default().into(),
                        config: entry.get("config").clone(),
                        applied: entry.applied.clone(),
                        config_origin: entry.fields.get("config").map(|(_, origin)| origin.clone()),
                        disabled: disabled.clone(),
                    });
                }
            }
            self.collect(tree, &entry.children, disabled.as_ref());
        }
    }
}

/// Also with a misspelt id, or with the package's name in place of one.
fn is_meant_for_plugin(patch: &Value) -> bool {
    let id = patch["id"].as_str().or(patch["name"].as_str()).unwrap_or_default();
    !nearest(id, [ROW_ID, PACKAGE, OTHER_PACKAGES[0]]).is_empty()
}

impl<'a> Tree<'a> {
    fn apply(&mut self, patch: &'a Value, origin: Origin) {
        let (id, name) = (&patch["id"], &patch["name"]);
        let target = self.by_id.get(id).copied();
        if is_truthy(&patch["insert"]) {
            let group = target.filter(|&group| is_truthy(self.entries[group].get("group")));
            if group.is_some() || !is_truthy(id) {
                let rows = self.add(&patch["insert"], &origin, "insert", true);
                group.map_or(&mut self.top, |group| &mut self.entries[group].children).extend(rows);
            }
            return;
        }
        let Some(target) = target.filter(|&target| !is_truthy(name) || name == self.entries[target].get("name")) else {
            return self.skipped.extend(is_meant_for_plugin(patch).then_some(origin));
        };
        for (field, value) in patch
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(field, _)| !matches!(field.as_str(), "id" | "insert" | "name"))
        {
            self.entries[target].fields.insert(field, (value, origin.clone()));
        }
        if is_truthy(self.entries[target].get("group")) && patch.get("config").is_some() {
            // The host does not index a group's new rows, so later patches miss them.
            self.entries[target].children = self.add(&patch["config"], &origin, "config", false);
        }
        self.entries[target].applied.push(origin);
    }

    fn add(&mut self, rows: &'a Value, parent: &Origin, field: &str, indexed: bool) -> Vec<usize> {
        let mut added = Vec::new();
        for (index, row) in rows.as_array().into_iter().flatten().enumerate() {
            let origin = Origin { layer: parent.layer, path: with_index(&with_key(&parent.path, field), index) };
            let fields = row
                .as_object()
                .into_iter()
                .flatten()
                .map(|(field, value)| (field.as_str(), (value, origin.clone())))
                .collect();
            let at = self.entries.len();
            self.entries.push(Entry { fields, applied: vec![origin.clone()], children: Vec::new() });
            if indexed && is_truthy(&row["id"]) {
                self.by_id.insert(&row["id"], at);
            }
            if is_truthy(&row["group"]) {
                self.entries[at].children = self.add(&row["config"], &origin, "config", indexed);
            }
            added.push(at);
        }
        added
    }
}
