//! Reads the files of one folder of definitions.

use std::borrow::Cow;
use std::fs;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use super::approvals::{ApprovalState, Approvals};
use crate::core::code::Code;
use crate::core::definition::fields::{Definition, Field, MAX_DEFINITION_BYTES};
use crate::core::definition::parse;
use crate::core::diagnostic::Diagnostic;
use crate::core::lint;
use crate::core::lint::deployment::Deployment;
use crate::system::disk::{self};
use crate::system::paths;
use crate::system::source::{self, Decoded};
use crate::text::{Text, t};

const MAX_FILES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, serde::Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    User,
    Project,
}

impl Tier {
    pub fn label(self) -> Text {
        match self {
            Self::User => t::user(),
            Self::Project => t::project(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Active,
    Disabled,
    Shadowed,
    Failed,
    Untrusted,
}

impl Status {
    pub fn label(self) -> Text {
        match self {
            Self::Active => t::active(),
            Self::Disabled => t::disabled(),
            Self::Shadowed => t::shadowed(),
            Self::Failed => t::failed(),
            Self::Untrusted => t::untrusted(),
        }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Active => "●",
            Self::Disabled => "○",
            Self::Shadowed => "◐",
            Self::Failed => "✗",
            Self::Untrusted => "?",
        }
    }
}

/// One file, or a folder that could not be read.
#[derive(Clone, Debug)]
pub struct Entry {
    pub tier: Tier,
    pub file: PathBuf,
    pub status: Status,
    /// What could be read, also of a failed file.
    pub definition: Definition,
    pub diagnostics: Vec<Diagnostic>,
    pub text: String,
    /// Of the bytes that `text` came from, for a project file that was read.
    pub sha256: Option<String>,
    pub approval: Option<ApprovalState>,
    pub(super) name_span: Option<Range<usize>>,
}

/// A note about a file that looks like a definition but is not loaded.
#[derive(Clone, Debug)]
pub struct Stray {
    pub file: PathBuf,
    pub note: Diagnostic,
}

impl Entry {
    fn unread(tier: Tier, file: &Path, error: Diagnostic) -> Self {
        Self { diagnostics: vec![error], ..Self::blank(tier, file) }
    }

    fn blank(tier: Tier, file: &Path) -> Self {
        let (definition, diagnostics, text) = Default::default();
        Self {
            tier,
            file: file.into(),
            status: Status::Failed,
            definition,
            diagnostics,
            text,
            sha256: None,
            approval: None,
            name_span: None,
        }
    }

    pub fn from_bytes(tier: Tier, file: &Path, bytes: &[u8], deployment: Deployment) -> Self {
        let Decoded { text, malformed_at } = source::decode(bytes);
        let mut parsed = parse::parse(&text);
        if let Some(at) = malformed_at {
            parsed.diagnostics =
                vec![Diagnostic::error(Code::Encoding, t::not_utf8(), t::save_as_utf8()).at(&text, at..at + 1)];
        }
        let status = match (parsed.is_valid(), parsed.definition.enabled) {
            (false, _) => Status::Failed,
            (true, true) => Status::Active,
            (true, false) => Status::Disabled,
        };
        if status != Status::Failed {
            parsed.diagnostics.extend(lint::warnings(deployment, &text, &parsed));
        }
        Self {
            status,
            sha256: (tier == Tier::Project).then(|| source::sha256(bytes)),
            name_span: parsed.span(Field::Name),
            definition: parsed.definition,
            diagnostics: parsed.diagnostics,
            text,
            ..Self::blank(tier, file)
        }
    }

    pub fn read(tier: Tier, file: &Path, deployment: Deployment) -> Self {
        match disk::read(file, MAX_DEFINITION_BYTES) {
            Ok(bytes) => Self::from_bytes(tier, file, &bytes, deployment),
            Err(cause) => Self::unread(tier, file, read_error(file, cause)),
        }
    }

    pub fn name(&self) -> Option<&str> {
        Some(self.definition.name.as_str()).filter(|name| !name.is_empty())
    }

    /// The agent's name, else the file's.
    pub fn label(&self) -> String {
        self.name().map_or_else(|| paths::name_of(&self.file), String::from)
    }

    /// What it answers to: its name, or the file's stem where the name cannot be read.
    pub fn name_or_stem(&self) -> Cow<'_, str> {
        self.name().map_or_else(|| self.file.file_stem().unwrap_or_default().to_string_lossy(), Cow::Borrowed)
    }

    pub fn first_error(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|diagnostic| diagnostic.is_error())
    }

