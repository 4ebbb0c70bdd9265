//! YAML as the host reads it, with the place of every node, and edits that touch nothing else.

mod edit;
mod emit;
mod parse;
mod scalar;
mod splices;
mod tree;

pub use edit::{Edit, Refusal};
pub use tree::Document;

use serde_json::Value;

/// One step from a collection to a node in it.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Index(usize),
    Key(String),
}

pub fn child(path: &[Step], key: &str) -> Vec<Step> {
    [path, &[Step::Key(key.into())]].concat()
}

pub fn item(path: &[Step], index: usize) -> Vec<Step> {
    [path, &[Step::Index(index)]].concat()
}

const EXPRESSION: &str = "__jsExpr";

/// The source of a `!!js` value. It is never evaluated.
pub fn expression(value: &Value) -> Option<&str> {
    value.get(EXPRESSION)?.as_str()
}

/// JavaScript's idea of true, by which the host reads `disabled: "false"` as disabled.
pub fn is_truthy(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty(),
        _ => true,
    }
}
