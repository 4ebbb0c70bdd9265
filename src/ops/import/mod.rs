//! Converts other tools' agents. An import never grants more than its source did.

mod convert;
mod detect;
mod foreign;
mod front_matter;
mod grants;
pub mod mapping;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use self::convert::Agent;
use self::mapping::ModelMapping;
use crate::core::catalog::entry::{Entry, Tier};
use crate::core::catalog::guard::Guard;
use crate::core::definition::fields::MAX_DEFINITION_BYTES;
use crate::error::{Error, Result};
use crate::ops::author;
use crate::ops::snapshot::Snapshot;
use crate::system::disk;
use crate::system::source::{self, Decoded};
use crate::text::{Text, t};

const IN_PROJECT: [&str; 5] = [
    ".claude/agents",
    ".codex/agents",
    ".opencode/agent",
    ".opencode/agents",
    ".gemini/agents",
];
const NOT_SEARCHED: [&str; 2] = [".git", "node_modules"];
const IN_USER_HOME: [&str; 2] = [".config/opencode/agent", ".config/opencode/agents"];

#[derive(Clone, Debug)]
pub struct Imported {
    pub source: PathBuf,
    pub name: String,
    pub file: PathBuf,
    /// Every loss and rename.
    pub notes: Vec<Text>,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Skipped {
    pub source: PathBuf,
    pub reason: Text,
}

#[derive(Clone, Debug, Default)]
pub struct ImportPlan {
    pub imported: Vec<Imported>,
    pub skipped: Vec<Skipped>,
}

/// Where the other tools keep agents, in this project and for this user.
pub fn usual_folders(root: &Path, user_home: Option<&Path>) -> Vec<PathBuf> {
    let of_user = user_home.into_iter().flat_map(|home| {
        IN_PROJECT
            .iter()
            .chain(&IN_USER_HOME)
            .map(move |dir| home.join(dir))
    });
    of_user
        .chain(IN_PROJECT.iter().map(|dir| root.join(dir)))
        .filter(|dir| dir.is_dir())
        .collect()
}

impl ImportPlan {
    /// Writes nothing. `models` maps a foreign model to one of DSH's.
    pub fn new(
        snapshot: &Snapshot,
        paths: &[PathBuf],
        tier: Tier,
        models: &[ModelMapping],
    ) -> Result<Self> {
        let dir = author::folder_for(&snapshot.setup, tier)?;
        let existing = snapshot
            .resolution
            .entries
            .iter()
            .filter(|entry| entry.file.parent() == Some(dir))
            .collect();
        let mut names = Names {
            dir,
            existing,
            planned: Vec::new(),
            matched: HashSet::new(),
            seen: HashMap::new(),
        };
        let mut plan = Self::default();
        for source in sources(&snapshot.setup.guard(), paths, &mut plan.skipped)? {
            let converted = read(&source).and_then(|text| Agent::convert(&source, &text, models));
            match converted
                .and_then(|agent| names.place(&source, agent))
                .and_then(|imported| checked(snapshot, tier, imported))
            {
                Ok(imported) => names.planned.push(imported),
                Err(reason) => plan.skipped.push(Skipped { source, reason }),
            }
        }
        plan.imported = names.planned;
        Ok(plan)
    }

