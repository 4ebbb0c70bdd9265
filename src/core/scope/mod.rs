//! The syntax and the matching of `commands`, `read_paths` and `write_paths`.

pub mod commands;
pub mod filters;
pub mod globs;
pub mod line;
pub mod shell;
