//! A diagnostic with the file that it is about.

use std::path::Path;

use crate::core::catalog::entry::Entry;
use crate::core::catalog::resolve::Resolution;
use crate::core::diagnostic::Diagnostic;
use crate::system::disk;

pub struct Located<'a> {
    pub file: &'a Path,
    pub text: &'a str,
    pub diagnostic: &'a Diagnostic,
}

/// A file's path in the form that CI systems expect, with `/` as the separator.
pub enum RepositoryPath {
    /// A path relative to the repository's root.
    Inside(String),
    Outside(String),
}

impl<'a> Located<'a> {
    pub fn in_entry(entry: &'a Entry) -> impl Iterator<Item = Self> {
        entry.diagnostics.iter().map(|diagnostic| Self {
            file: &entry.file,
            text: &entry.text,
            diagnostic,
        })
    }

    pub fn all(resolution: &'a Resolution) -> impl Iterator<Item = Self> {
        let notes = resolution.ignored_files.iter().map(|ignored| Self {
            file: &ignored.file,
            text: "",
            diagnostic: &ignored.note,
        });
        resolution
            .entries
            .iter()
            .flat_map(Self::in_entry)
            .chain(notes)
    }

    pub fn repository_path(&self, root: &Path) -> RepositoryPath {
        let with_slashes = |path: &Path| {
            path.to_string_lossy()
                .replace(std::path::MAIN_SEPARATOR, "/")
        };
        // Only the folder's symlinks are resolved, so that a symlinked file is annotated at its own
        // path in the repository.
        match disk::place_of(self.file).strip_prefix(root) {
            Ok(inside) => RepositoryPath::Inside(with_slashes(inside)),
            Err(_) => RepositoryPath::Outside(with_slashes(self.file)),
        }
    }

    /// The message and its help, in English.
    pub fn sentence(&self) -> String {
        format!(
            "{}\nhelp: {}",
            self.diagnostic.message.english(),
            self.diagnostic.help.english()
        )
    }
}
