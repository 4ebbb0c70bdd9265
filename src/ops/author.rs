//! Creating, switching, mending and removing definition files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::snapshot::{Setup, Snapshot};
use super::trust;
use crate::core::catalog::tier::{Entry, Tier};
use crate::core::code::Code;
use crate::core::definition::fields::{Field, MAX_DEFINITION_BYTES};
use crate::core::definition::name::{is_valid_name, to_valid_name};
use crate::core::definition::parse;
use crate::error::{Error, Result};
use crate::storage::journal::{self, Change};
use crate::system::{disk, source};
use crate::text::t;

/// One file has at most this many slips mended, each followed by a fresh parse.
const MAX_FIXES: usize = 100;

/// Where a new agent of this name goes, or why it cannot be made.
pub fn place_for(snapshot: &Snapshot, tier: Tier, name: &str) -> Result<PathBuf> {
    if !is_valid_name(name) {
        let help = to_valid_name(name).map(t::did_you_mean);
        return Err(Error { message: t::invalid_name(), help });
    }
    let file = folder_for(&snapshot.setup, tier)?.join(file_name(name));
    let in_folder = |entry: &&Entry| entry.file.parent() == file.parent();
    if let Some(taken) = snapshot.resolution.entries.iter().filter(in_folder).find(|entry| entry.name() == Some(name)) {
        return Err(Error::new(t::name_taken(name, &taken.file), t::choose_another_name()));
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
    let dir = setup.folders.of(tier);
    if dir != setup.folders.user && !disk::real(dir).starts_with(&setup.folders.root) {
        return Err(Error::new(t::placed(dir, t::outside_project()), t::outside_project_help()));
    }
    Ok(dir)
}

fn exists(file: &Path) -> Error {
    Error::new(t::file_exists(file), t::choose_another_name())
}

pub fn write_new(file: &Path, bytes: &[u8]) -> Result<()> {
    disk::create(file, bytes, disk::SHARED).map_err(|cause| {
        if cause.kind() == ErrorKind::AlreadyExists { exists(file) } else { Error::writing(file)(cause) }
    })
}

/// Writes a valid definition into a tier, under its own name.
pub fn create(snapshot: &Snapshot, tier: Tier, bytes: &[u8]) -> Result<PathBuf> {
    let draft = Entry::from_bytes(tier, Path::new(""), bytes, snapshot.setup.deployment());
    if let Some(error) = draft.first_error() {
        return Err(Error::new(error.message.clone(), error.help.clone()));
    }
    let file = place_for(snapshot, tier, &draft.definition.name)?;
    write_new(&file, bytes).map(|()| file)
}

/// Moves a draft into a tier.
pub fn adopt(snapshot: &Snapshot, tier: Tier, draft: &Path) -> Result<PathBuf> {
    let file = create(snapshot, tier, &disk::read(draft, MAX_DEFINITION_BYTES).map_err(Error::reading(draft))?)?;
    std::fs::remove_file(draft).map_err(|cause| t::draft_left(&file, cause))?;
    Ok(file)
}

/// Sharing a name is the one error that leaves the rest of a file readable.
pub fn is_switchable(entry: &Entry) -> bool {
    entry.first_error().is_none_or(|error| error.code == Code::DuplicateName)
}

/// Says whether the file changed.
pub fn set_enabled(setup: &Setup, entry: &Entry, enabled: bool) -> Result<bool> {
    let cannot = |cause| Error::new(t::cannot_switch(&entry.file, cause), t::run("dsh-agents check"));
    if let Some(error) = entry.first_error().filter(|_| !is_switchable(entry)) {
        return Err(cannot(error.message.clone()));
    }
    let before = disk::read(&entry.file, MAX_DEFINITION_BYTES).map_err(Error::reading(&entry.file))?;
    let text = source::decode(&before).0;
    let parsed = parse::parse(&text);
    if parsed.is_valid() && parsed.definition.enabled == enabled {
        return Ok(false);
    }
    let splice = parsed.span(Field::Enabled).map(|span| (span, enabled.to_string())).unwrap_or_else(|| {
        let line_end = source::line_around(&text, parsed.span(Field::Description).map_or(0, |span| span.end)).end;
        (line_end..line_end, format!("\nenabled = {enabled}"))
    });
    let after = source::rewrite(&before, &[splice]);
    let (text, malformed) = source::decode(&after);
    let result = parse::parse(&text);
    if malformed.is_some() || !result.is_valid() || result.definition.enabled != enabled {
        return Err(cannot(t::changed_meanwhile(&entry.file)));
    }
    let change = Change { file: entry.file.clone(), before: Some(before), after: Some(after) };
    apply(setup, &change, &format!("{} {}", if enabled { "enable" } else { "disable" }, entry.label()))?;
    trust::carry_approval(&setup.store, &change)?;
    Ok(true)
}

pub fn remove(setup: &Setup, entry: &Entry) -> Result<()> {
    // A link is removed and restored as a link, so its target is never read or kept.
    let before = if entry.file.is_symlink() { None } else { journal::current(&entry.file)? };
    apply(setup, &Change { file: entry.file.clone(), before, after: None }, &format!("remove {}", entry.label()))
}

pub fn apply(setup: &Setup, change: &Change, action: &str) -> Result<()> {
    change.check_writable()?;
    let _lock = setup.store.write_lock()?;
    change.apply(&setup.store, action)
}

pub fn is_fixable(entry: &Entry) -> bool {
    entry.diagnostics.iter().any(|diagnostic| !diagnostic.fix.is_empty())
}

/// The file with every slip mended that has only one right fix.
pub fn plan_fix(setup: &Setup, entry: &Entry) -> Result<Option<Change>> {
    if !is_fixable(entry) {
        return Ok(None);
    }
    let before = disk::read(&entry.file, MAX_DEFINITION_BYTES).map_err(Error::reading(&entry.file))?;
    let mut after = before.clone();
    for _ in 0..MAX_FIXES {
        let diagnostics = Entry::from_bytes(entry.tier, &entry.file, &after, setup.deployment()).diagnostics;
        let Some(slip) = diagnostics.into_iter().find(|diagnostic| !diagnostic.fix.is_empty()) else {
            break;
        };
        after = source::rewrite(&after, &slip.fix);
    }
    Ok((after != before).then(|| Change { file: entry.file.clone(), before: Some(before), after: Some(after) }))
}
