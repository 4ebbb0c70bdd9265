//! Reads the files of one folder of definitions.

use std::ffi::OsString;
use std::fs::{self, ReadDir};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::approvals::Approvals;
use super::entry::{Entry, Tier, read_error};
use crate::core::code::Code;
use crate::core::diagnostic::Diagnostic;
use crate::core::lint::deployment::Deployment;
use crate::system::disk::{self};
use crate::text::t;

const MAX_FILES: usize = 20_000;

/// A note about a file that looks like a definition but is not loaded.
#[derive(Clone, Debug)]
pub struct Stray {
    pub file: PathBuf,
    pub note: Diagnostic,
}

#[derive(Default)]
pub struct Scan {
    /// By file name.
    pub entries: Vec<Entry>,
    pub strays: Vec<Stray>,
}

/// A file whose name says that it is a definition.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    name: OsString,
    may_be_link: bool,
}

impl Scan {
    /// `project` is given for a project's folder, in which whatever resolves outside its root fails
    /// unread.
    pub fn new(
        tier: Tier,
        dir: &Path,
        project: Option<&Approvals>,
        deployment: Deployment,
    ) -> Self {
        let failed = |error| Self {
            entries: vec![Entry::unread(tier, dir, error)],
            strays: Vec::new(),
        };
        let escapes = |path: &Path| {
            project.is_some_and(|project| !disk::real(path).starts_with(&project.root))
        };
        if dir.exists() && escapes(dir) {
            return failed(outside_project());
        }
        let listing = match fs::read_dir(dir) {
            Ok(listing) => listing,
            Err(_) if is_absent(dir) => return Self::default(),
            Err(cause) => return failed(read_error(dir, cause)),
        };
        let Some((candidates, strays)) = sort_out(listing, deployment) else {
            let too_many = t::files::too_many_files(MAX_FILES);
            return failed(Diagnostic::error(
                Code::TooManyFiles,
                too_many,
                t::files::too_many_files_help(),
            ));
        };
        // For the model, a file that was never approved is not even read. Otherwise a cloned
        // repository could use up the plugin's time limit, and so take away the user's own agents.
        let reads_only_approved = deployment.for_model && !deployment.settings.trust_all;
        let read = |candidate: &Candidate| {
            let file = dir.join(&candidate.name);
            if reads_only_approved && project.is_some_and(|project| project.get(&file).is_none()) {
                Entry::blank(tier, &file)
            } else if candidate.may_be_link && escapes(&file) {
                Entry::unread(tier, &file, outside_project())
            } else {
                Entry::read(tier, &file, deployment)
            }
        };
        Self {
            entries: candidates.par_iter().with_min_len(16).map(read).collect(),
            strays,
        }
    }
}

fn outside_project() -> Diagnostic {
    Diagnostic::error(
        Code::OutsideProject,
        t::files::outside_project(),
        t::files::outside_project_help(),
    )
}

/// A folder at or behind a dangling link is not absent, and neither is one that may not be looked
/// at.
fn is_absent(dir: &Path) -> bool {
    let dangles = |path: &Path| path.is_symlink() && !path.exists();
    fs::symlink_metadata(dir).is_err_and(|cause| cause.kind() != ErrorKind::PermissionDenied)
        && !dir.ancestors().any(dangles)
}

/// The definitions, and what only looks like one. `None` if there are too many.
fn sort_out(listing: ReadDir, deployment: Deployment) -> Option<(Vec<Candidate>, Vec<Stray>)> {
    let (mut candidates, mut strays) = (Vec::new(), Vec::new());
    for item in listing.flatten() {
        let name = item.file_name().to_string_lossy().to_lowercase();
        let kind = item.file_type().ok();
        if name.starts_with('.') {
            continue;
        }
        if name.ends_with(".toml") {
            candidates.push(Candidate {
                name: item.file_name(),
                may_be_link: kind.is_none_or(|kind| kind.is_symlink()),
            });
        } else if name.ends_with(".toml.txt") {
            let note = Diagnostic::note(
                Code::NotLoaded,
                t::files::ends_in_txt(),
                t::files::ends_in_txt_help(),
            );
            strays.push(Stray {
                file: item.path(),
                note,
            });
        } else if !deployment.for_model && kind.is_some_and(|kind| kind.is_dir()) {
            strays.extend(nested(&item.path()));
        }
        if candidates.len() > MAX_FILES {
            return None;
        }
    }
    candidates.sort();
    strays.sort_by(|a, b| a.file.cmp(&b.file));
    Some((candidates, strays))
}

/// The first few definitions below a subfolder. The search is bounded, as it may be a whole
/// checkout.
fn nested(dir: &Path) -> impl Iterator<Item = Stray> {
    let walk = walkdir::WalkDir::new(dir)
        .max_depth(3)
        .sort_by_file_name()
        .into_iter();
    let searched = walk
        .filter_entry(|item| !item.file_name().to_string_lossy().starts_with('.'))
        .flatten()
        .take(1000);
    let is_toml = |path: &PathBuf| {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
    };
    let note = Diagnostic::note(
        Code::NotLoaded,
        t::files::in_subfolder(),
        t::files::in_subfolder_help(),
    );
    searched
        .map(|item| item.into_path())
        .filter(is_toml)
        .take(10)
        .map(move |file| Stray {
            file,
            note: note.clone(),
        })
}
