//! Creating, switching, mending and removing definition files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::setup::Setup;
use super::snapshot::Snapshot;
use super::trust;
use crate::core::catalog::entry::{Entry, Tier};
use crate::core::catalog::guard;
use crate::core::catalog::resolve::Folders;
use crate::core::code::Code;
use crate::core::definition::fields::{Field, MAX_DEFINITION_BYTES};
use crate::core::definition::name::{is_valid_name, to_valid_name};
use crate::core::definition::parse;
use crate::error::{Error, Result};
use crate::storage::action::UndoAction;
use crate::storage::change::{self, Change};
use crate::storage::journal;
use crate::system::source::{self, Splice};
use crate::system::{access, disk, paths};
use crate::text::t;

/// One file has at most this many slips mended, each followed by a fresh parse.
const MAX_FIXES: usize = 100;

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
        return Err(exists(&file));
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

fn exists(file: &Path) -> Error {
    Error::refused(
        t::author::file_exists(file),
        t::author::choose_another_name(),
    )
}

pub fn write_new(file: &Path, bytes: &[u8]) -> Result<()> {
    disk::create(file, bytes, access::SHARED).map_err(|cause| {
        if cause.kind() == ErrorKind::AlreadyExists {
            exists(file)
        } else {
            Error::writing(file)(cause)
        }
    })
}

/// Writes a valid definition into a tier, under its own name.
pub fn create(snapshot: &Snapshot, tier: Tier, bytes: &[u8]) -> Result<PathBuf> {
    let draft = Entry::from_bytes(tier, Path::new(""), bytes, snapshot.setup.deployment());
    if let Some(error) = draft.first_error() {
        return Err(error.into());
    }
    let file = place_for(snapshot, tier, &draft.definition.name)?;
    write_new(&file, bytes).map(|()| file)
}

/// Moves a draft into a tier.
pub fn adopt(snapshot: &Snapshot, tier: Tier, draft: &Path) -> Result<PathBuf> {
    let file = create(snapshot, tier, &read(&snapshot.setup, draft)?)?;
    std::fs::remove_file(draft).map_err(|cause| t::author::draft_left(&file, cause))?;
    Ok(file)
}

/// Sharing a name is the one error that leaves the rest of a file readable.
pub fn is_switchable(entry: &Entry) -> bool {
    entry
        .first_error()
        .is_none_or(|error| error.code == Code::DuplicateName)
}

/// Says whether the file changed.
pub fn set_enabled(setup: &Setup, entry: &Entry, enabled: bool) -> Result<bool> {
    let cannot = |cause| {
        Error::refused(
            t::author::cannot_switch(&entry.file, cause),
            t::common::run("dsh-agents check"),
        )
    };
    if let Some(error) = entry.first_error()
        && !is_switchable(entry)
    {
        return Err(cannot(error.message.clone()));
    }
    let before = read(setup, &entry.file)?;
    if enabled_in(&before) == Some(enabled) {
        return Ok(false);
    }
    let after = source::rewrite(
        &before,
        &[enabled_splice(&source::decode(&before).text, enabled)],
    );
    if enabled_in(&after) != Some(enabled) {
        return Err(cannot(t::storage::changed_meanwhile(&entry.file)));
    }
    let change = Change {
        file: entry.file.clone(),
        before: Some(before),
        after: Some(after),
    };
    let action = if enabled {
        UndoAction::Enable(entry.label())
    } else {
        UndoAction::Disable(entry.label())
    };
    apply(setup, &change, action)?;
    trust::carry_approval(&setup.store, &change)?;
    Ok(true)
}

/// `None` where the bytes are not a valid definition.
fn enabled_in(bytes: &[u8]) -> Option<bool> {
    let decoded = source::decode(bytes);
    let parsed = parse::parse(&decoded.text);
    (decoded.malformed_at.is_none() && parsed.is_valid()).then_some(parsed.definition.enabled)
}

/// Replaces the value, or adds the key below the description, where it is sure to be above every
/// table.
fn enabled_splice(text: &str, enabled: bool) -> Splice {
    let parsed = parse::parse(text);
    if let Some(span) = parsed.span(Field::Enabled) {
        return (span, enabled.to_string());
    }
    let description_end = parsed.span(Field::Description).map_or(0, |span| span.end);
    let line_end = source::line_around(text, description_end).end;
    (line_end..line_end, format!("\nenabled = {enabled}"))
}

/// The guard is asked again, as a link may have arrived since the file was listed.
fn read(setup: &Setup, file: &Path) -> Result<Vec<u8>> {
    setup.guard().check(file)?;
    disk::read(file, MAX_DEFINITION_BYTES).map_err(Error::reading(file))
}

pub fn remove(setup: &Setup, entry: &Entry) -> Result<()> {
    setup.guard().check(paths::folder_of(&entry.file))?;
    // A link is removed and restored as a link, so its target is never read or kept.
    let before = if entry.file.is_symlink() {
        None
    } else {
        change::current(&entry.file)?
    };
    apply(
        setup,
        &Change {
            file: entry.file.clone(),
            before,
            after: None,
        },
        UndoAction::Remove(entry.label()),
    )
}

pub fn apply(setup: &Setup, change: &Change, action: UndoAction) -> Result<()> {
    // This is asked before locking too, so that a refusal creates no lock file.
    change.check_writable()?;
    let _lock = setup.store.write_lock()?;
    journal::apply(&setup.store, change, action)
}

pub fn is_fixable(entry: &Entry) -> bool {
    entry
        .diagnostics
        .iter()
        .any(|diagnostic| !diagnostic.fix.is_empty())
}

/// The file with every slip mended that has only one right fix.
pub fn plan_fix(setup: &Setup, entry: &Entry) -> Result<Option<Change>> {
    if !is_fixable(entry) {
        return Ok(None);
    }
    let before = read(setup, &entry.file)?;
    let mut after = before.clone();
    for _ in 0..MAX_FIXES {
        let diagnostics =
            Entry::from_bytes(entry.tier, &entry.file, &after, setup.deployment()).diagnostics;
        let Some(slip) = diagnostics
            .into_iter()
            .find(|diagnostic| !diagnostic.fix.is_empty())
        else {
            break;
        };
        after = source::rewrite(&after, &slip.fix);
    }
    Ok((after != before).then(|| Change {
        file: entry.file.clone(),
        before: Some(before),
        after: Some(after),
    }))
}
