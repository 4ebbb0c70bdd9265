//! Which tools one definition leaves its agent. Enforcement, powers and warnings all ask this.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::budget::Budget;
use crate::core::definition::fields::Definition;
use crate::core::definition::filter::{self, List, ToolFilter};
use crate::core::host::tools::{self, Ability, DEFAULT_TOOL_NAME};
use crate::core::settings::Settings;

/// One definition's share of an agent's limits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LimitSet {
    #[serde(flatten)]
    pub filter: ToolFilter,
    #[serde(default)]
    pub read_only: bool,
    /// Where `write_paths` begin. It is known once the agent is called.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub root: Option<PathBuf>,
}

/// Why an agent does not get a tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    Denied,
    /// `allow` does not list it, and either there is such a list or the tool must be named.
    NotListed,
    /// It could write outside the sandbox.
    ReadOnly,
    /// It runs programs, which would be a shell for an agent that has none.
    NoShell,
    /// It could get around this scope, or the scope is empty.
    Scope(List),
}

impl LimitSet {
    /// `None` for a definition that has no limit. One with only a depth or a budget has a layer too, because
    /// every limited agent loses the tools that reach other sessions.
    pub fn of(definition: &Definition, settings: &Settings) -> Option<Self> {
        let is_bounded = definition.max_depth.is_some() || Budget::of(definition).is_some();
        if definition.tools.is_none() && !definition.read_only && !is_bounded {
            return None;
        }
        let mut filter = definition.tools.clone().unwrap_or_default();
        // Limits outlast a rename of the plugin's tool, so they know it by its default name.
        for entries in filter.allow.iter_mut().chain(&mut filter.deny) {
            for entry in entries
                .iter_mut()
                .filter(|entry| settings.is_own_tool(entry))
            {
                *entry = DEFAULT_TOOL_NAME.into();
            }
            if entries
                .iter()
                .any(|entry| filter::matches(entry, &settings.tool_name))
                && !entries
                    .iter()
                    .any(|entry| filter::matches(entry, DEFAULT_TOOL_NAME))
            {
                entries.push(DEFAULT_TOOL_NAME.into());
            }
        }
        Some(Self {
            filter,
            read_only: definition.read_only,
            root: None,
        })
    }

    pub fn loss(&self, tool: &str) -> Option<Loss> {
        let can = |ability| tools::can(tool, ability);
        let filter = &self.filter;
        let must_be_named =
            can(Ability::ReachesSessions) || (self.distrusts_unknown() && can(Ability::Unvetted));
        let has_shell = || tools::with(Ability::Shell).any(|shell| filter.permits(shell));
        if filter.denies(tool) {
            Some(Loss::Denied)
        } else if !filter.permits(tool) || (must_be_named && !filter.allows_by_name(tool)) {
            Some(Loss::NotListed)
        } else if self.read_only && (can(Ability::RunsPrograms) || can(Ability::WritesUnconfined)) {
            Some(Loss::ReadOnly)
        } else if can(Ability::RunsPrograms) && !has_shell() {
            Some(Loss::NoShell)
        } else {
            self.scope_against(tool).map(Loss::Scope)
        }
    }

    fn distrusts_unknown(&self) -> bool {
        self.read_only || self.filter.commands.is_some() || self.filter.write_paths.is_some()
    }

    fn scope_against(&self, tool: &str) -> Option<List> {
        let can = |ability| tools::can(tool, ability);
        let ToolFilter {
            commands,
            write_paths,
            agents,
            ..
        } = &self.filter;
        let is_unjudged = can(Ability::Terminal) || can(Ability::RunsPrograms);
        if let Some(commands) = commands
            && (is_unjudged || (can(Ability::Shell) && commands.is_empty()))
        {
            Some(List::Commands)
        } else if let Some(paths) = write_paths
            && (is_unjudged
                || can(Ability::WritesUnconfined)
                || can(Ability::HidesPaths)
                || (can(Ability::Shell) && commands.is_none())
                || (can(Ability::EditsFiles) && paths.is_empty()))
        {
            Some(List::WritePaths)
        } else if let Some(agents) = agents
            && (can(Ability::RunsPrograms)
                || (can(Ability::Delegates) && (tool != DEFAULT_TOOL_NAME || agents.is_empty())))
        {
            Some(List::Agents)
        } else {
            None
        }
    }

    pub fn permits(&self, tool: &str) -> bool {
        self.loss(tool).is_none()
    }

    /// Whether a tool passes that neither the tool table nor the definition names.
    pub fn is_open(&self) -> bool {
        self.filter.allow.is_none() && !self.filter.denies("*") && !self.distrusts_unknown()
    }

    /// Whether the agent's commands must be contained so that they change nothing.
    pub fn needs_tight_sandbox(&self) -> bool {
        self.read_only
            && tools::names().any(|tool| tools::runs_commands(tool) && self.permits(tool))
    }
}
