//! Finds the file that a user means by a name.

use std::collections::HashSet;
use std::path::Path;

use crate::core::catalog::entry::{Entry, Status};
use crate::core::catalog::tier::Tier;
use crate::core::suggest::nearest;
use crate::error::{Error, Result};
use crate::ops::snapshot::Snapshot;
use crate::system::{disk, paths, typed};
use crate::text::{Text, t};

/// Returns whether `name` is this file's name or its path.
pub fn is_file(file: &Path, name: &str, cwd: &Path) -> bool {
    // Compare the file names first, to avoid needless disk access.
    if paths::name_of(Path::new(name)).to_lowercase() != paths::name_of(file).to_lowercase() {
        return false;
    }
    let is_bare = !name.contains(['/', '\\']);
    // If the file is a symlink, the name means the link and not its target.
    let given = typed::path(if is_bare { paths::folder_of(file) } else { cwd }, name);
    given.file_name() == file.file_name() && disk::place_of(&given) == disk::place_of(file)
}

/// Matches the agent's name, its file, or the file's stem if the name cannot be parsed.
pub fn is_called(entry: &Entry, name: &str, cwd: &Path) -> bool {
    entry.name_or_stem() == name || is_file(&entry.file, name, cwd)
}

/// Returns every file that `name` could mean, with the one in effect first.
pub fn find_all<'a>(
    snapshot: &'a Snapshot,
    name: &str,
    tier: Option<Tier>,
) -> Result<Vec<&'a Entry>> {
    let in_tier = || {
        snapshot
            .resolution
            .entries
            .iter()
            .filter(|entry| tier.is_none_or(|tier| entry.tier == tier))
    };
    let mut found: Vec<_> = in_tier()
        .filter(|entry| is_called(entry, name, &snapshot.setup.invocation.cwd))
        .collect();
    if found.is_empty() {
        found.extend(
            in_tier().filter(|entry| entry.file.file_stem().is_some_and(|stem| stem == name)),
        );
    }
    if found.is_empty() {
        let help = nearest(name, in_tier().filter_map(Entry::name))
            .first()
            .map_or_else(
                || t::common::run("dsh-agents list"),
                t::common::did_you_mean,
            );
        return Err(Error::refused(t::author::no_such_agent(name), help));
    }
    let in_effect = snapshot.resolution.in_effect(name).map(|entry| &entry.file);
    found.sort_by_key(|entry| Some(&entry.file) != in_effect);
    Ok(found)
}

/// Returns the result of `find` for each name. A file that is named twice counts once.
pub fn find_each<'a>(
    names: &[String],
    find: impl Fn(&str) -> Result<&'a Entry>,
) -> Result<Vec<&'a Entry>> {
    let mut entries = names
        .iter()
        .map(|name| find(name))
        .collect::<Result<Vec<_>>>()?;
    let mut seen = HashSet::new();
    entries.retain(|entry| seen.insert(&entry.file));
    Ok(entries)
}

/// Returns the file that `name` means. If there are several, it picks the one in effect.
pub fn find_in_effect<'a>(
    snapshot: &'a Snapshot,
    name: &str,
    tier: Option<Tier>,
) -> Result<&'a Entry> {
    match find_all(snapshot, name, tier)?[..] {
        [first, ..] if matches!(first.status, Status::Active | Status::Disabled) => Ok(first),
        _ => find_only(snapshot, name, tier),
    }
}

/// Returns the file that `name` means, and fails if there are several.
pub fn find_only<'a>(snapshot: &'a Snapshot, name: &str, tier: Option<Tier>) -> Result<&'a Entry> {
    match find_all(snapshot, name, tier)?[..] {
        [only] => Ok(only),
        ref several => {
            let files = Text::list(several.iter().map(|entry| &entry.file));
            Err(Error::refused(
                t::author::ambiguous_agent(name, files),
                t::author::ambiguous_agent_help(),
            ))
        }
    }
}
