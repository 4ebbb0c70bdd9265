//! Finds a free name in a tier for each agent, or the file from an earlier import of it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::convert::Agent;
use super::note::Concern;
use super::stamp::Stamp;
use crate::core::catalog::entry::Entry;
use crate::ops::agents::author;
use crate::system::paths;
use crate::text::{Text, t};

/// A name is cut to this length to leave room for its number.
const MAX_STEM_LENGTH: usize = 58;

#[derive(Default)]
pub struct Names<'a> {
    dir: PathBuf,
    /// Existing files, keyed by the name that they may have had before numbering and by digest.
    by_digest: HashMap<(String, String), &'a Entry>,
    /// One origin can have several files, because a copy keeps the origin of its original.
    by_origin: HashMap<&'a str, Vec<&'a Entry>>,
    taken_names: HashSet<String>,
    /// File names in lower case, because some file systems ignore case.
    taken_files: HashSet<String>,
    /// The last number that each name was tried with.
    numbers: HashMap<String, usize>,
    /// The first source of each agent in this import, keyed by name and digest.
    seen: HashMap<(String, String), PathBuf>,
}

impl<'a> Names<'a> {
    pub fn new(dir: &Path, existing: impl Iterator<Item = &'a Entry>) -> Self {
        let mut names = Self {
            dir: dir.into(),
            ..Self::default()
        };
        for entry in existing {
            let Stamp { origin, digest, .. } = Stamp::of(&entry.text);
            for name in [entry.name_or_stem(), paths::stem_of(&entry.file)] {
                for wanted in [stem(&name), without_number(&name)] {
                    let key = (wanted.into(), digest.clone());
                    names.by_digest.entry(key).or_insert(entry);
                }
            }
            if let Some(origin) = origin {
                names.by_origin.entry(origin).or_default().push(entry);
            }
            names.taken_names.insert(entry.definition.name.clone());
            names
                .taken_files
                .insert(paths::name_of(&entry.file).to_lowercase());
        }
        names
    }

    /// Returns the file that an earlier import created for this agent.
    pub fn earlier(&self, agent: &Agent) -> Option<&'a Entry> {
        let files = self.by_origin.get(agent.origin.as_str())?;
        let has_its_name = |entry: &&&Entry| entry.definition.name == agent.definition.name;
        files.iter().find(has_its_name).or(files.first()).copied()
    }

    /// For a duplicate, returns the reason to skip it and the name of the existing agent.
    pub fn duplicate_of(&mut self, agent: &Agent) -> Option<(Text, Option<&'a str>)> {
        let source = &agent.inputs[0];
        let (name, digest) = (&agent.definition.name, Stamp::of(&agent.to_toml()).digest);
        let known = self
            .by_digest
            .get(&(stem(name).into(), digest.clone()))
            .copied();
        let first = self
            .seen
            .entry((name.clone(), digest))
            .or_insert_with(|| source.into());
        if first != source {
            return Some((t::import::same_as(&*first), known.and_then(Entry::name)));
        }
        // If `a` is free, an existing `a-2` is a separate agent and not a numbered copy of `a`.
        known
            .filter(|_| self.is_taken(name))
            .map(|entry| (t::import::already_imported(&entry.file), entry.name()))
    }

    /// Returns the agent's file, after adding a number to its name if the name is taken.
    pub fn place(&mut self, agent: &mut Agent) -> PathBuf {
        let wanted = agent.definition.name.clone();
        let name = &mut agent.definition.name;
        while self.is_taken(name) {
            let number = self
                .numbers
                .entry(stem(&wanted).to_lowercase())
                .or_insert(1);
            *number += 1;
            *name = format!("{}-{number}", stem(&wanted));
        }
        if *name != wanted {
            let note = t::import::renamed_taken(&wanted, &*name);
            agent.notes.raise(Concern::Numbered, note);
        }
        let file_name = author::file_name(name);
        self.taken_names.insert(name.clone());
        self.taken_files.insert(file_name.to_lowercase());
        self.dir.join(file_name)
    }

    fn is_taken(&self, name: &str) -> bool {
        let file_name = author::file_name(name);
        self.taken_names.contains(name)
            || self.taken_files.contains(&file_name.to_lowercase())
            || self.dir.join(file_name).symlink_metadata().is_ok()
    }
}

fn stem(name: &str) -> &str {
    &name[..name.floor_char_boundary(MAX_STEM_LENGTH)]
}

pub fn without_number(name: &str) -> &str {
    match name.rsplit_once('-') {
        Some((stem, number)) if number.parse::<usize>().is_ok_and(|number| number > 1) => stem,
        _ => name,
    }
}
