//! The `[tools]` table of a definition.

use serde::{Deserialize, Serialize};

use crate::core::host::tools::{self, Ability, CODE_MODE, Presence};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ToolFilter {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allow: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deny: Option<Vec<String>>,
}

impl ToolFilter {
    /// Denying either shell denies every way to run a command or a program, and denying Code Mode
    /// denies the other programs.
    pub fn denies(&self, tool: &str) -> bool {
        let is_program = || tools::can(tool, Ability::RunsPrograms);
        self.deny.iter().flatten().any(|denied| {
            if tools::can(denied, Ability::Shell) {
                tools::runs_commands(tool) || is_program()
            } else if denied == CODE_MODE {
                is_program()
            } else {
                denied == tool
            }
        })
    }

    /// Whether `allow` is written and lists the tool. Either shell stands for both, so that a file
    /// means the same on every system.
    pub fn allows_by_name(&self, tool: &str) -> bool {
        let is_shell = |name| tools::can(name, Ability::Shell);
        self.allow
            .iter()
            .flatten()
            .any(|allowed| allowed == tool || (is_shell(tool) && is_shell(allowed)))
    }

    /// What this table alone says. `Layer` adds the rules that span several keys.
    pub fn permits(&self, tool: &str) -> bool {
        let is_allowed = self.allow.is_none()
            || self.allows_by_name(tool)
            || tools::presence(tool) == Some(Presence::Reserved);
        is_allowed && !self.denies(tool)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.allow
            .iter()
            .chain(&self.deny)
            .flatten()
            .map(String::as_str)
    }
}
