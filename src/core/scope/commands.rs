//! `[tools] commands`: the command lines that a shell may run.

use super::shell::Shell;

/// These start no program of the model's choosing, and change no file's mode or time, so a
/// read-only agent may run them under any sandbox.
const HARMLESS: [&str; 17] = [
    "git blame",
    "git diff",
    "git log",
    "git ls-files",
    "git ls-tree",
    "git merge-base",
    "git rev-parse",
    "git show",
    "git status",
    "cat",
    "echo",
    "grep",
    "head",
    "ls",
    "pwd",
    "tail",
    "wc",
];

/// These options, or their abbreviations, make git write a file or open a viewer.
const HARMFUL_OPTIONS: [&str; 2] = ["--output", "--help"];

pub fn is_valid(entry: &str) -> bool {
    Shell::ALL.iter().any(|shell| shell.words(entry).is_some())
}

/// Returns whether `words` starts with the words of one of the entries.
pub fn covers(entries: &[impl AsRef<str>], shell: Shell, words: &[String]) -> bool {
    let mut entries = entries
        .iter()
        .filter_map(|entry| shell.words(entry.as_ref()));
    entries.any(|entry| words.starts_with(&entry))
}

/// Returns whether `entries` allow every command that `entry` allows.
pub fn includes(entries: &[String], entry: &str) -> bool {
    let is_covered = |shell: Shell| {
        shell
            .words(entry)
            .is_some_and(|words| covers(entries, shell, &words))
    };
    Shell::ALL.into_iter().any(is_covered)
}

pub fn is_harmless(shell: Shell, words: &[String]) -> bool {
    let is_harmful = |word: &String| {
        let option = word.split('=').next().unwrap_or(word);
        option.len() > 2
            && HARMFUL_OPTIONS
                .iter()
                .any(|harmful| harmful.starts_with(option))
    };
    covers(&HARMLESS, shell, words) && !words.iter().any(is_harmful)
}

pub fn is_harmless_entry(entry: &str) -> bool {
    let words = Shell::Bash.words(entry);
    words.is_some_and(|words| is_harmless(Shell::Bash, &words))
}
