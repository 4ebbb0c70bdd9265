//! Expands the limits into rules for each tool, so that the plugin only has to compare names.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::budget::Budget;
use super::combined::Limits;
use super::limit::{Limit, LimitKind, Sandboxing};
use super::set::LimitSet;
use super::strictest::Strictest;
use super::tool_call;
use crate::core::definition::filter::prefix_of;
use crate::core::host::tools::{self, Ability, CODE_MODE, DEFAULT_TOOL_NAME};
use crate::core::scope::commands;

/// What the plugin enforces on one agent.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// The plugin does not read the limits. It sends them back with each request about the agent.
    limits: Limits,
    /// A plugin that does not know one of these kinds refuses the agent.
    needs: BTreeSet<LimitKind>,
    budget: Budget,
    /// Whether the agent must be kept from other sessions and from files that it may not read.
    hides_files: bool,
    tools: ToolRules,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ToolRules {
    allow: BTreeSet<String>,
    deny: BTreeSet<String>,
    /// For a tool in neither set, the first matching prefix decides. The last matches every name.
    prefixes: Vec<Prefix>,
    /// The tools for which the binary must check every call.
    judged: BTreeMap<&'static str, JudgedTool>,
    /// `None` if the tools that run programs need no extra restriction.
    programs: Option<Programs>,
    /// `None` unless the agent's commands run in our sandbox.
    commands: Option<Commands>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct JudgedTool {
    /// The text that tells the model the tool's scope. It may be empty.
    rule: String,
    /// The same, for a sandbox that is not tight.
    weak_rule: String,
    /// The path arguments, which the plugin asks the host to resolve.
    paths: &'static [&'static str],
    /// Whether the files in its result must be judged too.
    is_search: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Prefix {
    prefix: String,
    is_kept: bool,
}

/// The tools that run programs, which could get around the other limits.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Programs {
    names: Vec<&'static str>,
    /// The agent keeps `names` only if it has one of these tools, which can run any code anyway.
    kept_with: Vec<&'static str>,
}

/// The tools that run commands.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Commands {
    names: Vec<&'static str>,
    /// Those of `names` that the agent keeps only under a tight sandbox.
    need_tight: Vec<&'static str>,
}

impl Rules {
    /// Returns `None` if there are no limits.
    pub fn new(limits: Limits) -> Option<Self> {
        if limits.is_empty() {
            return None;
        }
        let strictest = Strictest::of(&limits);
        let (allow, deny) = named_tools(&limits)
            .filter(|entry| prefix_of(entry).is_none())
            .map(String::from)
            .chain(tools::names().chain([DEFAULT_TOOL_NAME]).map(String::from))
            .partition(|tool| limits.permits(tool));
        let is_judged = |tool: &&str| limits.permits(tool) && tool_call::is_judged(tool, &limits);
        let judged = tools::names().filter(is_judged).map(|tool| {
            let rule = |is_tight| tool_call::rule(tool, &limits, &strictest.scope, is_tight);
            let judged = JudgedTool {
                rule: rule(true),
                weak_rule: rule(false),
                paths: tools::path_arguments(tool),
                is_search: tools::searches(tool),
            };
            (tool, judged)
        });
        let tools = ToolRules {
            allow,
            deny,
            prefixes: prefixes(&limits),
            judged: judged.collect(),
            programs: programs(&limits),
            commands: commands(&limits, &strictest),
        };
        Some(Self {
            needs: limits.kinds(),
            budget: strictest.budget,
            hides_files: limits.hides_secrets() || limits.has(LimitKind::ReadPaths),
            limits,
            tools,
        })
    }
}

fn named_tools(limits: &Limits) -> impl Iterator<Item = &str> {
    limits.sets().iter().flat_map(LimitSet::named_tools)
}

/// A name can match several prefixes. The longest must decide, so it is sorted first.
fn prefixes(limits: &Limits) -> Vec<Prefix> {
    let prefixes: BTreeSet<_> = named_tools(limits)
        .filter_map(prefix_of)
        .chain([""])
        .collect();
    let judged = prefixes.into_iter().rev().map(|prefix| Prefix {
        prefix: prefix.into(),
        // This name stands for any tool with that prefix that no list names.
        is_kept: limits.permits(&format!("{prefix}*")),
    });
    judged.collect()
}

