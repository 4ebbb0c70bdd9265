//! Parses YAML as the host does, keeping each node's position, and makes minimal edits to it.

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
