//! Finds each agent a free name in a tier, or the file that an earlier import made of it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::convert::Agent;
use crate::core::catalog::entry::Entry;
use crate::ops::author;
use crate::system::paths;
use crate::text::{Text, t};

/// A name is cut to this length to leave room for its number.
const MAX_STEM_LENGTH: usize = 58;

pub struct Names<'a> {
    dir: &'a Path,
    /// Existing files, by the name that they may have been meant to have and by their body.
    by_body: HashMap<(String, &'a str), &'a Path>,
    /// The same by their first line, which says where an agent came from.
    by_origin: HashMap<(String, &'a str), &'a Path>,
    taken_names: HashSet<String>,
    /// In lower case, as some systems tell no difference.
    taken_files: HashSet<String>,
    /// The last number that each name was tried with.
    numbers: HashMap<String, usize>,
    /// The first source of each agent of this run, by its name and its body.
    seen: HashMap<(String, String), PathBuf>,
}

/// A definition as `import` writes it.
struct Parts<'a> {
    origin: &'a str,
    /// All that follows the name.
    body: &'a str,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Self {
        let (origin, rest) = text.split_once('\n').unwrap_or((text, ""));
        let body = match rest.split_once('\n') {
            Some((name, body)) if name.starts_with("name = ") => body,
            _ => text,
        };
        Self { origin, body }
    }
}

impl<'a> Names<'a> {
    pub fn new(dir: &'a Path, existing: impl Iterator<Item = &'a Entry>) -> Self {
        let mut names = Self {
            dir,
            by_body: HashMap::new(),
            by_origin: HashMap::new(),
            taken_names: HashSet::new(),
            taken_files: HashSet::new(),
            numbers: HashMap::new(),
            seen: HashMap::new(),
        };
        for entry in existing {
            let Parts { origin, body } = Parts::of(&entry.text);
            for name in [entry.name_or_stem(), paths::stem_of(&entry.file)] {
                for wanted in [stem(&name), without_number(&name)] {
                    let file = entry.file.as_path();
                    names.by_body.entry((wanted.into(), body)).or_insert(file);
                    names
                        .by_origin
                        .entry((wanted.into(), origin))
                        .or_insert(file);
                }
            }
            names.taken_names.insert(entry.definition.name.clone());
            let file_name = paths::name_of(&entry.file);
            names.taken_files.insert(file_name.to_lowercase());
        }
        names
    }

    /// Gives the agent a number if it needs one. The error is why it needs no file.
    pub fn place(&mut self, source: &Path, agent: &mut Agent) -> Result<PathBuf, Text> {
        let text = agent.to_toml();
        let Parts { origin, body } = Parts::of(&text);
        let wanted = agent.name.clone();
        let first = self
            .seen
            .entry((wanted.clone(), body.into()))
            .or_insert_with(|| source.into());
        if first != source {
            return Err(t::import::same_as(&*first));
        }
        let stem = stem(&wanted);
        let of_this_source = self.by_origin.get(&(stem.into(), origin));
        // While `a` is free, an `a-2` from another source is an agent of that name.
        if let Some(file) = self.by_body.get(&(stem.into(), body))
            && (Some(file) == of_this_source || self.is_taken(&wanted))
        {
            return Err(t::import::already_imported(file));
        }
        if let Some(file) = of_this_source {
            return Err(t::import::imported_differs(file));
        }
        while self.is_taken(&agent.name) {
            let number = self.numbers.entry(stem.to_lowercase()).or_insert(1);
            *number += 1;
            agent.name = format!("{stem}-{number}");
        }
        if agent.name != wanted {
            let note = t::import::renamed_taken(&wanted, &agent.name);
            agent.notes.push(note);
        }
        let file_name = author::file_name(&agent.name);
        self.taken_names.insert(agent.name.clone());
        self.taken_files.insert(file_name.to_lowercase());
        Ok(self.dir.join(file_name))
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

fn without_number(name: &str) -> &str {
    match name.rsplit_once('-') {
        Some((stem, number)) if number.parse::<usize>().is_ok_and(|number| number > 1) => stem,
        _ => name,
    }
}
