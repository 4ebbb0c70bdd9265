//! The record of one command: a line of JSON, then the previous bytes of each file in turn.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::de::Error as _;
use serde::{Deserialize, Serialize};

use super::format_1;
use super::step::{Reversal, Step};
use crate::core::catalog::approvals::Approvals;
use crate::core::catalog::guard::Guard;
use crate::error::{Error, Result};
use crate::storage::action::UndoAction;
use crate::storage::change::Change;
use crate::storage::store::{self, DecodeError, Store, StoredFormat};
use crate::system::source::sha256;
use crate::system::{access, disk};
use crate::text::t;

/// Paths inside the home are stored as relative paths, so that they work in a copy of the home.
#[derive(Serialize, Deserialize)]
struct Header {
    time: Timestamp,
    action: UndoAction,
    steps: Vec<Step>,
}

impl StoredFormat for Header {
    const VERSION: u64 = 2;
}

#[derive(Debug)]
pub struct UndoRecord {
    pub path: PathBuf,
    pub action: UndoAction,
    /// The steps, with absolute paths.
    pub steps: Vec<Step>,
    pub(super) time: Timestamp,
    home: PathBuf,
    is_format_1: bool,
}

impl UndoRecord {
    pub(super) fn new(
        store: &Store,
        path: PathBuf,
        action: UndoAction,
        changes: &[Change],
    ) -> Self {
        let projects: Vec<_> = Approvals::load_all(store).into_iter().flatten().collect();
        let step = |change| Step::new(change, &projects);
        Self {
            path,
            action,
            steps: changes.iter().map(step).collect(),
            time: Timestamp::now(),
            home: store.home().into(),
            is_format_1: false,
        }
    }

    pub fn open(store: &Store, path: PathBuf) -> Result<Self> {
        let file = File::open(&path).map_err(Error::reading(&path))?;
        let mut line = Vec::new();
        BufReader::new(file)
            .read_until(b'\n', &mut line)
            .map_err(Error::reading(&path))?;
        let home = store.home();
        let decoded = store::decode(&line);
        let is_format_1 = matches!(decoded, Err(DecodeError::OtherVersion(1)));
        let mut header = if is_format_1 {
            let old: format_1::Header =
                store::decode(&line).map_err(|error| error.in_file(&path))?;
            Header {
                steps: vec![old.step(&body_of(&path)?)],
                time: old.time,
                action: old.action,
            }
        } else {
            decoded.map_err(|error| error.in_file(&path))?
        };
        if header.steps.is_empty() {
            return Err(damaged(&path, "it names no file"));
        }
        let real_home = disk::real(home);
        for step in &mut header.steps {
            step.file = home.join(&step.file);
            step.place = real_home.join(&step.place);
        }
        Ok(Self {
            path,
            action: header.action,
            steps: header.steps,
            time: header.time,
            home: home.into(),
            is_format_1,
        })
    }

    /// Works out where the file of a format 1 record is now, which that format does not store.
    pub fn located(mut self, user_folder: &Path, guard: &Guard) -> Self {
        if self.is_format_1 {
            format_1::locate(
                &mut self.steps[0],
                &self.path,
                &self.home,
                user_folder,
                guard,
            );
        }
        self
    }

    pub(super) fn encode<'a>(&self, previous: impl Iterator<Item = &'a [u8]>) -> Result<Vec<u8>> {
        let real_home = disk::real(&self.home);
        let from = |base: &Path, path: &Path| path.strip_prefix(base).unwrap_or(path).to_owned();
        let steps = self.steps.iter().map(|step| Step {
            file: from(&self.home, &step.file),
            place: from(&real_home, &step.place),
            ..step.clone()
        });
        let mut bytes = store::encode(&Header {
            time: self.time,
            action: self.action.clone(),
            steps: steps.collect(),
        })?;
        previous.for_each(|previous| bytes.extend(previous));
        Ok(bytes)
    }

    /// Returns the previous bytes for each step, or `None` if its file did not exist.
    pub fn previous_bytes(&self) -> Result<Vec<Option<Vec<u8>>>> {
        let body = body_of(&self.path)?;
        let mut rest = &body[..];
        let take = |step: &Step| {
            let Some(kept) = &step.before else {
                return Ok(None);
            };
            match rest.split_off(..kept.length) {
                Some(bytes) if sha256(bytes) == kept.sha256 => Ok(Some(bytes.to_vec())),
                _ => Err(damaged(
                    &self.path,
                    "the earlier text is not as it was stored",
                )),
            }
        };
        self.steps.iter().map(take).collect()
    }

    /// Returns the changes that undo the command, last step first. Fails if any step is blocked.
    pub fn reversals(&self) -> Result<Vec<Reversal>> {
        let help = t::undo::cannot_undo_help(self.action.to_string(), &self.path);
        let steps = self.steps.iter().zip(self.previous_bytes()?).rev();
        steps
            .filter_map(|(step, previous)| step.reverse(previous, &self.home, &help).transpose())
            .collect()
    }

    /// Drops every step except those at the indexes in `kept`.
    pub(super) fn keep_only(&mut self, kept: &[usize]) -> Result<()> {
        if kept.is_empty() {
            return self.forget();
        }
        let previous = self.previous_bytes()?;
        self.steps = kept.iter().map(|&at| self.steps[at].clone()).collect();
        let bytes = self.encode(kept.iter().filter_map(|&at| previous[at].as_deref()))?;
        disk::replace(&self.path, &bytes, access::PRIVATE).map_err(Error::writing(&self.path))
    }

    pub fn forget(&self) -> Result<()> {
        fs::remove_file(&self.path).map_err(Error::writing(&self.path))
    }
}

/// Returns everything after the first line.
fn body_of(path: &Path) -> Result<Vec<u8>> {
    let stored = store::read_bytes(path)?.unwrap_or_default();
    let mut parts = stored.splitn(2, |&byte| byte == b'\n');
    Ok(parts.nth(1).unwrap_or_default().to_vec())
}

fn damaged(path: &Path, why: &str) -> Error {
    DecodeError::Damaged(serde_json::Error::custom(why)).in_file(path)
}
