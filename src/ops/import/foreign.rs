//! What other tools call DSH's tools.

use crate::core::host::tools::{self, Ability, DEFAULT_TOOL_NAME};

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

/// One of DSH's tools, with its names in the other formats. Codex's files name no tools.
struct Names {
    own: &'static str,
    claude: &'static [&'static str],
    gemini: &'static [&'static str],
    opencode: &'static [&'static str],
}

const NAMES: &[Names] = &[
    Names {
        own: "read",
        claude: &["Read"],
        gemini: &["read_file", "read_many_files"],
        opencode: &["read"],
    },
    Names {
        own: "write",
        claude: &["Write"],
        gemini: &["write_file"],
        opencode: &["write"],
    },
    Names {
        own: "edit",
        claude: &["Edit", "MultiEdit"],
        gemini: &["replace"],
        opencode: &["edit", "patch", "multiedit", "apply_patch"],
    },
    Names {
        own: "glob",
        claude: &["Glob"],
        gemini: &["glob", "list_directory"],
        opencode: &["glob", "list"],
    },
    Names {
        own: "grep",
        claude: &["Grep"],
        gemini: &["grep_search", "search_file_content"],
        opencode: &["grep"],
    },
    Names {
        own: "bash",
        claude: &["Bash"],
        gemini: &["run_shell_command"],
        opencode: &["bash", "shell"],
    },
    Names {
        own: "pwsh",
        claude: &["PowerShell"],
        gemini: &["run_shell_command"],
        opencode: &["bash", "shell"],
    },
    Names {
        own: "web_fetch",
        claude: &["WebFetch"],
        gemini: &["web_fetch"],
        opencode: &["webfetch"],
    },
    Names {
        own: "web_search",
        claude: &["WebSearch"],
        gemini: &["google_web_search"],
        opencode: &["websearch"],
    },
    Names {
        own: "todo_write",
        claude: &["TodoWrite"],
        gemini: &["write_todos"],
        opencode: &["todowrite"],
    },
    Names {
        own: "skill",
        claude: &["Skill"],
        gemini: &["activate_skill"],
        opencode: &["skill"],
    },
    Names {
        own: "subagent",
        claude: &["Task", "Agent"],
        gemini: &["invoke_agent"],
        opencode: &["task", "subagent"],
    },
    Names {
        own: "ask_user_question",
        claude: &["AskUserQuestion"],
        gemini: &["ask_user"],
        opencode: &["question"],
    },
];

impl Names {
    fn in_format(&self, format: Format) -> &[&str] {
        match format {
            Format::Claude => self.claude,
            Format::Gemini => self.gemini,
            Format::OpenCode => self.opencode,
            Format::Codex => &[],
        }
    }
}

/// What a name grants. Only the exact name of that format does.
pub fn granted(format: Format, name: &str) -> Vec<&'static str> {
    NAMES
        .iter()
        .filter(|names| names.in_format(format).contains(&name))
        .map(|names| names.own)
        .collect()
}

/// What denying a name takes away: every tool of its kind, however it is spelt. `*` in it is a
/// wildcard.
pub fn denied(pattern: &str) -> Vec<&'static str> {
    let pattern = pattern.to_lowercase();
    let matches = |name: &&str| {
        let name = name.to_lowercase();
        match (pattern.find('*'), pattern.rfind('*')) {
            (Some(first), Some(last)) => {
                name.starts_with(&pattern[..first]) && name.ends_with(&pattern[last + 1..])
            }
            _ => name == pattern,
        }
    };
    let is_named = |names: &&Names| {
        names
            .claude
            .iter()
            .chain(names.gemini)
            .chain(names.opencode)
            .any(matches)
    };
    NAMES
        .iter()
        .filter(is_named)
        .flat_map(|names| with_its_kind(names.own))
        .collect()
}

/// The tool, and those of DSH's with which an agent could do the same.
fn with_its_kind(tool: &'static str) -> Vec<&'static str> {
    if tools::can(tool, Ability::EditsFiles) {
        // The other formats tell `write` from `edit`, and have no name for DSH's further editors.
        let has_no_foreign_name = |editor: &&str| NAMES.iter().all(|names| names.own != *editor);
        [tool]
            .into_iter()
            .chain(tools::with(Ability::EditsFiles).filter(has_no_foreign_name))
            .collect()
    } else if tools::can(tool, Ability::ReadsFiles) {
        tools::with(Ability::ReadsFiles).collect()
    } else if tools::can(tool, Ability::Shell) {
        tools::with(Ability::Shell).collect()
    } else if tools::can(tool, Ability::Delegates) {
        tools::with(Ability::Delegates)
            .chain([DEFAULT_TOOL_NAME])
            .collect()
    } else {
        vec![tool]
    }
}
