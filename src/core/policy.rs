//! The policy: the operator's limits, which no definition can lift.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::catalog::tier::Tier;
use super::definition::fields::MAX_DEFINITION_BYTES;
use super::definition::parse::policy::{self, FOR_ALL, Rules, Section};
use super::diagnostic::{Diagnostic, Severity};
use super::limits::limit::Limit;
use super::unreadable::{not_text, read_error};
use crate::system::{disk, source};

pub const FILE_IN_HOME: &str = "dsh-agents-policy.toml";

#[derive(Debug, Default, PartialEq)]
pub struct Policy {
    pub files: Vec<PolicyFile>,
}

#[derive(Debug)]
pub struct PolicyFile {
    pub path: PathBuf,
    pub text: String,
    pub rules: Rules,
    pub errors: Vec<Diagnostic>,
}

/// The rules are derived from the text. An unreadable file has no text, so errors are counted too.
impl PartialEq for PolicyFile {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, &self.text, self.errors.len())
            == (&other.path, &other.text, other.errors.len())
    }
}

/// The limits of one section, in the form in which they are shown and recorded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Applied {
    pub file: String,
    pub section: String,
    pub limits: Map<String, Value>,
}

impl Policy {
    pub fn load(home: &Path) -> Self {
        let paths = [file_of_system(), home.join(FILE_IN_HOME)];
        Self {
            files: paths.into_iter().filter_map(PolicyFile::read).collect(),
        }
    }

    /// Returns the first file with errors. Such a file blocks every agent.
    pub fn broken(&self) -> Option<&PolicyFile> {
        self.files.iter().find(|file| !file.errors.is_empty())
    }

    /// Returns the file that forces `trustProjectAgents` off.
    pub fn forbidding_trust_all(&self) -> Option<&Path> {
        let forbids = |file: &&PolicyFile| file.rules.forbids_trust_all || !file.errors.is_empty();
        Some(&self.files.iter().find(forbids)?.path)
    }

    pub fn max_daily_tokens(&self) -> Option<i64> {
        self.files
            .iter()
            .filter_map(|file| file.rules.max_daily_tokens)
            .min()
    }

    pub fn sections(&self, tier: Tier) -> impl Iterator<Item = (&Path, &Section)> {
        let all = self.files.iter().flat_map(|file| {
            let sections = file.rules.sections.iter();
            sections.map(|section| (file.path.as_path(), section))
        });
        all.filter(move |(_, section)| [FOR_ALL, tier.name()].contains(&section.name.as_str()))
    }

    pub fn applied(&self, tier: Tier) -> Vec<Applied> {
        let all = self.files.iter().flat_map(PolicyFile::applied);
        all.filter(|one| [FOR_ALL, tier.name()].contains(&one.section.as_str()))
            .collect()
    }
}

impl PolicyFile {
    /// Returns the sections that set at least one limit.
    pub fn applied(&self) -> impl Iterator<Item = Applied> {
        let applied = self.rules.sections.iter().map(|section| Applied {
            file: self.path.to_string_lossy().into(),
            section: section.name.clone(),
            limits: limits_of(section),
        });
        applied.filter(|one| !one.limits.is_empty())
    }

    pub fn has_no_rule(&self) -> bool {
        let Rules {
            forbids_trust_all,
            max_daily_tokens,
            ..
        } = self.rules;
        !forbids_trust_all && max_daily_tokens.is_none() && self.applied().next().is_none()
    }

    /// Returns `None` only if the file certainly does not exist.
    fn read(path: PathBuf) -> Option<Self> {
        let (text, (rules, mut errors)) = match disk::read(&path, MAX_DEFINITION_BYTES) {
            Ok(bytes) => {
                let source::Decoded { text, malformed_at } = source::decode(&bytes);
                let parsed = match malformed_at {
                    Some(at) => (Rules::default(), vec![not_text(&text, at)]),
                    None => policy::parse(&text),
                };
                (text, parsed)
            }
            Err(cause) if is_absent(&path, &cause) => return None,
            Err(cause) => (
                String::new(),
                (Rules::default(), vec![read_error(&path, cause)]),
            ),
        };
        // What would only be doubtful in a definition blocks every agent here, so it shows as an error.
        errors
            .iter_mut()
            .for_each(|error: &mut Diagnostic| error.severity = Severity::Error);
        Some(Self {
            path,
            text,
            rules,
            errors,
        })
    }
}

fn is_absent(path: &Path, cause: &io::Error) -> bool {
    cause.kind() == ErrorKind::NotFound && !disk::is_behind_dangling_link(path)
}

/// Uses no environment variable: the plugin passes none to the binary, and any user can set one.
pub fn file_of_system() -> PathBuf {
    #[cfg(windows)]
    let folder = known_folders::get_known_folder_path(known_folders::KnownFolder::ProgramData)
        .unwrap_or(r"C:\ProgramData".into());
    #[cfg(not(windows))]
    let folder = Path::new("/etc");
    folder.join("dsh-agents").join("policy.toml")
}

/// Returns the section's limits under the keys that a file uses, with `read_only` first.
fn limits_of(section: &Section) -> Map<String, Value> {
    let mut limits = section.limits();
    limits.sort_by_key(|limit| *limit != Limit::ReadOnly);
    let mut keys = Map::new();
    for limit in limits {
        match limit.kind().key() {
            (Some(table), key) => {
                keys.entry(table).or_insert(Value::Null)[key] = json!(limit.value())
            }
            (None, key) => drop(keys.insert(key.into(), json!(limit.value()))),
        }
    }
    keys
}
