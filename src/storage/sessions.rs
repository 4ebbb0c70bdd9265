//! The persona and limits of each child that could be resumed.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::store::{self, Store, StoredFormat};
use crate::error::Result;

/// The plugin reads this file itself, so the terms are kept exactly as it sent them.
#[derive(Serialize, Deserialize)]
struct Bound {
    terms: Value,
}

impl StoredFormat for Bound {
    const VERSION: u64 = 1;
}

pub fn bind(store: &Store, session: &str, terms: Value) -> Result<()> {
    store::write(
        &store.dir.join("sessions").join(format!("{session}.json")),
        &Bound { terms },
    )
}
