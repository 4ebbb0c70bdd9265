//! YAML as the host reads it, with the place of every node, and edits that touch nothing else.

mod build;
pub mod change;
pub mod edit;
mod emit;
pub mod parse;
pub mod path;
mod scalar;
mod splices;
pub mod syntax_error;
pub mod tree;
pub mod value;
