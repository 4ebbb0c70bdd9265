//! An agent's powers in `--json` output.

use serde::Serialize;

use crate::core::catalog::entry::Entry;
use crate::core::host::powers::{Level, Powers};
use crate::core::lint::deployment::Deployment;

#[derive(Serialize)]
pub struct PowersReport {
    write: &'static str,
    run: &'static str,
    network: &'static str,
    delegate: &'static str,
}

impl PowersReport {
    /// `None` for a file with errors, whose limits may not all have been read.
    pub fn new(entry: &Entry, deployment: Deployment) -> Option<Self> {
        if entry.first_error().is_some() {
            return None;
        }
        let powers = Powers::of(&entry.definition, deployment);
        Some(Self {
            write: word(powers.write),
            run: word(powers.run),
            network: word(powers.network),
            delegate: word(powers.delegate),
        })
    }
}

fn word(level: Level) -> &'static str {
    match level {
        Level::No => "no",
        Level::Maybe => "maybe",
        Level::Yes => "yes",
    }
}
