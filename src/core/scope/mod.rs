//! The syntax and the matching of `commands`, `read_paths` and `write_paths`.

pub mod commands;
pub mod globs;
pub mod shell;
