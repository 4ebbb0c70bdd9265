//! The path from a document's root to one of its nodes.

/// One step from a collection to a node in it.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Index(usize),
    Key(String),
}

pub fn with_key(path: &[Step], key: &str) -> Vec<Step> {
    [path, &[Step::Key(key.into())]].concat()
}
