//! Finds what a known reading command would read, where no sandbox can hide files from it.

use std::path::{Path, PathBuf};

use super::access::{Closed, FileAccess};
use crate::core::catalog::guard;
use crate::core::scope::shell::Shell;
use crate::system::{disk, paths};

/// A command for which `commands::is_harmless` holds.
pub struct ReadingCommand<'a> {
    pub shell: Shell,
    pub words: &'a [String],
    /// The real path of the folder that it runs in.
    pub folder: &'a Path,
    pub access: &'a FileAccess,
}

impl ReadingCommand<'_> {
    /// Refuses the uses in which the arguments do not name all that the command reads or runs.
    pub fn error_without_sandbox(&self) -> Option<&'static str> {
        let (program, arguments) = self.words.split_first()?;
        let is_git = program == "git";
        // Git before 2.38 cannot be told to ignore a repository that is committed in another.
        let mut folders = self.folder.ancestors();
        if is_git && folders.any(|it| it.join("HEAD").is_file() && it.join("refs").is_dir()) {
            return Some("under this host's sandbox, git does not run inside a bare repository");
        }
        if !self.access.hides_secrets && self.access.read_lists.is_empty() {
            return None;
        }
        // Only the project's own repository is told to show its hidden files as unchanged.
        if is_git && guard::checkout_of(self.folder).is_some_and(|it| it != self.access.root) {
            return Some(
                "under this host's sandbox, git runs only in the project's own repository",
            );
        }
        let has_long = |options: &[&str]| {
            let mut names = arguments.iter().filter_map(|word| word.split('=').next());
            names.any(|name| name.len() > 2 && options.iter().any(|it| it.starts_with(name)))
        };
        let has_short = |letters: &[char]| {
            let mut groups = arguments.iter().filter_map(|word| word.strip_prefix('-'));
            groups.any(|group| !group.starts_with('-') && group.contains(letters))
        };
        let reads_more = match program.as_str() {
            "grep" => {
                has_short(&['r', 'R', 'd'])
                    || has_long(&["--recursive", "--dereference-recursive", "--directories"])
            }
            "wc" => has_long(&["--files0-from"]),
            "git" => {
                has_long(&["--submodule"])
                    || (self.words[1] == "diff"
                        && (has_long(&["--no-index"]) || self.diffs_folders()))
            }
            _ => false,
        };
        // PowerShell's commands, and programs on Windows, expand these also in quotes.
        let expands = |word: &String| word.contains(['*', '?', '[']) || word.starts_with('~');
        let is_expanded = self.shell == Shell::PowerShell && arguments.iter().any(expands);
        (reads_more || is_expanded).then_some(
            "under this host's sandbox, a command must name each file that it reads; to search \
             a folder, use the grep tool",
        )
    }

    /// If one of its paths is outside the repository, `git diff` compares whole folders.
    fn diffs_folders(&self) -> bool {
        let root = &self.access.root;
        let named = Vec::from_iter(self.words[2..].iter().map(|word| self.folder.join(word)));
        let is_outside = |path: &PathBuf| {
            !disk::real(path).starts_with(root) || {
                // Git does not resolve links for this.
                !paths::resolve(self.folder, path).starts_with(root)
            }
        };
        let is_repository = root.join(".git").is_file() || root.join(".git/HEAD").is_file();
        let is_plain = is_repository && self.folder == root && !named.iter().any(is_outside);
        !is_plain && named.iter().any(|path| path.is_dir())
    }

    /// Returns the first argument that names something closed. A tight sandbox hides files by
    /// itself, so there this only spares the model a puzzling result, and closes `git show HEAD:x`.
    pub fn closed_argument(&self, is_tight: bool) -> Option<(PathBuf, Closed)> {
        let (program, arguments) = self.words.split_first()?;
        // The pattern of `grep` may well be the name of a hidden file.
        if matches!(program.as_str(), "echo" | "pwd") || (is_tight && program == "grep") {
            return None;
        }
        // Git takes some paths from the repository's root.
        let from_root = (program == "git").then_some(self.access.root.as_path());
        let bases = Vec::from_iter([self.folder].into_iter().chain(from_root));
        let named = arguments.iter().flat_map(|word| possible_paths(word));
        let mut found = named.flat_map(|name| bases.iter().map(move |base| base.join(name)));
        found.find_map(|path| {
            if disk::has_magic_link(&path) {
                return Some((path, Closed::Secret));
            }
            let is_read = match path.metadata().ok()?.is_dir() {
                true => !is_tight,
                false => program != "ls",
            };
            let real = disk::real(&path);
            let closed = self.access.read_error(&real).filter(|_| is_read)?;
            Some((real, closed))
        })
    }
}

/// A path can be the whole word, or follow an option as in `-fFILE`, `--file=FILE` and `HEAD:FILE`.
fn possible_paths(word: &str) -> impl Iterator<Item = &str> {
    let letters = match word.strip_prefix('-') {
        Some(group) => group.bytes().take_while(u8::is_ascii_alphanumeric).count(),
        None => 0,
    };
    let after_marks = word.match_indices(['=', ':']).map(|(at, _)| at + 1);
    let starts = [0].into_iter().chain(2..letters + 2).chain(after_marks);
    starts.map(|at| &word[at..]).filter(|path| !path.is_empty())
}
