//! Finds and reads the files to import.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::core::catalog::guard::Guard;
use crate::core::catalog::tier::Tier;
use crate::core::definition::fields::MAX_DEFINITION_BYTES;
use crate::error::{Error, Result};
use crate::ops::setup::Setup;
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

/// A file or folder to import, and the tier that its agents go into.
#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    pub tier: Tier,
}

#[derive(Clone, Debug)]
pub struct Skipped {
    pub source: PathBuf,
    pub reason: Text,
}

/// The paths that the user named, else the folders in which the other tools keep agents. Unless a
/// tier is given, a project's go into the project's, where they await approval.
pub fn choose(setup: &Setup, named: Vec<PathBuf>, tier: Option<Tier>) -> Vec<Source> {
    let source = |path, usual| Source {
        path,
        tier: tier.unwrap_or(usual),
    };
    if !named.is_empty() {
        let in_user_tier = |path| source(path, Tier::User);
        return named.into_iter().map(in_user_tier).collect();
    }
    let mut sources = Vec::new();
    if let Some(home) = &setup.scope.user_home {
        let folders = IN_PROJECT.iter().chain(&IN_USER_HOME);
        sources.extend(folders.map(|dir| source(home.join(dir), Tier::User)));
    }
    sources.extend(IN_PROJECT.map(|dir| source(setup.folders.root.join(dir), Tier::Project)));
    sources.retain(|source| source.path.is_dir());
    sources
}

/// Each file once, in a fixed order, so that a second import names everything as the first did.
pub(super) fn files(
    guard: &Guard,
    sources: &[Source],
    skipped: &mut Vec<Skipped>,
) -> Result<Vec<Source>> {
    let paths: Vec<_> = sources.iter().map(|source| source.path.clone()).collect();
    let guard = guard.searching(&paths);
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for Source { path, tier } in sources {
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
                (true, false) => files.push(Source {
                    path: item.into_path(),
                    tier: *tier,
                }),
                (false, true) => walk.skip_current_dir(),
                _ => {}
            }
        }
    }
    Ok(files)
}

pub(super) fn read(source: &Path) -> Result<String, Text> {
    match source::decode(&disk::read(source, MAX_DEFINITION_BYTES).map_err(t::files::unreadable)?) {
        Decoded {
            text,
            malformed_at: None,
        } => Ok(text),
        _ => Err(t::files::not_utf8()),
    }
}
