//! What the host offers: as a running one reported it, else as DSH is known to.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::core::definition::fields::{Definition, Mode};

pub const DEFAULT_TOOL_NAME: &str = "subagent_custom";

/// Tools that DSH 0.1 has in some deployment.
pub const TOOLS: &[&str] = &[
    "ask_user_question",
    "bash",
    "create_goal",
    "edit",
    "exit_plan_mode",
    "get_goal",
    "glob",
    "grep",
    "interrupt_agent",
    "job_kill",
    "job_list",
    "job_output",
    "list_agents",
    "pwsh",
    "ralph",
    "read",
    "read_image",
    "send_message",
    "skill",
    "str_replace_editor",
    "subagent",
    "subagent_fork",
    "todo_write",
    "update_goal",
    "web_fetch",
    "web_search",
    "workflow",
    "write",
];
/// Tools of later hosts and of special presets.
const LATER_TOOLS: &[&str] = &[
    "apply_patch",
    "cordis_define",
    "cordis_run",
    "cordis_inspect_list",
    "cordis_inspect_query",
    "create_worktree",
    "enter_worktree",
    "exit_worktree",
    "list_mcp_resource_templates",
    "list_mcp_resources",
    "list_subagent_models",
    "lsp",
    "plugin_manager",
    "plugin_market",
    "present",
    "read_mcp_resource",
    "session_search",
    "session_send_message",
    "subagent_oar",
    "terminal_close",
    "terminal_list",
    "terminal_open",
    "terminal_read",
    "terminal_send",
    "terminal_signal",
    "wait_agent",
    "working_directory",
];
/// The host adds these to a child by itself.
pub const RESERVED: [&str; 4] = ["report", "run_code", "structured_output", "tool_search"];
pub const EDITORS: [&str; 4] = ["write", "edit", "str_replace_editor", "apply_patch"];
pub const DELEGATORS: [&str; 6] = ["subagent", "subagent_fork", "subagent_oar", "workflow", "ralph", DEFAULT_TOOL_NAME];
pub const PROVIDERS: [&str; 6] = ["spawn", "fork", "acp", "codex", "claude-code", "dsh-sdk"];
pub const DEEPSEEK_EFFORTS: [&str; 4] = ["off", "low", "high", "max"];

/// What the plugin found in a running host.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Host {
    pub dsh_version: Option<String>,
    /// Each provider with what it can do, by itself or through the plugin.
    pub providers: BTreeMap<String, Vec<String>>,
    /// Without the plugin's own.
    pub tools: Vec<String>,
    /// Parts of the host's contract that the plugin needs and did not find.
    pub missing: Vec<String>,
    /// Each model provider with its models, and each model with its reasoning efforts.
    #[serde(default)]
    pub models: BTreeMap<String, BTreeMap<String, Vec<String>>>,
}

/// The two kinds of DSH whose behaviour is known from running them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Generation {
    /// Up to 0.1.5. A faulty bundle or an id that is inserted twice stops the boot.
    Early,
    /// From 0.2.1. It boots despite those, and its headless profile can resume a session.
    Current,
}

impl Host {
    /// `None` for a host that did not say its version, or whose version lies between the two kinds.
    pub fn generation(&self) -> Option<Generation> {
        let version = semver::Version::parse(self.dsh_version.as_deref()?).ok()?;
        let release = (version.major, version.minor, version.patch);
        if release <= (0, 1, 5) {
            Some(Generation::Early)
        } else if release >= (0, 2, 1) {
            Some(Generation::Current)
        } else {
            None
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HostNote {
    pub time: Timestamp,
    #[serde(flatten)]
    pub host: Host,
}

/// A key of a definition and the capability that it needs of its provider.
pub struct Need {
    pub key: &'static str,
    pub capability: &'static str,
}

pub fn needs(definition: &Definition) -> impl Iterator<Item = Need> {
    [
        (definition.llm_provider.is_some(), "llm_provider", "agentOptions"),
        (definition.model.is_some(), "model", "agentOptions"),
        (definition.reasoning_effort.is_some(), "reasoning_effort", "agentOptions"),
        (definition.max_tokens.is_some(), "max_tokens", "agentOptions"),
        (definition.has_persona, "persona", "persona"),
        (definition.tools.is_some(), "tools", "toolFilter"),
        (definition.max_depth.is_some(), "max_depth", "depthLimit"),
        (definition.output_schema.is_some(), "output_schema", "outputSchema"),
        (definition.mode == Mode::Continuable, "mode", "prepareContinuable"),
        (definition.read_only, "read_only", "sandbox"),
        (definition.agent_preset.is_some(), "agent_preset", "agentPreset"),
    ]
    .into_iter()
    .filter_map(|(needed, key, capability)| needed.then_some(Need { key, capability }))
}

/// Whether DSH's own provider of that name is known to lack a capability.
pub fn known_to_lack(provider: &str, capability: &str) -> bool {
    match provider {
        "spawn" => false,
        "fork" => capability == "agentPreset",
        "dsh-sdk" => capability != "agentOptions",
        other => PROVIDERS.contains(&other),
    }
}

/// Whether `name` is one of the host's tools, here or in another deployment.
pub fn is_host_tool(name: &str, host: Option<&Host>) -> bool {
    TOOLS.contains(&name)
        || LATER_TOOLS.contains(&name)
        || RESERVED.contains(&name)
        || host.is_some_and(|host| host.tools.iter().any(|tool| tool == name))
}
