//! YAML as the host reads it, with the place of every node, and edits that touch nothing else.

pub mod change;
pub mod edit;
mod emit;
pub mod parse;
pub mod path;
mod scalar;
mod splices;
pub mod tree;
pub mod value;
