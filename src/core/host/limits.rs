//! What binds a child and every agent that it starts.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::tools::{self, Ability, Presence};
use crate::core::definition::filter::ToolFilter;

/// The limits as definitions wrote them. A child's are its own together with its caller's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// A tool must pass every one.
    pub filters: Vec<ToolFilter>,
    pub read_only: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_depth: Option<i64>,
    /// The definition that set `max_depth`, for a refusal to name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth_file: Option<String>,
}

/// The limits with what they mean for each tool spelt out, so that the plugin only compares names.
#[derive(Debug, Serialize)]
pub struct Enforced {
    #[serde(flatten)]
    limits: Limits,
    tools: ToolRules,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct ToolRules {
    /// `None` where every tool that is not denied stays.
    allow: Option<BTreeSet<String>>,
    deny: BTreeSet<String>,
    /// `None` where they stay.
    programs: Option<Programs>,
}

/// The tools that run code in the host, which could get around the other limits.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Programs {
    names: Vec<&'static str>,
    /// The agent keeps them only if it has one of these, with which it can run any code anyway.
    kept_with: Vec<&'static str>,
}

impl Limits {
    /// `None` for a definition that has no limit.
    pub fn new(
        filter: Option<ToolFilter>,
        read_only: bool,
        max_depth: Option<i64>,
        file: &str,
    ) -> Option<Self> {
        let depth_file = max_depth.map(|_| file.into());
        let limits = Self {
            filters: Vec::from_iter(filter),
            read_only,
            max_depth,
            depth_file,
        };
        (limits != Self::default()).then_some(limits)
    }

    /// Both at once, so that a child can only lose what its caller has.
    pub fn within(self, outer: &Self) -> Self {
        let is_shallower = self.max_depth.unwrap_or(i64::MAX) < outer.max_depth.unwrap_or(i64::MAX);
        let shallower = if is_shallower { &self } else { outer };
        Self {
            filters: [&outer.filters[..], &self.filters].concat(),
            read_only: outer.read_only || self.read_only,
            max_depth: shallower.max_depth,
            depth_file: shallower.depth_file.clone(),
        }
    }

    pub fn enforced(self) -> Enforced {
        let deny = self.denied();
        let tools = ToolRules {
            allow: self.allowed(),
            programs: self.programs(&deny),
            deny,
        };
        Enforced {
            limits: self,
            tools,
        }
    }

    fn allowed(&self) -> Option<BTreeSet<String>> {
        let lists = self
            .filters
            .iter()
            .filter_map(|filter| filter.allow.clone())
            .map(BTreeSet::from_iter);
        let mut allowed = lists.reduce(|both, next| &both & &next)?;
        allowed.extend(
            tools::present(Presence::Reserved)
                .into_iter()
                .map(String::from),
        );
        Some(allowed)
    }

    fn denied(&self) -> BTreeSet<String> {
        let mut denied: BTreeSet<_> = self
            .filters
            .iter()
            .filter_map(|filter| filter.deny.clone())
            .flatten()
            .collect();
        for shell in tools::with(Ability::Shell) {
            if self.filters.iter().any(|filter| filter.denies(shell)) {
                denied.insert(shell.into());
            }
        }
        for tool in tools::with(Ability::ReachesSessions) {
            if !self
                .filters
                .iter()
                .any(|filter| filter.allows_by_name(tool))
            {
                denied.insert(tool.into());
            }
        }
        denied
    }

    fn programs(&self, denied: &BTreeSet<String>) -> Option<Programs> {
        let names: Vec<_> = tools::with(Ability::RunsCodeInHost).collect();
        // Code Mode's own tool is the reserved one among them, and to deny it is to deny them all.
        let denies_code_mode = names.iter().any(|name| {
            denied.contains(*name) && tools::presence(name) == Some(Presence::Reserved)
        });
        if self.read_only || denies_code_mode {
            Some(Programs {
                names,
                kept_with: Vec::new(),
            })
        } else if self.filters.is_empty() {
            None
        } else {
            Some(Programs {
                names,
                kept_with: tools::with(Ability::Shell).collect(),
            })
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn limits(written: Value) -> Limits {
        serde_json::from_value(written).unwrap()
    }

    #[test]
    fn a_child_keeps_only_what_both_it_and_its_caller_permit() {
        let outer = limits(json!({
            "filters": [{"allow": ["read", "grep", "bash"]}],
            "readOnly": true,
            "maxDepth": 2,
            "depthFile": "outer",
        }));
        let inner = limits(json!({
            "filters": [{"allow": ["read", "write"], "deny": ["pwsh"]}],
            "readOnly": false,
            "maxDepth": 5,
            "depthFile": "inner",
        }));
        let sent = json!(inner.within(&outer).enforced());
        assert_eq!(
            [&sent["readOnly"], &sent["maxDepth"], &sent["depthFile"]],
            [&json!(true), &json!(2), &json!("outer")]
        );
        assert_eq!(
            sent["tools"]["allow"],
            json!([
                "read",
                "report",
                "run_code",
                "structured_output",
                "tool_search"
            ])
        );
        assert_eq!(
            sent["tools"]["deny"],
            json!(["bash", "pwsh", "session_send_message"])
        );
    }

    #[test]
    fn programs_stay_only_where_they_could_do_no_more_than_the_agent() {
        let kept_with = |filters: Value, read_only: bool| {
            let sent = json!(limits(json!({"filters": filters, "readOnly": read_only})).enforced());
            sent["tools"]["programs"]["keptWith"].clone()
        };
        assert_eq!(kept_with(json!([]), false), Value::Null);
        assert_eq!(
            kept_with(json!([{"deny": ["write"]}]), false),
            json!(["bash", "pwsh"])
        );
        assert_eq!(kept_with(json!([{"deny": ["run_code"]}]), false), json!([]));
        assert_eq!(kept_with(json!([]), true), json!([]));
    }
}
