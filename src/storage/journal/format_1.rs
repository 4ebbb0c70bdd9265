//! Reads undo records of format 1. Each has one file's absolute path, with symlinks unresolved.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::step::{PreviousBytes, Step};
use crate::core::catalog::guard::Guard;
use crate::storage::action::UndoAction;
use crate::storage::change;
use crate::storage::store::{Store, StoredFormat};
use crate::system::access::Access;
use crate::system::disk;
use crate::system::paths::{folder_of, name_of};
use crate::system::source::sha256;

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub time: Timestamp,
    pub action: UndoAction,
    file: PathBuf,
    existed: bool,
    after_sha256: Option<String>,
    mode: Option<u32>,
    link: Option<PathBuf>,
}

impl StoredFormat for Header {
    const VERSION: u64 = 1;
}

impl Header {
    pub fn step(&self, previous: &[u8]) -> Step {
        Step {
            file: self.file.clone(),
            place: self.file.clone(),
            before: self.existed.then(|| PreviousBytes::of(previous)),
            after_sha256: self.after_sha256.clone(),
            access: self.mode.map(Access::with_mode),
            link: self.link.clone(),
            was_approved: None,
            earlier_approval: None,
        }
    }
}

/// Sets the step's file and resolved path. `record` is the file that holds the step.
pub fn locate(step: &mut Step, record: &Path, home: &Path, user_folder: &Path, guard: &Guard) {
    // The home's path may have been spelt differently when the record was written.
    let is_own = |file: &Path| {
        [home, user_folder].iter().any(|own| {
            let is_below = |dir: &Path| disk::real(dir) == disk::real(own);
            file.starts_with(own)
                || (file.ancestors().skip(1).any(is_below)
                    && guard.has_only_own_links(folder_of(file)))
        })
    };
    if !is_own(&step.file)
        && let Some(file) = counterpart_in(home, step, record)
    {
        step.file = file;
    }
    let place = step.place_now();
    let is_in_a_project = guard.may_follow(&step.file)
        && !place.starts_with(disk::real(user_folder))
        && !Store::new(above_folder(&step.file)).dir.exists();
    // A file anywhere else gets an empty `place`, so that `undo` refuses it.
    if is_own(&step.file) || is_in_a_project {
        step.place = place;
    } else {
        step.place = PathBuf::new();
    }
}

/// Returns the same file in this home, if the step's home has since been copied or moved here.
fn counterpart_in(home: &Path, step: &Step, record: &Path) -> Option<PathBuf> {
    let (name, folder) = (name_of(&step.file), folder_of(&step.file));
    let above = above_folder(&step.file);
    if name == "cordis.patch.yml" {
        return Some(if above.ends_with("profiles") {
            home.join("profiles").join(name_of(folder)).join(name)
        } else {
            home.join(name)
        });
    }
    // A project has `.dsh/agents` too, and can contain any file except a copy of this record.
    let counterpart = home.join("agents").join(name);
    let bytes_of = |file: &Path| change::current(file).ok().flatten();
    let original = above.join(record.strip_prefix(home).ok()?);
    let was_copied = disk::real(&original) != disk::real(record)
        && bytes_of(&original).is_some_and(|bytes| Some(bytes) == bytes_of(record));
    let was_moved = !above.exists()
        && bytes_of(&counterpart).is_some_and(|now| Some(sha256(&now)) == step.after_sha256);
    (folder.ends_with("agents") && (was_copied || was_moved)).then_some(counterpart)
}

/// Returns the folder two levels up, which for a user's agent is the home.
fn above_folder(file: &Path) -> &Path {
    folder_of(folder_of(file))
}
