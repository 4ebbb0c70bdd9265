//! Applies the layers as the host does, remembering where each field came from.

use std::collections::HashMap;

use serde_json::Value;

use super::layer::PatchLayer;
use super::names::{OTHER_PACKAGES, PACKAGE, ROW_ID};
use crate::core::suggest::nearest;
use crate::yaml::path::Step;
use crate::yaml::value::is_truthy;

/// Where a row is written: the index of its layer, and its path in that layer.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub layer: usize,
    pub path: Vec<Step>,
}

impl Origin {
    pub fn at_top(layer: usize, index: usize) -> Self {
        let path = vec![Step::Index(index)];
        Self { layer, path }
    }
}

/// The plugin's row after all layers.
#[derive(Clone, Debug)]
pub struct Row {
    pub name: String,
    pub config: Value,
    /// The rows that were applied to this one, in order, starting with the one that inserted it.
    pub applied: Vec<Origin>,
    /// The row whose `config` is in effect. A later `config` replaces an earlier one completely.
    pub config_origin: Option<Origin>,
    /// The row whose truthy `disabled` field applies to this row, or to a group that contains it.
    pub disabled: Option<Origin>,
}

/// An id that is inserted twice.
#[derive(Clone, Debug)]
pub struct Duplicate {
    pub id: String,
    pub first: Origin,
    pub second: Origin,
}

#[derive(Clone, Debug, Default)]
pub struct Composition {
    pub row: Option<Row>,
    /// Rows for the plugin that the host skips.
    pub skipped: Vec<Origin>,
    pub duplicates: Vec<Duplicate>,
    /// The `name` of every row that is not disabled.
    pub enabled: Vec<String>,
}

impl Row {
    pub fn inserted_at(&self) -> &Origin {
        &self.applied[0]
    }
}

impl Composition {
    pub fn new(layers: &[PatchLayer]) -> Self {
        let mut tree = Tree::default();
        for (layer, file) in layers.iter().enumerate() {
            for (index, patch) in file.rows().iter().enumerate() {
                tree.apply(patch, Origin::at_top(layer, index));
            }
        }
        let mut composition = Self {
            skipped: std::mem::take(&mut tree.skipped),
            ..Self::default()
        };
        composition.collect(&tree, &tree.top, None);
        composition
    }

    /// Walks one group's rows. `outer` is the row that disables the group itself.
    fn collect(&mut self, tree: &Tree, siblings: &[usize], outer: Option<&Origin>) {
        let mut seen: HashMap<&str, &Origin> = HashMap::new();
        for node in siblings.iter().map(|&index| &tree.nodes[index]) {
            let disabled = node.disabled.as_ref().or(outer);
            let name = node.inserted["name"].as_str().unwrap_or_default();
            if disabled.is_none() {
                self.enabled.push(name.into());
            }
            let id = node.inserted["id"].as_str().unwrap_or_default();
            let inserted_at = &node.applied[0];
            let mut first = seen
                .insert(id, inserted_at)
                .filter(|_| !id.is_empty())
                .cloned();
            if id == ROW_ID {
                // Other ids must be unique only within their group, but the plugin's id must be
                // unique everywhere.
                first = first.or(self.row.as_ref().map(|row| row.inserted_at().clone()));
                let (config, config_origin) = node.config.clone().unzip();
                self.row = Some(Row {
                    name: name.into(),
                    config: config.cloned().unwrap_or_default(),
                    applied: node.applied.clone(),
                    config_origin,
                    disabled: disabled.cloned(),
                });
            }
            if let Some(first) = first {
                self.duplicates.push(Duplicate {
                    id: id.into(),
                    first,
                    second: inserted_at.clone(),
                });
            }
            self.collect(tree, &node.children, disabled);
        }
    }
}

/// Any row, while the layers are being applied.
#[derive(Default)]
struct RowNode<'a> {
    /// The row as it was inserted. No patch can change its `id` or `name`.
    inserted: &'a Value,
    is_group: bool,
    config: Option<(&'a Value, Origin)>,
    disabled: Option<Origin>,
    applied: Vec<Origin>,
    /// A group's rows, as indexes into the tree's nodes.
    children: Vec<usize>,
}

impl<'a> RowNode<'a> {
    /// Each field that `row` has replaces the earlier one.
    fn apply(&mut self, row: &'a Value, origin: &Origin) {
        if let Some(group) = row.get("group") {
            self.is_group = is_truthy(group);
        }
        if let Some(config) = row.get("config") {
            self.config = Some((config, origin.clone()));
        }
        if let Some(disabled) = row.get("disabled") {
            self.disabled = is_truthy(disabled).then(|| origin.clone());
        }
        self.applied.push(origin.clone());
    }
}

#[derive(Default)]
struct Tree<'a> {
    nodes: Vec<RowNode<'a>>,
    /// The rows that are in no group.
    top: Vec<usize>,
    by_id: HashMap<&'a Value, usize>,
    skipped: Vec<Origin>,
}

impl<'a> Tree<'a> {
    fn apply(&mut self, patch: &'a Value, origin: Origin) {
        let target = self.by_id.get(&patch["id"]).copied();
        if is_truthy(&patch["insert"]) {
            return self.insert(patch, target, &origin);
        }
        let name = &patch["name"];
        match target {
            Some(target) if !is_truthy(name) || *name == self.nodes[target].inserted["name"] => {
                // The host does not index a group's new rows, so later patches miss them.
                self.update(target, patch, &origin, false);
            }
            _ if is_meant_for_plugin(patch) => self.skipped.push(origin),
            _ => {}
        }
    }

    /// If the patch has an id, its rows go into that group, or are dropped if there is none.
    fn insert(&mut self, patch: &'a Value, target: Option<usize>, origin: &Origin) {
        match target {
            Some(group) if self.nodes[group].is_group => {
                let rows = self.add(patch, "insert", origin, true);
                self.nodes[group].children.extend(rows);
            }
            _ if is_truthy(&patch["id"]) => {}
            _ => {
                let rows = self.add(patch, "insert", origin, true);
                self.top.extend(rows);
            }
        }
    }

    /// `indexed` applies to the rows of a group's `config`.
    fn update(&mut self, target: usize, patch: &'a Value, origin: &Origin, indexed: bool) {
        self.nodes[target].apply(patch, origin);
        if self.nodes[target].is_group && patch.get("config").is_some() {
            self.nodes[target].children = self.add(patch, "config", origin, indexed);
        }
    }

    /// Adds the rows that `parent` has under `field`. With `indexed`, later patches can find them
    /// by id.
    fn add(&mut self, parent: &'a Value, field: &str, above: &Origin, indexed: bool) -> Vec<usize> {
        let mut added = Vec::new();
        for (index, row) in parent[field].as_array().into_iter().flatten().enumerate() {
            let mut origin = above.clone();
            origin
                .path
                .extend([Step::Key(field.into()), Step::Index(index)]);
            let at = self.nodes.len();
            self.nodes.push(RowNode {
                inserted: row,
                ..RowNode::default()
            });
            if indexed && is_truthy(&row["id"]) {
                self.by_id.insert(&row["id"], at);
            }
            self.update(at, row, &origin, indexed);
            added.push(at);
        }
        added
    }
}

/// Also true for a row with a misspelt id, or with the package's name instead of an id.
fn is_meant_for_plugin(patch: &Value) -> bool {
    let id = patch["id"]
        .as_str()
        .or(patch["name"].as_str())
        .unwrap_or_default();
    !nearest(id, [ROW_ID, PACKAGE].into_iter().chain(OTHER_PACKAGES)).is_empty()
}