    pub fn write(&self) -> Result<()> {
        for imported in &self.imported {
            author::write_new(&imported.file, imported.text.as_bytes())?;
        }
        Ok(())
    }
}

/// Each file once, in a fixed order, so that a second import names everything as the first did.
fn sources(guard: &Guard, paths: &[PathBuf], skipped: &mut Vec<Skipped>) -> Result<Vec<PathBuf>> {
    let guard = guard.searching(paths);
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for path in paths {
        path.metadata().map_err(Error::reading(path))?;
        let mut walk = walkdir::WalkDir::new(path)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter();
        while let Some(item) = walk.next() {
            let item = match item {
                Ok(item) => item,
                Err(cause) => {
                    skipped.push(Skipped {
                        source: cause.path().unwrap_or(path).into(),
                        reason: t::files::unreadable(cause.to_string()),
                    });
                    continue;
                }
            };
            let is_named = item.depth() == 0;
            let is_wanted =
                if !is_named && NOT_SEARCHED.iter().any(|name| item.file_name() == *name) {
                    false
                } else if (is_named || item.path_is_symlink()) && !guard.admits(item.path()) {
                    skipped.push(Skipped {
                        source: item.path().into(),
                        reason: t::files::outside_project(),
                    });
                    false
                } else {
                    // A few links to folders would otherwise multiply the search beyond any end.
                    seen.insert(disk::real(item.path()))
                };
            match (is_wanted, item.file_type().is_dir()) {
                (true, false) => files.push(item.into_path()),
                (false, true) => walk.skip_current_dir(),
                _ => {}
            }
        }
    }
    Ok(files)
}

fn read(source: &Path) -> Result<String, Text> {
    match source::decode(&disk::read(source, MAX_DEFINITION_BYTES).map_err(t::files::unreadable)?) {
        Decoded {
            text,
            malformed_at: None,
        } => Ok(text),
        _ => Err(t::files::not_utf8()),
    }
}

fn checked(snapshot: &Snapshot, tier: Tier, imported: Imported) -> Result<Imported, Text> {
    if imported.text.len() as u64 > MAX_DEFINITION_BYTES {
        return Err(t::files::too_large());
    }
    let entry = Entry::from_bytes(
        tier,
        &imported.file,
        imported.text.as_bytes(),
        snapshot.setup.deployment(),
    );
    entry.first_error().map_or(Ok(imported), |error| {
        Err(t::import::would_fail(&error.message))
    })
}

/// Finds each agent a free name, or the file that an earlier import made of it.
struct Names<'a> {
    dir: &'a Path,
    existing: Vec<&'a Entry>,
    planned: Vec<Imported>,
    /// Existing files that another source of this run has turned out to be.
    matched: HashSet<&'a Path>,
    /// The first source of each agent of this run.
    seen: HashMap<String, PathBuf>,
}

impl Names<'_> {
    fn place(&mut self, source: &Path, mut agent: Agent) -> Result<Imported, Text> {
        let first = self
            .seen
            .entry(without_origin(&agent.to_toml()).into())
            .or_insert_with(|| source.into());
        if first != source {
            return Err(t::import::same_as(&*first));
        }
        let wanted = agent.name.clone();
        let mut number = 1;
        let (text, file) = loop {
            let text = agent.to_toml();
            let file = self.dir.join(author::file_name(&agent.name));
            let same_file = |other: &Path| other.as_os_str().eq_ignore_ascii_case(&file);
            let planned = self
                .planned
                .iter()
                .find(|other| other.name == agent.name || same_file(&other.file));
            let existing = self
                .existing
                .iter()
                .find(|entry| entry.name() == Some(&agent.name))
                .or_else(|| self.existing.iter().find(|entry| same_file(&entry.file)));
            match (planned, existing) {
                (None, Some(entry)) if without_origin(&entry.text) == without_origin(&text) => {
                    self.matched.insert(&entry.file);
                    return Err(t::import::already_imported(&entry.file));
                }
                (None, Some(entry))
                    if entry.text.lines().next() == text.lines().next()
                        && self.matched.insert(&entry.file) =>
                {
                    return Err(t::import::imported_differs(&entry.file));
                }
                (None, None) if file.symlink_metadata().is_err() => break (text, file),
                _ => {
                    number += 1;
                    agent.name = format!("{}-{number}", &wanted[..wanted.len().min(58)]);
                }
            }
        };
        if number > 1 {
            agent
                .notes
                .push(t::import::renamed_taken(wanted, &agent.name));
        }
        Ok(Imported {
            source: source.into(),
            name: agent.name,
            file,
            notes: agent.notes,
            text,
        })
    }
}

/// The first line only says where an agent came from.
fn without_origin(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(_, rest)| rest)
}
