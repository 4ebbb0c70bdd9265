//! The keys of `[tools]` that narrow what a tool may do, and do not take it away.

pub mod commands;
pub mod judge;
pub mod shell;
pub mod summary;
pub mod write_paths;
