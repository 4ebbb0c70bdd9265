//! What a definition file declares.

use serde::Serialize;

/// The top-level keys, in the order of the field reference.
pub const KEYS: [&str; 15] = [
    "name",
    "description",
    "enabled",
    "mode",
    "provider",
    "llm_provider",
    "model",
    "reasoning_effort",
    "max_tokens",
    "persona",
    "max_depth",
    "output_schema",
    "tools",
    "read_only",
    "agent_preset",
];

pub const MAX_DEFINITION_BYTES: u64 = 1 << 20;
/// The largest integer that the host's JavaScript holds exactly.
pub const MAX_INTEGER: i64 = (1 << 53) - 1;
pub const SHELLS: [&str; 2] = ["bash", "pwsh"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    OneShot,
    Continuable,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ToolFilter {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allow: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deny: Option<Vec<String>>,
}

impl ToolFilter {
    /// Denying either shell denies both, so that a file means the same on every system.
    pub fn denies(&self, tool: &str) -> bool {
        self.deny
            .iter()
            .flatten()
            .any(|name| name == tool || (SHELLS.contains(&tool) && SHELLS.contains(&name.as_str())))
    }

    pub fn permits(&self, tool: &str) -> bool {
        !self.denies(tool) && self.allow.as_ref().is_none_or(|allow| allow.iter().any(|name| name == tool))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.allow.iter().chain(&self.deny).flatten().map(String::as_str)
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Definition {
    pub name: String,
    pub description: String,
    pub enabled: bool,
    pub mode: Mode,
    pub provider: Option<String>,
    pub llm_provider: Option<String>,
    pub model: Option<String>,
    pub reasoning_effort: Option<String>,
    pub max_tokens: Option<i64>,
    /// The text is most of a file, so it is read from the source only when needed.
    #[serde(skip)]
    pub has_persona: bool,
    pub max_depth: Option<i64>,
    pub output_schema: Option<serde_json::Value>,
    pub tools: Option<ToolFilter>,
    pub read_only: bool,
    pub agent_preset: Option<String>,
}

impl Definition {
    pub fn permits(&self, tool: &str) -> bool {
        self.tools.as_ref().is_none_or(|filter| filter.permits(tool))
    }

    pub fn provider_or<'a>(&'a self, default: &'a str) -> &'a str {
        self.provider.as_deref().unwrap_or(default)
    }
}

/// `text` as a TOML string, over several lines where it has them.
pub fn quote(text: &str) -> String {
    toml::Value::from(text).to_string()
}
