//! Other tools' patterns in DSH's terms. A grant may come out narrower and a denial wider, but never
//! the other way round.

use crate::core::definition::name::is_name_char;
use crate::core::scope::commands;
use crate::core::scope::write_paths::Pattern;

const WILDCARDS: [char; 2] = ['*', '?'];
/// DSH takes no longer entry, nor tool name.
const MAX_ENTRY_BYTES: usize = 400;
const MAX_TOOL_NAME: usize = 64;

/// As OpenCode matches: `*` is any text, and `?` any character.
pub fn matches(pattern: &str, text: &str) -> bool {
    let glob = escaped(pattern).replace("**", "*");
    globset::GlobBuilder::new(&glob)
        .case_insensitive(true)
        .build()
        .is_ok_and(|glob| glob.compile_matcher().is_match(text))
}

/// What stands before the first wildcard.
fn stem(pattern: &str) -> &str {
    pattern.split(WILDCARDS).next().unwrap_or_default()
}

/// The entry for `git diff *`. A pattern without a final `*` has none, as an entry takes any
/// further arguments.
pub fn command(pattern: &str) -> Option<String> {
    let words = pattern.strip_suffix('*')?.trim_end_matches('*').trim();
    let is_plain =
        !words.contains(WILDCARDS) && !words.contains(", ") && words.len() < MAX_ENTRY_BYTES;
    (is_plain && !words.is_empty() && commands::is_valid(words)).then(|| words.into())
}

/// Whether the pattern could match a command that the entry lets run.
pub fn overlaps_command(pattern: &str, entry: &str) -> bool {
    let spaced = |text: &str| {
        text.split_whitespace()
            .map(|word| word.to_lowercase() + " ")
            .collect::<String>()
    };
    let (fixed, entry) = (spaced(stem(pattern)), spaced(entry));
    fixed.starts_with(&entry)
        || (pattern.contains(WILDCARDS) && entry.starts_with(fixed.trim_end()))
}

fn escaped(pattern: &str) -> String {
    let escape = |c: char| match c {
        '[' | ']' | '{' | '}' => format!("[{c}]"),
        _ => c.into(),
    };
    pattern.replace('\\', "/").chars().map(escape).collect()
}

fn checked(pattern: String) -> Option<String> {
    (pattern.len() < MAX_ENTRY_BYTES && Pattern::new(&pattern).is_ok()).then_some(pattern)
}

pub fn is_outside_project(pattern: &str) -> bool {
    pattern.starts_with(['/', '~', '$']) || pattern.starts_with("../")
}

/// For OpenCode, where `*` also matches `/`.
pub fn writable(pattern: &str) -> Option<String> {
    let pattern = escaped(pattern);
    let mut parts = Vec::new();
    let mut segments = pattern.split('/').peekable();
    while let Some(segment) = segments.next() {
        let is_last = segments.peek().is_none();
        let rest = segment.trim_start_matches('*');
        parts.push(match (rest, segment.starts_with('*')) {
            ("", true) if is_last => "**".into(),
            ("", true) => "*/**".into(),
            (_, true) => format!("**/*{rest}"),
            // Here such a name would stand for all below a folder too.
            _ if is_last && !segment.contains(['.', '*', '?']) => return None,
            ("" | ".", _) => return None,
            _ => segment.into(),
        });
    }
    let pattern = parts.join("/").replace("**/**", "**");
    checked(pattern).filter(|pattern| !pattern.starts_with(['!', '$']))
}

/// For OpenCode. Whatever matches begins as the pattern does, and holds its last fixed piece.
pub fn unwritable(pattern: &str) -> Option<String> {
    let pattern = escaped(pattern);
    let start = stem(&pattern);
    let rest = &pattern[start.len()..];
    let Some(piece) = rest.split(WILDCARDS).rfind(|piece| !piece.is_empty()) else {
        let star = if rest.is_empty() { "" } else { "*" };
        let anchor = if start.contains('/') { "" } else { "./" };
        return checked(format!("!{anchor}{start}{star}"));
    };
    let folder = &start[..start.rfind('/').map_or(0, |slash| slash + 1)];
    let lead = if piece.starts_with('/') { "**" } else { "**/*" };
    let tail = if rest.ends_with(WILDCARDS) { "*" } else { "" };
    checked(format!("!{folder}{lead}{piece}{tail}"))
}

/// For Claude Code, whose patterns are git's, and begin at the root with one `/`. In doubt a grant
/// holds only at the root.
pub fn path_rule(pattern: &str, is_exclusion: bool) -> Option<String> {
    let pattern = pattern.trim();
    let inside = pattern.strip_prefix('/').unwrap_or(pattern);
    if inside.is_empty() || inside.starts_with('!') || is_outside_project(inside) {
        return None;
    }
    // A denial may hold at any depth there.
    let anywhere = if inside == pattern && inside.contains('/') && !inside.starts_with("**") {
        "**/"
    } else {
        ""
    };
    checked(match is_exclusion {
        true => format!("!{anywhere}{}", inside.trim_start_matches("./")),
        false => inside.into(),
    })
}

/// `tool` may end in `*`. `None` where DSH would give the tool another name.
pub fn mcp_name(server: &str, tool: &str) -> Option<String> {
    let name = match (server.strip_suffix('*'), tool) {
        (Some(start), "*") => format!("mcp__{start}*"),
        _ => format!("mcp__{server}__{tool}"),
    };
    let fixed = name.strip_suffix('*').unwrap_or(&name);
    let is_whole = !server.is_empty() && !tool.is_empty();
    (is_whole && fixed.chars().all(is_name_char) && name.len() <= MAX_TOOL_NAME).then_some(name)
}

/// As [`mcp_name`], but for a denial, so it falls back on a beginning that the name must have.
pub fn mcp_denial(server: &str, tool: &str) -> String {
    mcp_name(server, tool).unwrap_or_else(|| {
        let whole = format!("{server}__{tool}");
        let start: String = whole
            .chars()
            .take_while(|c| is_name_char(*c))
            .take(40)
            .collect();
        format!("mcp__{start}*")
    })
}

/// For names such as `server_tool` and `server_*`, in which either part can hold a `_` too.
pub fn joined_mcp_name(name: &str) -> Option<String> {
    match (name.strip_suffix("_*"), name.split_once('_')) {
        (Some(server), _) => mcp_name(server, "*"),
        (None, Some((server, tool))) => mcp_name(server, tool),
        (None, None) => mcp_name(name, "*").filter(|_| name.ends_with('*')),
    }
}

/// Every way to part the name is denied.
pub fn joined_mcp_denials(name: &str) -> Vec<String> {
    let fixed = stem(name);
    let star = if fixed == name { "" } else { "*" };
    let parted = fixed
        .match_indices('_')
        .map(|(at, _)| mcp_denial(&fixed[..at], &format!("{}{star}", &fixed[at + 1..])));
    let of_server = (fixed != name).then(|| mcp_denial(&format!("{fixed}*"), "*"));
    parted.chain(of_server).collect()
}