fn commands(limits: &Limits, strictest: &Strictest) -> Option<Commands> {
    let names = Vec::from_iter(tools::names().filter(|tool| tools::runs_commands(tool)));
    // Each line of a shell can be judged, but what is typed into a terminal cannot.
    let has_no_line = commands::harmless_within(strictest.scope.commands.as_deref()).is_empty();
    let needs_tight = |tool: &&str| has_no_line || tools::can(tool, Ability::Terminal);
    let need_tight = match limits.sandboxing() {
        Sandboxing::None => return None,
        Sandboxing::WherePossible => Vec::new(),
        Sandboxing::Required => names.iter().copied().filter(needs_tight).collect(),
    };
    Some(Commands { names, need_tight })
}

fn programs(limits: &Limits) -> Option<Programs> {
    let is_about_tools = |limit: &Limit| limit.kind().key().0.is_some();
    let kept_with = if !limits.permits(CODE_MODE) {
        Vec::new()
    } else if limits.iter().any(is_about_tools) {
        tools::with(Ability::Shell).collect()
    } else {
        return None;
    };
    Some(Programs {
        names: tools::with(Ability::RunsPrograms).collect(),
        kept_with,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// Each key of the object is a limit.
    fn limits(keys: Value) -> Limits {
        let each = keys
            .as_object()
            .unwrap()
            .iter()
            .map(|(key, value)| match key.as_str() {
                "readOnly" => Limit::ReadOnly,
                _ => serde_json::from_value(json!({key: value})).unwrap(),
            });
        Limits::from_iter([Vec::from_iter(each).into()])
    }

    /// Reads the rules as the plugin does.
    fn passes(limits: &Limits, tool: &str) -> bool {
        let ToolRules {
            allow,
            deny,
            prefixes,
            ..
        } = Rules::new(limits.clone()).unwrap().tools;
        let first = prefixes.iter().find(|one| tool.starts_with(&one.prefix));
        !deny.contains(tool) && (allow.contains(tool) || first.unwrap().is_kept)
    }

    #[test]
    fn each_limit_keeps_and_removes_the_expected_tools() {
        let cases = [
            (
                json!({"readOnly": true}),
                "read write bash terminal_send web_fetch subagent_custom",
                "workflow run_code mcp__a__b lsp create_worktree im_send",
            ),
            (
                json!({"readOnly": true, "allow": ["mcp__a__b", "workflow", "create_worktree", "pwsh"]}),
                "mcp__a__b bash structured_output",
                "workflow create_worktree mcp__a__c read",
            ),
            (
                json!({"deny": ["pwsh"]}),
                "write ralph mcp__a__b",
                "bash pwsh terminal_open terminal_send workflow run_code cordis_run cua_run_code",
            ),
            (json!({"deny": ["run_code"]}), "bash", "run_code workflow"),
            (
                json!({"allow": ["read", "workflow"]}),
                "read",
                "workflow run_code",
            ),
            (
                json!({"allow": ["bash", "workflow"]}),
                "pwsh workflow run_code",
                "terminal_open",
            ),
            (
                json!({"allow": ["terminal_open"]}),
                "terminal_open",
                "bash run_code",
            ),
            (
                json!({"allow": ["mcp__a__*", "s*", "b*"], "deny": ["mcp__a__del*"], "readOnly": true}),
                "mcp__a__get skill pwsh",
                "mcp__a__delete mcp__b__get session_send_message read",
            ),
            (
                json!({"allow": ["*"], "readOnly": true}),
                "read",
                "mcp__a__b",
            ),
            (
                json!({"deny": ["*"]}),
                "structured_output",
                "read run_code mcp__a__b",
            ),
            (json!({"deny": ["ba*"]}), "read mcp__a__b", "pwsh workflow"),
            (
                json!({"commands": ["ls"]}),
                "bash write subagent",
                "terminal_open workflow run_code mcp__a__b",
            ),
            (
                json!({"commands": ["ls"], "allow": ["read"]}),
                "read",
                "bash",
            ),
            (
                json!({"commands": [], "write_paths": []}),
                "read",
                "bash edit",
            ),
            (
                json!({"write_paths": ["a"]}),
                "write edit",
                "bash pwsh terminal_open run_code apply_patch create_worktree mcp__a__b",
            ),
            (
                json!({"write_paths": ["a"], "commands": ["ls"]}),
                "bash write",
                "run_code",
            ),
            (
                json!({"agents": ["a"]}),
                "subagent_custom bash mcp__a__b",
                "subagent subagent_fork workflow ralph run_code",
            ),
            (
                json!({"write_paths": ["a"], "allow": ["bash", "terminal_open"]}),
                "bash",
                "terminal_open",
            ),
            (
                json!({"no_network": null}),
                "bash terminal_open write",
                "web_fetch web_search read_mcp_resource mcp__a__b run_code session_search",
            ),
            (
                json!({"no_network": null, "allow": ["mcp__a__b", "web_fetch"]}),
                "mcp__a__b",
                "web_fetch",
            ),
            (
                json!({"read_paths": ["**"], "show_secrets": null}),
                "bash read web_fetch",
                "mcp__a__b workflow session_search cordis_inspect",
            ),
            (
                json!({"hide_secrets": null}),
                "bash read",
                "mcp__a__b workflow session_search",
            ),
            (
                json!({"deny": ["bash"]}),
                "read mcp__a__b",
                "session_search apply_patch create_worktree",
            ),
            (
                json!({"deny": ["bash"], "show_secrets": null}),
                "session_search",
                "apply_patch",
            ),
            (json!({"agents": []}), "read", "subagent_custom"),
            (json!({}), "workflow mcp__a__b", "session_send_message"),
        ];
        for (keys, kept, lost) in cases {
            let limits = limits(keys.clone());
            for tool in kept.split(' ') {
                assert!(passes(&limits, tool), "{keys} keeps {tool}");
            }
            for tool in lost.split(' ') {
                assert!(!passes(&limits, tool), "{keys} loses {tool}");
            }
        }
    }

    #[test]
    fn a_child_has_exactly_the_tools_that_both_it_and_its_caller_have() {
        let named = [
            "read",
            "bash",
            "workflow",
            "mcp__a__b",
            "session_send_message",
        ];
        let sets = [
            json!({}),
            json!({"readOnly": true}),
            json!({"deny": ["bash"]}),
            json!({"deny": ["web_fetch"]}),
            json!({"allow": named}),
            json!({"allow": ["mcp__*", "read"], "readOnly": true}),
            json!({"deny": ["mcp__a__*"]}),
            json!({"write_paths": ["a"]}),
            json!({"allow": named, "readOnly": true}),
        ];
        for outer in sets.clone().map(limits) {
            for inner in sets.clone().map(limits) {
                let both = inner.clone().within(&outer);
                for tool in named.into_iter().chain(["write", "mcp__a__c", "mcp__b__c"]) {
                    let expected = passes(&outer, tool) && passes(&inner, tool);
                    assert_eq!(passes(&both, tool), expected, "{tool} under {both:?}");
                }
            }
        }
    }

    #[test]
    fn the_lower_budget_holds_and_every_kind_is_needed() {
        let outer = limits(json!({"readOnly": true, "max_turns": 2, "timeout": "1m"}));
        let both = limits(json!({"max_turns": 5, "timeout": "1s"})).within(&outer);
        let rules = json!(Rules::new(both));
        assert_eq!(rules["needs"], json!(["read_only", "max_turns", "timeout"]));
        assert_eq!(
            rules["budget"],
            json!({"max_turns": 2, "max_total_tokens": null, "timeout_ms": 1000})
        );
    }

    #[test]
    fn programs_stay_only_where_they_could_do_no_more_than_the_agent() {
        let kept_with = |keys| {
            let programs = programs(&limits(keys));
            programs.map(|programs| programs.kept_with)
        };
        assert_eq!(kept_with(json!({})), None);
        assert_eq!(
            kept_with(json!({"deny": ["write"]})),
            Some(vec!["bash", "pwsh"])
        );
        assert_eq!(kept_with(json!({"deny": ["run_code"]})), Some(vec![]));
        assert_eq!(kept_with(json!({"readOnly": true})), Some(vec![]));
    }
}
