//! Applies the layers as the host does, remembering where each field came from.

use std::collections::HashMap;

use serde_json::Value;

use super::layer::PatchLayer;
use super::names::{OTHER_PACKAGES, PACKAGE, ROW_ID};
use crate::core::suggest::nearest;
use crate::yaml::path::{Step, with_index, with_key};
use crate::yaml::value::is_truthy;

/// Where a row is written: the index of its layer, and its path in that layer.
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
    /// The rows that were applied to this one, in order, starting with the one that inserted it.
    pub applied: Vec<Origin>,
    /// The row whose `config` is in effect. A later `config` replaces an earlier one completely.
    pub config_origin: Option<Origin>,
    /// The `disabled` field of the row, or of a group that contains it.
    pub disabled: Option<Disabled>,
}

/// A `disabled` field whose value is truthy.
#[derive(Clone, Debug)]
pub struct Disabled {
    pub origin: Origin,
    pub value: Value,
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
                tree.apply(
                    patch,
                    Origin {
                        layer,
                        path: vec![Step::Index(index)],
                    },
                );
            }
        }
        let mut composition = Self {
            skipped: std::mem::take(&mut tree.skipped),
            ..Self::default()
        };
        composition.collect(&tree, &tree.top, None);
        composition
    }

    /// Walks one group's rows. `outer` is the `disabled` field that applies to the group itself.
    fn collect(&mut self, tree: &Tree, siblings: &[usize], outer: Option<&Disabled>) {
        let mut seen: HashMap<&str, &Origin> = HashMap::new();
        for node in siblings.iter().map(|&index| &tree.nodes[index]) {
            let disabled = node.disabled().or_else(|| outer.cloned());
            let name = node.get("name").as_str().unwrap_or_default();
            if disabled.is_none() {
                self.enabled.push(name.into());
            }
            let id = node.get("id").as_str().unwrap_or_default();
            let inserted_at = &node.applied[0];
            let mut first = if id.is_empty() {
                None
            } else {
                seen.insert(id, inserted_at).cloned()
            };
            if id == ROW_ID {
                // Other ids must be unique only within their group, but the plugin's id must be
                // unique everywhere.
                first = first.or(self.row.as_ref().map(|row| row.inserted_at().clone()));
                self.row = Some(Row {
                    name: name.into(),
                    config: node.get("config").clone(),
                    applied: node.applied.clone(),
                    config_origin: node.fields.get("config").map(|field| field.origin.clone()),
                    disabled: disabled.clone(),
                });
            }
            if let Some(first) = first {
                self.duplicates.push(Duplicate {
                    id: id.into(),
                    first,
                    second: inserted_at.clone(),
                });
            }
            self.collect(tree, &node.children, disabled.as_ref());
        }
    }
}

/// Any row, while the layers are being applied.
struct RowNode<'a> {
    fields: HashMap<&'a str, Written<'a>>,
    applied: Vec<Origin>,
    /// A group's rows, as indexes into the tree's nodes.
    children: Vec<usize>,
}

struct Written<'a> {
    value: &'a Value,
    origin: Origin,
}

impl<'a> RowNode<'a> {
    fn get(&self, field: &str) -> &'a Value {
        self.fields
            .get(field)
            .map_or(&Value::Null, |written| written.value)
    }

    fn is_group(&self) -> bool {
        is_truthy(self.get("group"))
    }

    fn disabled(&self) -> Option<Disabled> {
        let Written { value, origin } = self.fields.get("disabled")?;
        is_truthy(value).then(|| Disabled {
            origin: origin.clone(),
            value: (*value).clone(),
        })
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
            Some(target) if !is_truthy(name) || name == self.nodes[target].get("name") => {
                self.update(target, patch, origin);
            }
            _ if is_meant_for_plugin(patch) => self.skipped.push(origin),
            _ => {}
        }
    }

    /// If the patch has an id, its rows go into that group, or are dropped if there is none.
    fn insert(&mut self, patch: &'a Value, target: Option<usize>, origin: &Origin) {
        match target {
            Some(group) if self.nodes[group].is_group() => {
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

    fn update(&mut self, target: usize, patch: &'a Value, origin: Origin) {
        for (field, written) in fields_of(patch, &origin) {
            if !matches!(field, "id" | "insert" | "name") {
                self.nodes[target].fields.insert(field, written);
            }
        }
        if self.nodes[target].is_group() && patch.get("config").is_some() {
            // The host does not index a group's new rows, so later patches miss them.
            self.nodes[target].children = self.add(patch, "config", &origin, false);
        }
        self.nodes[target].applied.push(origin);
    }

    /// Adds the rows that `parent` has under `field`. With `indexed`, later patches can find them
    /// by id.
    fn add(
        &mut self,
        parent: &'a Value,
        field: &str,
        parent_origin: &Origin,
        indexed: bool,
    ) -> Vec<usize> {
        let mut added = Vec::new();
        for (index, row) in parent[field].as_array().into_iter().flatten().enumerate() {
            let path = with_index(&with_key(&parent_origin.path, field), index);
            let origin = Origin {
                layer: parent_origin.layer,
                path,
            };
            let at = self.nodes.len();
            let fields = fields_of(row, &origin);
            self.nodes.push(RowNode {
                fields,
                applied: vec![origin.clone()],
                children: Vec::new(),
            });
            if indexed && is_truthy(&row["id"]) {
                self.by_id.insert(&row["id"], at);
            }
            if self.nodes[at].is_group() {
                self.nodes[at].children = self.add(row, "config", &origin, indexed);
            }
            added.push(at);
        }
        added
    }
}

fn fields_of<'a>(row: &'a Value, origin: &Origin) -> HashMap<&'a str, Written<'a>> {
    let fields = row.as_object().into_iter().flatten();
    fields
        .map(|(field, value)| {
            (
                field.as_str(),
                Written {
                    value,
                    origin: origin.clone(),
                },
            )
        })
        .collect()
}

/// Also true for a row with a misspelt id, or with the package's name instead of an id.
fn is_meant_for_plugin(patch: &Value) -> bool {
    let id = patch["id"]
        .as_str()
        .or(patch["name"].as_str())
        .unwrap_or_default();
    !nearest(id, [ROW_ID, PACKAGE].into_iter().chain(OTHER_PACKAGES)).is_empty()
}
