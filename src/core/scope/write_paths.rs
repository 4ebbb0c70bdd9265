//! `[tools] write_paths`: which files the editing tools may change.

use std::path::Path;

use globset::{GlobBuilder, GlobMatcher};

use crate::core::definition::key::entries_of;

/// The marks of an exclusion. A Chinese keyboard types the full-width one.
const EXCLUDES: [char; 2] = ['!', '！'];

#[derive(Debug, PartialEq)]
pub enum PatternError {
    /// The pattern is absolute, starts with `~` or contains `..`.
    Outside,
    Backslash,
    /// The pattern has a `[…]` class that would not match as written.
    Class,
    Syntax(String),
}

pub struct Pattern {
    is_exclusion: bool,
    /// Whether the pattern also matches everything below a folder that it matches.
    covers_below: bool,
    glob: GlobMatcher,
}

impl Pattern {
    /// An ambiguous exclusion is read broadly, and an ambiguous inclusion narrowly.
    pub fn new(written: &str) -> Result<Self, PatternError> {
        let is_exclusion = is_exclusion(written);
        let path = path_of(written);
        if path.contains('\\') {
            return Err(PatternError::Backslash);
        }
        let has_drive = path.get(1..3) == Some(":/");
        if path.starts_with(['/', '~']) || has_drive || path.split('/').any(|part| part == "..") {
            return Err(PatternError::Outside);
        }
        // The library compares bytes, and an exclusion is compared in lower case.
        let is_unfit =
            |class: &str| !class.is_ascii() || (is_exclusion && class.starts_with(['!', '^']));
        if classes(path).any(is_unfit) {
            return Err(PatternError::Class);
        }
        let parts: Vec<_> = path
            .split('/')
            .filter(|part| !matches!(*part, "" | "."))
            .collect();
        let is_bare_name = !path.trim_end_matches('/').contains('/');
        let glob = match parts[..] {
            [] => "**".into(),
            [name] if is_exclusion && is_bare_name => format!("**/{name}"),
            _ => parts.join("/"),
        };
        // On many systems `SECRET` is the file `secret`. The library takes `?` for one byte, which
        // is less than a Chinese character.
        let glob = if is_exclusion {
            glob.to_lowercase().replace('?', "{?,??,???,????}")
        } else {
            glob
        };
        let is_named = parts.last().is_none_or(|last| !last.contains(['*', '?']));
        let glob = GlobBuilder::new(&glob)
            .literal_separator(true)
            .build()
            .map_err(|error| PatternError::Syntax(error.kind().to_string()))?;
        Ok(Self {
            is_exclusion,
            covers_below: is_exclusion || path.ends_with('/') || is_named,
            glob: glob.compile_matcher(),
        })
    }

    fn matches(&self, file: &Path) -> bool {
        let folded = file.to_string_lossy().to_lowercase();
        let file = if self.is_exclusion {
            Path::new(&folded)
        } else {
            file
        };
        let mut folders = file.ancestors().skip(1).filter(|dir| *dir != Path::new(""));
        self.glob.is_match(file)
            || (self.covers_below && folders.any(|dir| self.glob.is_match(dir)))
    }
}

pub fn is_exclusion(written: &str) -> bool {
    written.trim_start().starts_with(EXCLUDES)
}

/// Returns the pattern without its leading `!`.
pub fn path_of(written: &str) -> &str {
    let written = written.trim();
    written.strip_prefix(EXCLUDES).unwrap_or(written).trim()
}

/// Detects several patterns written in one string, which as one pattern would exclude nothing.
pub fn is_several(written: &str) -> bool {
    let path = path_of(written);
    let begins_another = |(at, _)| path[..at].ends_with([' ', ',', '，', '、']);
    let has_separator = || {
        entries_of(path).len() > 1
            || path.contains([';', '；', '|', '\n', '\t'])
            || path.contains(" *")
    };
    path.contains(", ")
        || path.match_indices(EXCLUDES).any(begins_another)
        || (is_exclusion(written) && has_separator())
}

/// Returns the text between each pair of brackets. A leading `]` does not close the class.
fn classes(mut path: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (_, rest) = path.split_once('[')?;
        let (end, _) = rest.match_indices(']').find(|&(at, _)| at > 0)?;
        path = &rest[end..];
        Some(&rest[..end])
    })
}

/// Returns whether the list has the entry, or clearly covers it with a `folder/**` pattern.
pub fn includes(written: &[String], entry: &str) -> bool {
    let covers = |one: &String| {
        let folder = one
            .strip_suffix("**")
            .filter(|folder| folder.is_empty() || folder.ends_with('/'));
        !is_exclusion(entry) && folder.is_some_and(|folder| entry.starts_with(folder))
    };
    written.iter().any(|one| one == entry || covers(one))
}

/// `file` is relative to the project root. An exclusion wins, wherever it is in the list.
pub fn permit(written: &[String], file: &Path) -> bool {
    let patterns: Result<Vec<_>, _> = written.iter().map(|one| Pattern::new(one)).collect();
    let matching: Vec<_> = patterns
        .iter()
        .flatten()
        .filter(|one| one.matches(file))
        .collect();
    !matching.is_empty() && matching.iter().all(|one| !one.is_exclusion)
}

#[test]
fn patterns_cover_what_people_mean_by_them() {
    let cases = [
        (
            "docs/** !docs/secret*",
            "docs/a docs/b/.c",
            "docs docs2/a a/docs/b docs/secret.md docs/SECRETS/a",
        ),
        ("!docs/secret* docs/**", "docs/a", "docs/secret"),
        ("docs ./src/", "docs/a/b src/a", "docs2 a/src/b"),
        ("** !Über* !d/??.md", "d/a.md", "über.md d/ab.md d/机密.md"),
        (
            "p/*/docs app/[[]id]",
            "p/a/docs/b app/[id]/a",
            "p/a/b app/i/a",
        ),
        ("docs/*", "docs/a", "docs/a/b"),
        ("*.md", "a.md", "docs/a.md a.md/b A.MD"),
        ("**/*.{md,txt}", "a.md docs/a.txt", "a.rs"),
        (". !*.env !./top", "a b/c b/top", ".env b/c.env top top/a"),
        ("docs/** ![", "", "docs/a"),
        ("docs ！docs/a \t!docs/b", "docs/c", "docs/a docs/b"),
        ("[!a]* 一、二.md [[]机密]", "b 一、二.md [机密]", "a"),
    ];
    for (written, permitted, refused) in cases {
        let written: Vec<_> = written.split(' ').map(String::from).collect();
        for (files, verdict) in [(permitted, true), (refused, false)] {
            for file in files.split_whitespace() {
                assert_eq!(
                    permit(&written, Path::new(file)),
                    verdict,
                    "{file} under {written:?}"
                );
            }
        }
    }
}
