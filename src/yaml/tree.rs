//! A parsed YAML document: its value, and a tree of source positions.

use std::collections::HashSet;
use std::ops::Range;

use granit_parser::ScalarStyle;
use serde_json::Value;

use super::path::Step;
use crate::system::source::{self, Position};

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub text: String,
    pub value: Value,
    /// `None` for a file without a document, such as one that has only comments.
    pub(super) root: Option<Node>,
    pub(super) comments: Vec<Range<usize>>,
    /// The anchors that some alias uses.
    pub(super) aliased: HashSet<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub kind: Kind,
    /// The range from the node's tag to its last character.
    pub span: Range<usize>,
    /// The id of the node's anchor, or 0 if it has none.
    pub anchor: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Scalar(ScalarStyle),
    Alias,
    List { items: Vec<Node>, flow: bool },
    Map { pairs: Vec<Pair>, flow: bool },
}

#[derive(Clone, Debug)]
pub(super) struct Pair {
    pub name: String,
    pub key: Range<usize>,
    pub value: Node,
}

impl Node {
    pub fn pair(&self, key: &str) -> Option<&Pair> {
        match &self.kind {
            Kind::Map { pairs, .. } => pairs.iter().find(|pair| pair.name == key),
            _ => None,
        }
    }

    pub fn child(&self, step: &Step) -> Option<&Self> {
        match (&self.kind, step) {
            (Kind::List { items, .. }, Step::Index(index)) => items.get(*index),
            (_, Step::Key(key)) => self.pair(key).map(|pair| &pair.value),
            _ => None,
        }
    }
}

impl Document {
    pub fn is_blank(&self) -> bool {
        self.root.as_ref().is_none_or(|root| root.span.is_empty())
    }

    pub fn get(&self, path: &[Step]) -> Option<&Value> {
        path.iter().try_fold(&self.value, |value, step| match step {
            Step::Index(index) => value.get(index),
            Step::Key(key) => value.get(key),
        })
    }

    /// Returns the nodes along `path` from the root, stopping at an alias or a missing node.
    pub(super) fn trail(&self, path: &[Step]) -> Vec<&Node> {
        let mut steps = path.iter();
        std::iter::successors(self.root.as_ref(), |node| node.child(steps.next()?)).collect()
    }

    /// Returns the position of the node at `path`, or of its key if it has one.
    pub fn position(&self, path: &[Step]) -> Position {
        let trail = self.trail(path);
        let pair = match path {
            [above @ .., Step::Key(key)] => trail.get(above.len()).and_then(|map| map.pair(key)),
            _ => None,
        };
        let of_node = trail.last().map_or(0, |node| node.span.start);
        source::position(&self.text, pair.map_or(of_node, |pair| pair.key.start))
    }

    /// Returns the text of only the rows with this id, because other rows may contain API keys.
    pub fn rows_with_id(&self, id: &str) -> String {
        let rows = |root| self.rows_in(root, &self.value, id);
        self.root.iter().map(rows).collect()
    }

    fn rows_in(&self, node: &Node, value: &Value, id: &str) -> String {
        match &node.kind {
            Kind::Map { .. } if value["id"] == id => {
                let line = source::line_around(&self.text, node.span.start);
                let mut lead =
                    self.text[line.start..node.span.start].trim_start_matches('\u{feff}');
                if !lead.trim_matches([' ', '-']).is_empty() {
                    lead = "";
                }
                let row = self.text[node.span.clone()].replace("\r\n", "\n");
                format!("{lead}{row}\n")
            }
            Kind::Map { pairs, .. } => (pairs.iter())
                .map(|pair| self.rows_in(&pair.value, &value[&pair.name], id))
                .collect(),
            Kind::List { items, .. } => (items.iter().enumerate())
                .map(|(index, item)| self.rows_in(item, &value[index], id))
                .collect(),
            _ => String::new(),
        }
    }
}

pub(super) fn after_colon(text: &str, key_end: usize) -> Option<usize> {
    let rest = text[key_end..]
        .trim_start_matches([' ', '\t'])
        .strip_prefix(':')?;
    Some(text.len() - rest.len())
}
