//! What other tools call DSH's tools.

use crate::core::definition::fields::SHELLS;
use crate::core::host::facts::{DELEGATORS, EDITORS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Claude,
    Gemini,
    OpenCode,
    Codex,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Claude => "Claude Code",
            Self::Gemini => "Gemini CLI",
            Self::OpenCode => "OpenCode",
            Self::Codex => "Codex",
        }
    }
}

/// DSH's name, then those of Claude Code, Gemini CLI and OpenCode, in the order of [`Format`].
const NAMES: [(&str, [&[&str]; 3]); 13] = [
    ("read", [&["Read"], &["read_file", "read_many_files"], &["read"]]),
    ("write", [&["Write"], &["write_file"], &["write"]]),
    ("edit", [&["Edit", "MultiEdit"], &["replace"], &["edit", "patch", "multiedit", "apply_patch"]]),
    ("glob", [&["Glob"], &["glob", "list_directory"], &["glob", "list"]]),
    ("grep", [&["Grep"], &["grep_search", "search_file_content"], &["grep"]]),
    ("bash", [&["Bash"], &["run_shell_command"], &["bash", "shell"]]),
    ("pwsh", [&["PowerShell"], &["run_shell_command"], &["bash", "shell"]]),
    ("web_fetch", [&["WebFetch"], &["web_fetch"], &["webfetch"]]),
    ("web_search", [&["WebSearch"], &["google_web_search"], &["websearch"]]),
    ("todo_write", [&["TodoWrite"], &["write_todos"], &["todowrite"]]),
    ("skill", [&["Skill"], &["activate_skill"], &["skill"]]),
    ("subagent", [&["Task", "Agent"], &["invoke_agent"], &["task", "subagent"]]),
    ("ask_user_question", [&["AskUserQuestion"], &["ask_user"], &["question"]]),
];

/// What a name grants. Only the exact name of that format does.
pub fn granted(format: Format, name: &str) -> Vec<&'static str> {
    NAMES
        .iter()
        .filter(|(_, foreign)| foreign.get(format as usize).is_some_and(|names| names.contains(&name)))
        .map(|(own, _)| *own)
        .collect()
}

/// What denying a name takes away: every tool of its kind, however it is spelt. `*` in it is a wildcard.
pub fn denied(pattern: &str) -> Vec<&'static str> {
    let pattern = pattern.to_lowercase();
    let matches = |name: &&str| {
        let name = name.to_lowercase();
        match (pattern.find('*'), pattern.rfind('*')) {
            (Some(first), Some(last)) => name.starts_with(&pattern[..first]) && name.ends_with(&pattern[last + 1..]),
            _ => name == pattern,
        }
    };
    let named = NAMES.iter().filter(|(_, foreign)| foreign.iter().copied().flatten().any(matches));
    named.flat_map(|(own, _)| kind(own)).collect()
}

fn kind(tool: &'static str) -> Vec<&'static str> {
    match tool {
        "read" => vec!["read", "read_image", "str_replace_editor"],
        "write" | "edit" => [tool].into_iter().chain(EDITORS[2..].iter().copied()).collect(),
        "bash" | "pwsh" => SHELLS.into(),
        "subagent" => DELEGATORS.into(),
        other => vec![other],
    }
}
