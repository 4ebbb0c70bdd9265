//! A parsed YAML document: its value, and a tree of source positions.

use std::collections::HashSet;
use std::ops::Range;

use granit_parser::ScalarStyle;
use serde_json::Value;

use super::path::Step;
use crate::system::source::{self, Position};

#[derive(Clone, Debug)]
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
        std::iter::successors(self.root.as_ref(), |node| {
            match (&node.kind, steps.next()?) {
                (Kind::List { items, .. }, Step::Index(index)) => items.get(*index),
                (Kind::Map { pairs, .. }, Step::Key(key)) => pairs
                    .iter()
                    .find(|pair| pair.name == *key)
                    .map(|pair| &pair.value),
                _ => None,
            }
        })
        .collect()
    }

    /// Returns the position of the node at `path`, or of its key if it has one.
    pub fn position(&self, path: &[Step]) -> Position {
        let trail = self.trail(path);
        let key = match (
            trail
                .get(path.len().wrapping_sub(1))
                .map(|parent| &parent.kind),
            path.last(),
        ) {
            (Some(Kind::Map { pairs, .. }), Some(Step::Key(name))) => pairs
                .iter()
                .find(|pair| pair.name == *name)
                .map(|pair| pair.key.start),
            _ => None,
        };
        source::position(
            &self.text,
            key.or(trail.last().map(|node| node.span.start))
                .unwrap_or(0),
        )
    }

    /// Returns the text of only the rows with this id, because other rows may contain API keys.
    pub fn rows_with_id(&self, id: &str) -> String {
        let mut rows = String::new();
        let mut open: Vec<(&Node, &Value)> =
            self.root.iter().map(|root| (root, &self.value)).collect();
        while let Some((node, value)) = open.pop() {
            match &node.kind {
                Kind::Map { .. } if value["id"] == id => {
                    let before = &self.text
                        [source::line_around(&self.text, node.span.start).start..node.span.start];
                    let before = before.trim_start_matches('\u{feff}');
                    let lead = if before.trim_matches([' ', '-']).is_empty() {
                        before
                    } else {
                        ""
                    };
                    rows.push_str(&format!(
                        "{lead}{}\n",
                        self.text[node.span.clone()].replace("\r\n", "\n")
                    ));
                }
                Kind::Map { pairs, .. } => open.extend(
                    pairs
                        .iter()
                        .rev()
                        .map(|pair| (&pair.value, &value[&pair.name])),
                ),
                Kind::List { items, .. } => open.extend(
                    items
                        .iter()
                        .enumerate()
                        .rev()
                        .map(|(index, item)| (item, &value[index])),
                ),
                _ => {}
            }
        }
        rows
    }
}

pub(super) fn after_colon(text: &str, key_end: usize) -> Option<usize> {
    let rest = text[key_end..]
        .trim_start_matches([' ', '\t'])
        .strip_prefix(':')?;
    Some(text.len() - rest.len())
}
