//! The `[tools]` table of a definition.

use serde::{Deserialize, Serialize};

use crate::core::host::tools::{self, Ability};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ToolFilter {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allow: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deny: Option<Vec<String>>,
}

impl ToolFilter {
    /// Denying either shell denies both, so that a file means the same on every system.
    pub fn denies(&self, tool: &str) -> bool {
        let both_are_shells =
            |denied: &str| tools::can(denied, Ability::Shell) && tools::can(tool, Ability::Shell);
        self.deny
            .iter()
            .flatten()
            .any(|denied| denied == tool || both_are_shells(denied))
    }

    /// Whether `allow` is written and lists the tool.
    pub fn allows_by_name(&self, tool: &str) -> bool {
        self.allow.iter().flatten().any(|allowed| allowed == tool)
    }

    pub fn permits(&self, tool: &str) -> bool {
        !self.denies(tool) && (self.allow.is_none() || self.allows_by_name(tool))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.allow
            .iter()
            .chain(&self.deny)
            .flatten()
            .map(String::as_str)
    }
}
