//! What one command did to one file, and how to undo it.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::core::catalog::approvals::{Approval, Approvals};
use crate::core::catalog::guard;
use crate::error::{Error, Result};
use crate::storage::change::{self, Change};
use crate::system::access::Access;
use crate::system::source::sha256;
use crate::system::{disk, paths};
use crate::text::{Text, t};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub file: PathBuf,
    /// The resolved path of `file`, so that a symlink created later cannot redirect the undo.
    pub(super) place: PathBuf,
    pub(super) before: Option<PreviousBytes>,
    pub(super) after_sha256: Option<String>,
    /// The permissions of a removed file.
    pub(super) access: Option<Access>,
    /// Where a removed or replaced symlink pointed.
    pub(super) link: Option<PathBuf>,
    /// Whether the previous bytes were approved. Older records lack this field.
    #[serde(default)]
    pub(super) was_approved: Option<bool>,
    /// The approval left by a removed file that had the same path as this newly created one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) earlier_approval: Option<Approval>,
}

/// The length and hash of the previous bytes, which are stored in the record's body.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct PreviousBytes {
    pub length: usize,
    pub sha256: String,
}

impl PreviousBytes {
    pub fn of(bytes: &[u8]) -> Self {
        Self {
            length: bytes.len(),
            sha256: sha256(bytes),
        }
    }
}

/// The change that undoes a step.
pub struct Reversal {
    pub change: Change,
    /// Whether the restored bytes were approved.
    pub was_approved: Option<bool>,
    pub earlier_approval: Option<Approval>,
    link: Option<PathBuf>,
}

impl Step {
    pub(super) fn new(change: &Change, projects: &[Approvals]) -> Self {
        let is_approved = |project| change.replaces_approved(project);
        let mut step = Self {
            file: change.file.clone(),
            place: PathBuf::new(),
            before: change.before.as_deref().map(PreviousBytes::of),
            after_sha256: change.after.as_deref().map(sha256),
            access: change.access.clone().filter(|_| change.after.is_none()),
            link: change.link.clone(),
            was_approved: Some(projects.iter().any(is_approved)),
            earlier_approval: projects
                .iter()
                .filter(|_| change.before.is_none())
                .find_map(|project| project.get(&change.file).cloned())
                // A renamed file is approved before it is written.
                .filter(|it| Some(&it.sha256) != change.after.as_deref().map(sha256).as_ref()),
        };
        step.place = step.place_now();
        step
    }

    pub(super) fn place_now(&self) -> PathBuf {
        if self.link.is_some() {
            disk::place_of(&self.file)
        } else {
            disk::target_of(&self.file)
        }
    }

    /// Returns `None` if the file is already in its previous state. `help` is added to a refusal.
    pub(super) fn reverse(
        &self,
        previous: Option<Vec<u8>>,
        home: &Path,
        help: &Text,
    ) -> Result<Option<Reversal>> {
        let refuse = |why| Err(Error::refused(why, help.clone()));
        if self.place_now() != self.place {
            return refuse(t::undo::leads_elsewhere(&self.file));
        }
        let now = match (&self.link, fs::read_link(&self.file)) {
            (Some(target), Ok(now)) if now == *target => return Ok(None),
            (Some(_), Ok(_)) => return refuse(t::undo::changed_since(&self.file)),
            _ => change::current(&self.file)?,
        };
        let folder = paths::folder_of(&self.file);
        // Git deletes a folder that has become empty, so a folder in a checkout is recreated.
        let is_in_home = disk::real(folder).starts_with(disk::real(home));
        if !folder.is_dir() && !is_in_home && guard::checkout_of(folder).is_none() {
            return refuse(t::undo::folder_gone(&self.file));
        }
        if self.link.is_none() && now == previous {
            return Ok(None);
        }
        let is_free_for_link = self.link.is_some() && now.is_none();
        if !is_free_for_link && now.as_deref().map(sha256) != self.after_sha256 {
            return refuse(t::undo::changed_since(&self.file));
        }
        let change = Change {
            access: self.access.clone(),
            ..Change::between(&self.file, now, previous)
        };
        change.check_writable()?;
        Ok(Some(Reversal {
            change,
            was_approved: self.was_approved,
            earlier_approval: self.earlier_approval.clone(),
            link: self.link.clone(),
        }))
    }
}

impl Reversal {
    /// Returns the change as a reader sees it: a restored symlink has the bytes of its target.
    pub fn as_read(&self) -> Result<Change> {
        let Change { file, before, .. } = &self.change;
        Ok(match &self.link {
            Some(target) => {
                let after = change::current(&paths::folder_of(file).join(target))?;
                Change::between(file, before.clone(), after)
            }
            None => self.change.clone(),
        })
    }

    pub fn write(&self) -> Result<()> {
        let file = &self.change.file;
        match &self.link {
            Some(target) => disk::create_folder(paths::folder_of(file), 0o755)
                // An editor may have put a file in the link's place.
                .and_then(|()| disk::replace_by_link(file, target))
                .map_err(Error::writing(file)),
            None => self.change.write(),
        }
    }
}
