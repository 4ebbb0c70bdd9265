//! The persona and limits of each child that could be resumed.

pub mod config;
mod format_1;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::config::SessionConfig;
use super::store::{self, DecodeError, Store, StoredFormat};
use crate::core::limits::limit::LimitKind;
use crate::error::{Error, Result};
use crate::system::{access, disk};
use crate::text::t;

#[derive(Serialize, Deserialize)]
struct Stored {
    /// The kinds of limit in `config`, listed so that an error can name an unknown one.
    needs: Vec<Value>,
    config: Value,
}

impl StoredFormat for Stored {
    const VERSION: u64 = 2;
}

pub fn folder(store: &Store) -> PathBuf {
    store.dir.join("sessions")
}

fn file(store: &Store, session: &str) -> PathBuf {
    folder(store).join(format!("{session}.json"))
}

pub fn read(store: &Store, session: &str) -> Result<Option<SessionConfig>> {
    let file = file(store, session);
    store::read_bytes(&file)?
        .map(|bytes| decode(&file, &bytes))
        .transpose()
}

/// Fails without writing if the existing file is damaged or from a later version.
pub fn write(store: &Store, session: &str, config: &SessionConfig) -> Result<()> {
    read(store, session)?;
    replace(&file(store, session), config)
}

/// Rewrites the format 1 files that have limits, because version 0.1 would read them and ignore the
/// limits that it does not know. A file that cannot be rewritten is still enforced by this version.
pub fn migrate(store: &Store) {
    for file in disk::children(&folder(store)) {
        if let Ok(Some(bytes)) = store::read_bytes(&file)
            && let Ok(config) = format_1::decode(&bytes)
            && !config.limits.is_empty()
        {
            let _ = replace(&file, &config);
        }
    }
}

fn decode(file: &Path, bytes: &[u8]) -> Result<SessionConfig> {
    let stored: Stored = match store::decode(bytes) {
        Err(DecodeError::OtherVersion(1)) => {
            return format_1::decode(bytes).map_err(|error| error.in_file(file));
        }
        other => other.map_err(|error| error.in_file(file))?,
    };
    let is_unknown = |kind: &&Value| LimitKind::deserialize(*kind).is_err();
    if let Some(kind) = stored.needs.iter().find(is_unknown) {
        return Err(Error::refused(
            t::storage::needs_unknown_limit(file, kind),
            t::storage::store_later_help(),
        ));
    }
    serde_json::from_value(stored.config).map_err(|cause| DecodeError::Damaged(cause).in_file(file))
}

fn replace(file: &Path, config: &SessionConfig) -> Result<()> {
    let stored = Stored {
        needs: config
            .limits
            .kinds()
            .iter()
            .map(|kind| json!(kind))
            .collect(),
        config: serde_json::to_value(config).map_err(t::storage::cannot_encode)?,
    };
    disk::replace(file, &store::encode(&stored)?, access::PRIVATE).map_err(Error::writing(file))
}
