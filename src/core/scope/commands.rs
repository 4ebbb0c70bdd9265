//! `[tools] commands`: the command lines that a shell may run.

use super::shell::Shell;

/// These start no program of the model's choosing, use no network, and change no file's mode or
/// time. So they may run under any sandbox, once their arguments have been judged.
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

/// Returns the harmless commands that the entries allow, or all of them if there is no list.
pub fn harmless_within(entries: Option<&[String]>) -> Vec<String> {
    let known = HARMLESS.map(String::from).into_iter();
    let mut kept = Vec::from_iter(known.filter(|one| entries.is_none_or(|it| includes(it, one))));
    let narrower = entries.unwrap_or_default().iter();
    let narrower = narrower.filter(|entry| is_harmless_entry(entry) && !includes(&kept, entry));
    kept.extend(Vec::from_iter(narrower.cloned()));
    kept
}

/// Returns whether the words are a git command that may change the repository.
pub fn changes_repository(words: &[String]) -> bool {
    words.first().is_some_and(|program| program == "git") && !covers(&HARMLESS, Shell::Bash, words)
}

pub fn may_change_repository(entries: &[String]) -> bool {
    let mut commands = entries.iter().filter_map(|entry| Shell::Bash.words(entry));
    commands.any(|words| changes_repository(&words))
}
