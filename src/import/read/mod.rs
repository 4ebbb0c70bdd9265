//! Finds other tools' agent files, and reads the agents in them.

pub mod detect;
pub mod front_matter;
mod layout;
pub mod reader;
pub mod sources;
