//! The syntax and the matching of `commands` and `write_paths`.

pub mod commands;
pub mod shell;
pub mod write_paths;