    pub fn persona(&self) -> Option<String> {
        parse::persona(&self.text)
    }

    pub(super) fn add_at_name(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(match self.name_span.clone() {
            Some(span) => diagnostic.at(&self.text, span),
            None => diagnostic,
        });
    }
}

fn read_error(file: &Path, cause: io::Error) -> Diagnostic {
    match cause.kind() {
        ErrorKind::InvalidInput => Diagnostic::error(Code::NotAFile, t::not_a_file(), t::not_a_file_help()),
        ErrorKind::FileTooLarge => Diagnostic::error(Code::TooLarge, t::too_large(), t::too_large_help()),
        ErrorKind::NotFound if file.is_symlink() => {
            Diagnostic::error(Code::Unreadable, t::dangling_link(), t::dangling_link_help())
        }
        _ => Diagnostic::error(Code::Unreadable, t::unreadable(cause), t::unreadable_help()),
    }
}

/// Reads a folder. In a `project`, whatever resolves outside its root fails unread.
pub fn scan(tier: Tier, dir: &Path, project: Option<&Approvals>, deployment: Deployment) -> (Vec<Entry>, Vec<Stray>) {
    let escapes = |path: &Path| project.is_some_and(|project| !disk::real(path).starts_with(&project.root));
    // Otherwise a cloned repository could use up the plugin's time limit, and so take away the user's own agents.
    let is_ignored = |file: &Path| {
        deployment.for_model
            && !deployment.settings.trust_all
            && project.is_some_and(|project| project.get(file).is_none())
    };
    let outside = |path: &Path| {
        Entry::unread(
            tier,
            path,
            Diagnostic::error(Code::OutsideProject, t::outside_project(), t::outside_project_help()),
        )
    };
    let failed = |error| (vec![Entry::unread(tier, dir, error)], Vec::new());
    if dir.exists() && escapes(dir) {
        return (vec![outside(dir)], Vec::new());
    }
    let listing = match fs::read_dir(dir) {
        Ok(listing) => listing,
        Err(_) if fs::symlink_metadata(dir).is_err_and(|cause| cause.kind() != ErrorKind::PermissionDenied) => {
            return Default::default();
        }
        Err(cause) => return failed(read_error(dir, cause)),
    };
    let (mut files, mut strays) = (Vec::new(), Vec::new());
    for item in listing.flatten() {
        let name = item.file_name().to_string_lossy().to_lowercase();
        let kind = item.file_type().ok();
        if name.starts_with('.') {
            continue;
        } else if name.ends_with(".toml") {
            files.push((item.file_name(), kind.is_none_or(|kind| kind.is_symlink())));
        } else if name.ends_with(".toml.txt") {
            strays.push(Stray {
                file: item.path(),
                note: Diagnostic::note(Code::NotLoaded, t::ends_in_txt(), t::ends_in_txt_help()),
            });
        } else if !deployment.for_model && kind.is_some_and(|kind| kind.is_dir()) {
            strays.extend(nested(&item.path()));
        }
        if files.len() > MAX_FILES {
            return failed(Diagnostic::error(
                Code::TooManyFiles,
                t::too_many_files(MAX_FILES),
                t::too_many_files_help(),
            ));
        }
    }
    files.sort();
    strays.sort_by(|a, b| a.file.cmp(&b.file));
    let read = |(name, is_link): &(std::ffi::OsString, bool)| {
        let file = dir.join(name);
        if is_ignored(&file) {
            Entry::blank(tier, &file)
        } else if *is_link && escapes(&file) {
            outside(&file)
        } else {
            Entry::read(tier, &file, deployment)
        }
    };
    (files.par_iter().with_min_len(16).map(read).collect(), strays)
}

/// The first few definitions below a subfolder, which may be a whole checkout.
fn nested(dir: &Path) -> impl Iterator<Item = Stray> {
    let walk = walkdir::WalkDir::new(dir).max_depth(3).sort_by_file_name().into_iter();
    let shown = walk.filter_entry(|item| !item.file_name().to_string_lossy().starts_with('.')).flatten().take(1000);
    shown
        .filter(|item| item.path().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")))
        .take(10)
        .map(|item| Stray {
            file: item.into_path(),
            note: Diagnostic::note(Code::NotLoaded, t::in_subfolder(), t::in_subfolder_help()),
        })
}
