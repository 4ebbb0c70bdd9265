//! The project files that the user approved, by their exact bytes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::core::definition::parse;
use crate::system::paths;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Approval {
    pub sha256: String,
    /// The approved text, kept so that a later change can be shown as a diff.
    pub text: String,
    pub time: Timestamp,
    /// The previous hash, which stays approved while the user's own change replaces the file, so
    /// that killing the process cannot leave the file unapproved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaced_sha256: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Approvals {
    pub root: PathBuf,
    /// Keyed by the path from the project root, with `/` as the separator.
    pub files: BTreeMap<String, Approval>,
    /// Set when this root's approvals file cannot be read, so any file may have been approved.
    #[serde(skip)]
    pub is_unreadable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ApprovalState {
    Approved,
    Changed,
    New,
}

impl Approval {
    pub fn now(sha256: String, text: String) -> Self {
        Self {
            sha256,
            text,
            time: Timestamp::now(),
            replaced_sha256: None,
        }
    }

    /// Returns the approved agent's name, or the stem of the path `key` if it has no name.
    pub fn name(&self, key: &str) -> String {
        match parse::parse(&self.text).definition.name {
            name if name.is_empty() => paths::stem_of(Path::new(key)).into(),
            name => name,
        }
    }

    pub fn covers(&self, sha256: &str) -> bool {
        self.sha256 == sha256 || self.replaced_sha256.as_deref() == Some(sha256)
    }
}

impl Approvals {
    pub fn none(root: &Path) -> Self {
        Self {
            root: root.into(),
            ..Self::default()
        }
    }

    pub fn unreadable(root: &Path) -> Self {
        Self {
            is_unreadable: true,
            ..Self::none(root)
        }
    }

    pub fn key(&self, file: &Path) -> String {
        let parts = file.strip_prefix(&self.root).unwrap_or(file).iter();
        parts
            .map(|part| part.to_string_lossy())
            .collect::<Vec<_>>()
            .join("/")
    }

    pub fn get(&self, file: &Path) -> Option<&Approval> {
        self.files.get(&self.key(file))
    }

    pub fn at_or_below(&self, path: &Path) -> impl Iterator<Item = (&String, &Approval)> {
        let own = self.key(path);
        let prefix = format!("{own}/");
        let below = self
            .files
            .range(prefix.clone()..)
            .take_while(move |(key, _)| key.starts_with(&prefix));
        self.files.get_key_value(&own).into_iter().chain(below)
    }

    pub fn state(&self, file: &Path, sha256: Option<&str>) -> ApprovalState {
        match self.get(file) {
            Some(approval) if sha256.is_some_and(|sha256| approval.covers(sha256)) => {
                ApprovalState::Approved
            }
            Some(_) => ApprovalState::Changed,
            None => ApprovalState::New,
        }
    }
}
