//! Finds the tools that a child has and cannot use. Each would cost tokens in every request.
//! Only the model reads the reasons, so they are in English.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::facts::{Host, NO_SANDBOX};
use super::tools::{self, Ability};
use crate::core::limits::combined::Limits;
use crate::core::limits::judge;
use crate::core::limits::limit::{LimitKind, Sandboxing};

/// What only the plugin knows about a child.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChildFacts {
    /// Whether it belongs to a running parent.
    is_owned: bool,
    /// The host's tools that have reached the host's own limit on depth.
    at_depth_limit: Vec<String>,
}

impl ChildFacts {
    /// Returns each tool with its reason. `depth` is the one that the child's own children would have.
    pub fn unusable_tools(
        &self,
        host: &Host,
        limits: &Limits,
        depth: i64,
        has_agents: bool,
    ) -> BTreeMap<String, String> {
        use Ability::*;

        let too_deep = judge::check_agent(limits, depth, None, None).err();
        let lacks_sandbox =
            host.sandbox.as_deref() == Some(NO_SANDBOX) && limits.sandboxing() > Sandboxing::None;
        let reason = |tool: &String| {
            let can = |ability| tools::can(tool, ability);
            let has_other_reader = !can(ReadsFiles) || tool == "edit" || limits.permits("read");
            Some(if can(ForRootOnly) || (can(AsksUser) && self.is_owned) {
                "only the main session can use this tool".into()
            } else if can(EditsFiles) && limits.has(LimitKind::ReadOnly) && has_other_reader {
                "this subagent is read-only".into()
            } else if tools::runs_commands(tool) && lacks_sandbox {
                "the host has no sandbox for this subagent's commands".into()
            } else if self.at_depth_limit.contains(tool) {
                format!("subagent depth {depth} exceeds the host's maxDepth")
            } else {
                too_deep
                    .as_ref()
                    .filter(|_| can(Delegates))?
                    .message()
                    .english()
                    .to_owned()
            })
        };
        let kept = Vec::from_iter(host.tools.iter().filter(|tool| limits.permits(tool)));
        let mut unusable = BTreeMap::from_iter(
            kept.iter()
                .filter_map(|&tool| Some((tool.clone(), reason(tool)?))),
        );

        let usable = Vec::from_iter(kept.iter().filter(|tool| !unusable.contains_key(**tool)));
        let has = |ability| usable.iter().any(|tool| tools::can(tool, ability));
        // A plugin's tool could start children or jobs of its own.
        let starts_children = |tool: &str| {
            (tools::can(tool, Delegates) && !tools::can(tool, RunsWorkflow))
                || (tools::can(tool, Unvetted) && !tools::is_mcp_name(tool))
        };
        let has_children = has_agents || usable.iter().any(|tool| starts_children(tool));
        let has_jobs = has_children || [Shell, Terminal, RunsWorkflow].into_iter().any(has);
        for (ability, is_needed, reason) in [
            (
                ManagesChildren,
                has_children,
                "this subagent can start no other agent",
            ),
            (ManagesJobs, has_jobs, "this subagent can start no job"),
        ] {
            let idle = kept
                .iter()
                .filter(|tool| !is_needed && tools::can(tool, ability));
            unusable.extend(idle.map(|&tool| (tool.clone(), reason.into())));
        }
        unusable
    }
}

#[test]
fn a_child_loses_exactly_what_it_could_not_use() {
    use serde_json::{from_value, json};

    let tools = "read write bash job_kill subagent workflow list_agents get_goal ask_user_question";
    let host = Host {
        tools: tools.split(' ').map(String::from).collect(),
        ..Host::default()
    };
    for (limits, at_depth_limit, has_agents, lost) in [
        (json!([]), None, false, "get_goal"),
        (
            json!([]),
            Some("subagent"),
            false,
            "get_goal list_agents subagent",
        ),
        (json!([]), Some("subagent"), true, "get_goal subagent"),
        (
            json!([{"max_depth": 1}]),
            None,
            false,
            "get_goal list_agents subagent workflow",
        ),
        (json!(["read_only"]), None, false, "get_goal write"),
        (
            json!([{"allow": ["read", "job_kill"]}]),
            None,
            false,
            "job_kill",
        ),
        (json!([{"allow": ["bash"]}]), None, false, ""),
    ] {
        let facts = ChildFacts {
            is_owned: false,
            at_depth_limit: Vec::from_iter(at_depth_limit.map(String::from)),
        };
        let limits = from_value(json!([{"limits": limits}])).unwrap();
        let unusable = facts.unusable_tools(&host, &limits, 2, has_agents);
        assert_eq!(Vec::from_iter(unusable.into_keys()).join(" "), lost);
    }
}
