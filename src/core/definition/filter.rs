//! The `[tools]` table of a definition.

use serde::{Deserialize, Serialize};

use crate::core::host::tools::{self, Ability, CODE_MODE, Presence};
use crate::text::{Text, t};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ToolFilter {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allow: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deny: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commands: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub write_paths: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agents: Option<Vec<String>>,
}

/// A key of the table. Each takes a list of strings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum List {
    Allow,
    Deny,
    Commands,
    WritePaths,
    Agents,
}

impl List {
    pub const ALL: [Self; 5] = [
        Self::Allow,
        Self::Deny,
        Self::Commands,
        Self::WritePaths,
        Self::Agents,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Allow => "allow",
            Self::Deny => "deny",
            Self::Commands => "commands",
            Self::WritePaths => "write_paths",
            Self::Agents => "agents",
        }
    }

    pub fn named(written: &str) -> Option<Self> {
        let key = written.replace('-', "_");
        Self::ALL.into_iter().find(|list| list.key() == key)
    }

    pub fn help(self) -> Text {
        match self {
            Self::Allow => t::scope::about_allow(),
            Self::Deny => t::scope::about_deny(),
            Self::Commands => t::scope::about_commands(),
            Self::WritePaths => t::scope::about_write_paths(),
            Self::Agents => t::scope::about_agents(),
        }
    }

    /// An entry, as it is written in a file.
    pub fn example(self) -> &'static str {
        match self {
            Self::Allow | Self::Deny => "\"read\"",
            Self::Commands => "\"git diff\"",
            Self::WritePaths => "\"docs/**\"",
            Self::Agents => "\"tester\"",
        }
    }
}

/// What stands before the final `*` of an entry of `allow` or `deny`.
pub fn prefix_of(entry: &str) -> Option<&str> {
    entry.strip_suffix('*')
}

pub fn matches(entry: &str, tool: &str) -> bool {
    prefix_of(entry).map_or(entry == tool, |prefix| tool.starts_with(prefix))
}

fn matches_a_shell(entry: &str) -> bool {
    tools::with(Ability::Shell).any(|shell| matches(entry, shell))
}

/// Either shell stands for both, so that a file means the same on every system.
fn grants(entry: &str, tool: &str) -> bool {
    matches(entry, tool) || (tools::can(tool, Ability::Shell) && matches_a_shell(entry))
}

impl ToolFilter {
    pub fn list_mut(&mut self, list: List) -> &mut Option<Vec<String>> {
        match list {
            List::Allow => &mut self.allow,
            List::Deny => &mut self.deny,
            List::Commands => &mut self.commands,
            List::WritePaths => &mut self.write_paths,
            List::Agents => &mut self.agents,
        }
    }

    /// Denying either shell denies every way to run a command or a program, and denying Code Mode
    /// denies the other programs. A pattern spares the tools by which a child answers.
    pub fn denies(&self, tool: &str) -> bool {
        let is_program = tools::can(tool, Ability::RunsPrograms);
        let runs = is_program || tools::runs_commands(tool);
        let is_reserved = tools::presence(tool) == Some(Presence::Reserved);
        self.deny.iter().flatten().any(|entry| {
            entry == tool
                || (!is_reserved && matches(entry, tool))
                || (runs && matches_a_shell(entry))
                || (is_program && matches(entry, CODE_MODE))
        })
    }

    /// Whether the author vouches for the tool. A lone `*` vouches for none, and only its whole
    /// name for one that gets around every limit.
    pub fn allows_by_name(&self, tool: &str) -> bool {
        let mut entries = self.allow.iter().flatten();
        if tools::can(tool, Ability::ReachesSessions) {
            entries.any(|entry| entry == tool)
        } else {
            entries.any(|entry| entry != "*" && grants(entry, tool))
        }
    }

    /// What `allow` and `deny` alone say. `LimitSet` adds the rules that span several keys.
    pub fn permits(&self, tool: &str) -> bool {
        let is_listed = |allow: &Vec<String>| allow.iter().any(|entry| grants(entry, tool));
        let is_allowed = self.allow.as_ref().is_none_or(is_listed)
            || tools::presence(tool) == Some(Presence::Reserved);
        is_allowed && !self.denies(tool)
    }

    /// The entries of `allow` and `deny`.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.allow
            .iter()
            .chain(&self.deny)
            .flatten()
            .map(String::as_str)
    }

    fn has_scope(&self) -> bool {
        self.commands.is_some() || self.write_paths.is_some() || self.agents.is_some()
    }

    /// Whether it says more than a provider's own filter could, which takes only whole names.
    pub fn needs_the_plugin(&self) -> bool {
        self.has_scope() || self.names().any(|entry| prefix_of(entry).is_some())
    }
}
