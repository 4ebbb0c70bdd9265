//! Creating and removing definition files.

use std::path::{Path, PathBuf};

use super::setup::Setup;
use super::snapshot::Snapshot;
use crate::core::catalog::entry::Entry;
use crate::core::catalog::guard;
use crate::core::catalog::resolve::Folders;
use crate::core::catalog::tier::Tier;
use crate::core::definition::fields::MAX_DEFINITION_BYTES;
use crate::core::definition::name::{is_valid_name, to_valid_name};
use crate::error::{Error, Result};
use crate::storage::action::UndoAction;
use crate::storage::change::{self, Change};
use crate::storage::journal;
use crate::system::access::{self, Access};
use crate::system::{disk, paths};
use crate::text::t;

/// Where a new agent of this name goes, or why it cannot be made.
pub fn place_for(snapshot: &Snapshot, tier: Tier, name: &str) -> Result<PathBuf> {
    if !is_valid_name(name) {
        let help = to_valid_name(name).map(t::common::did_you_mean);
        return Err(Error::Refused {
            message: t::values::invalid_name(),
            help,
        });
    }
    let file = folder_for(&snapshot.setup, tier)?.join(file_name(name));
    let in_folder = |entry: &&Entry| entry.file.parent() == file.parent();
    if let Some(taken) = snapshot
        .resolution
        .entries
        .iter()
        .filter(in_folder)
        .find(|entry| entry.name() == Some(name))
    {
        return Err(Error::refused(
            t::author::name_taken(name, &taken.file),
            t::author::choose_another_name(),
        ));
    }
    if file.symlink_metadata().is_ok() {
        return Err(Error::refused(
            t::author::file_exists(&file),
            t::author::choose_another_name(),
        ));
    }
    Ok(file)
}

/// Windows takes `con.toml` or `nul.toml` for a device, also in a cloned repository.
pub fn file_name(name: &str) -> String {
    let stem = name.to_lowercase();
    let is_port = stem.len() == 4
        && (stem.starts_with("com") || stem.starts_with("lpt"))
        && stem.ends_with(|c: char| c.is_ascii_digit());
    if is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str()) {
        format!("{name}-agent.toml")
    } else {
        format!("{name}.toml")
    }
}

/// A cloned repository's symlink must not steer a write out of the project.
pub fn folder_for(setup: &Setup, tier: Tier) -> Result<&Path> {
    let Folders {
        root,
        user,
        project,
    } = &setup.folders;
    match (tier, project) {
        (Tier::User, _) => Ok(user),
        (Tier::Project, Some(dir)) if guard::is_inside(root, dir) => Ok(dir),
        (Tier::Project, Some(dir)) => Err(guard::outside_project().to_error(dir)),
        (Tier::Project, None) => Err(Error::refused(
            t::author::no_project_tier(user),
            t::author::no_project_tier_help(),
        )),
    }
}

/// Writes a valid definition into a tier, under its own name.
pub fn create(snapshot: &Snapshot, tier: Tier, bytes: &[u8]) -> Result<PathBuf> {
    let (name, file) = place_draft(snapshot, tier, bytes)?;
    let change = Change::creating(&file, bytes.into(), None);
    apply(&snapshot.setup, UndoAction::New(name), change)?;
    Ok(file)
}

/// Moves a draft into a tier.
pub fn adopt(snapshot: &Snapshot, tier: Tier, draft: &Path) -> Result<PathBuf> {
    let setup = &snapshot.setup;
    let bytes = read(setup, draft)?;
    let (name, file) = place_draft(snapshot, tier, &bytes)?;
    if !draft.is_symlink() && access::has_other_names(draft) {
        return Err(Error::HardLinked { path: draft.into() });
    }
    let changes = [
        Change::creating(
            &file,
            bytes,
            change::access_of(draft)?.map(Access::without_user),
        ),
        Change::removing(draft)?,
    ];
    let _lock = setup.store.write_lock()?;
    journal::apply_each(
        &setup.store,
        UndoAction::Adopt(name),
        &changes,
        |change, error| match change.after {
            Some(_) => Err(error),
            None => Err(t::author::draft_left(&file, error.message()).into()),
        },
    )?;
    Ok(file)
}

/// The name of a valid definition, and the file that it will have.
fn place_draft(snapshot: &Snapshot, tier: Tier, bytes: &[u8]) -> Result<(String, PathBuf)> {
    let draft = Entry::from_bytes(tier, Path::new(""), bytes, snapshot.setup.deployment());
    if let Some(error) = draft.first_error() {
        return Err(error.into());
    }
    let file = place_for(snapshot, tier, &draft.definition.name)?;
    Ok((draft.definition.name, file))
}

/// The guard is asked again, as a link may have arrived since the file was listed.
pub(super) fn read(setup: &Setup, file: &Path) -> Result<Vec<u8>> {
    setup.guard().check(file)?;
    disk::read(file, MAX_DEFINITION_BYTES).map_err(Error::reading(file))
}

pub fn remove(setup: &Setup, entry: &Entry) -> Result<()> {
    setup.guard().check(paths::folder_of(&entry.file))?;
    let change = Change::removing(&entry.file)?;
    apply(setup, UndoAction::Remove(entry.label()), change)
}

fn apply(setup: &Setup, action: UndoAction, change: Change) -> Result<()> {
    let _lock = setup.store.write_lock()?;
    journal::apply(&setup.store, action, &[change])
}
