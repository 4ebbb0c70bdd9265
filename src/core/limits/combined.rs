//! What binds a child and every agent that it starts.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::budget::Budget;
use super::judge;
use super::scope::ToolScope;
use super::set::LimitSet;
use crate::core::catalog::tier::Tier;
use crate::core::definition::fields::Definition;
use crate::core::definition::filter::{ToolFilter, prefix_of};
use crate::core::host::facts::TIGHT_SANDBOXES;
use crate::core::host::tools::{self, Ability, CODE_MODE, DEFAULT_TOOL_NAME};
use crate::core::scope::commands;
use crate::core::settings::Settings;

/// The limits as definitions wrote them. A child's are its own together with its caller's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// A tool must pass every one.
    #[serde(rename = "filters")]
    layers: Vec<LimitSet>,
    pub(super) read_only: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_depth: Option<i64>,
    /// The definition that set `max_depth`, for a refusal to name.
    #[serde(skip_serializing_if = "Option::is_none")]
    depth_file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    budget: Option<Budget>,
    /// The policy's `max_depth`. It is kept apart, because a definition's also raises the default.
    #[serde(skip_serializing_if = "Option::is_none")]
    depth_ceiling: Option<i64>,
    /// Those that the policy allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    models: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    providers: Option<Vec<String>>,
}

/// The limits with what they mean for each tool spelt out, so that the plugin only compares names.
#[derive(Debug, Serialize)]
pub struct Enforced {
    #[serde(flatten)]
    pub(super) limits: Limits,
    tools: ToolRules,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct ToolRules {
    allow: BTreeSet<String>,
    deny: BTreeSet<String>,
    /// For any other tool, the first that fits holds. The last one fits all.
    prefixes: Vec<Prefix>,
    /// The tools whose every call the binary must judge, with what the model is told of each.
    scoped: BTreeMap<&'static str, String>,
    /// Whether the agent may start others only through the plugin's own tool.
    only_named_agents: bool,
    /// `None` where they stay.
    programs: Option<Programs>,
    /// `None` where they need no sandbox.
    commands: Option<Commands>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Prefix {
    prefix: String,
    is_kept: bool,
}

/// The tools that run programs, which could get around the other limits.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Programs {
    names: Vec<&'static str>,
    /// The agent keeps them only if it has one of these, with which it can run any code anyway.
    kept_with: Vec<&'static str>,
}

/// The tools that run commands.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Commands {
    names: Vec<&'static str>,
    /// The agent keeps them only if the host confines commands with one of these, or with any
    /// program where this is `None`.
    kept_under: Option<&'static [&'static str]>,
}

impl Limits {
    /// A definition's own, within the policy's.
    pub fn of(
        definition: &Definition,
        tier: Tier,
        file: &str,
        settings: &Settings,
    ) -> Option<Self> {
        let own = LimitSet::of(definition, settings)
            .map(|layer| Self::new(layer, definition.max_depth, Budget::of(definition), file));
        own.into_iter()
            .chain(Self::of_policy(tier, settings))
            .reduce(|own, policy| own.within(&policy))
    }

    pub fn of_policy(tier: Tier, settings: &Settings) -> Option<Self> {
        let sections = settings.policy.sections(tier).filter_map(|(_, section)| {
            let definition = &section.limits.definition;
            let layer = LimitSet::of(definition, settings);
            let has_lists = section.models.is_some() || section.providers.is_some();
            (layer.is_some() || has_lists).then(|| Self {
                depth_ceiling: definition.max_depth,
                models: section.models.clone(),
                providers: section.providers.clone(),
                ..Self::new(layer.unwrap_or_default(), None, Budget::of(definition), "")
            })
        });
        sections.reduce(|one, other| one.within(&other))
    }

    /// Says where `write_paths` begin, for those that do not know yet.
    pub fn rooted(mut self, root: &Path) -> Self {
        for layer in self
            .layers
            .iter_mut()
            .filter(|layer| layer.filter.write_paths.is_some())
        {
            layer
                .root
                .get_or_insert_with(|| root.to_string_lossy().as_ref().into());
        }
        self
    }

    pub fn budget(&self) -> Option<Budget> {
        self.budget
    }

    pub fn forbids_delegating(&self) -> bool {
        [self.max_depth, self.depth_ceiling].contains(&Some(1))
    }

    fn new(layer: LimitSet, max_depth: Option<i64>, budget: Option<Budget>, file: &str) -> Self {
        Self {
            read_only: layer.read_only,
            layers: vec![layer],
            max_depth,
            depth_file: max_depth.map(|_| file.into()),
            budget,
            ..Self::default()
        }
    }

    pub fn layers(&self) -> &[LimitSet] {
        &self.layers
    }

    /// Both at once, so that a child can only lose what its caller has.
    pub fn within(self, outer: &Self) -> Self {
        let is_shallower = self.max_depth.unwrap_or(i64::MAX) < outer.max_depth.unwrap_or(i64::MAX);
        let shallower = if is_shallower { &self } else { outer };
        let mut layers = outer.layers.clone();
        layers.extend(
            self.layers
                .iter()
                .filter(|layer| !outer.layers.contains(layer))
                .cloned(),
        );
        Self {
            layers,
            depth_ceiling: self
                .depth_ceiling
                .into_iter()
                .chain(outer.depth_ceiling)
                .min(),
            models: in_both(&self.models, &outer.models),
            providers: in_both(&self.providers, &outer.providers),
            read_only: outer.read_only || self.read_only,
            max_depth: shallower.max_depth,
            depth_file: shallower.depth_file.clone(),
            budget: self
                .budget
                .into_iter()
                .chain(outer.budget)
                .reduce(Budget::within),
        }
    }

    pub fn enforced(mut self) -> Enforced {
        // Version 0.1 stored no layer for a definition without `[tools]`, and did not say which
        // was read-only. A layer that names nothing is the strictest reading.
        let lacks_read_only = self.read_only && !self.layers.iter().any(|layer| layer.read_only);
        if lacks_read_only || self.layers.is_empty() {
            self.layers.push(LimitSet {
                read_only: self.read_only,
                ..LimitSet::default()
            });
        }
        let entries = self.layers.iter().flat_map(|layer| layer.filter.names());
        let (allow, deny) = entries
            .filter(|entry| prefix_of(entry).is_none())
            .map(String::from)
            .chain(tools::names().chain([DEFAULT_TOOL_NAME]).map(String::from))
            .partition(|tool| self.permits(tool));
        let scope = self.scope();
        let scoped = tools::names().filter_map(|tool| Some((tool, judge::rule(tool, &scope)?)));
        let tools = ToolRules {
            allow,
            deny,
            prefixes: self.prefixes(),
            scoped: scoped.collect(),
            only_named_agents: scope.agents.is_some(),
            programs: self.programs(),
            commands: self.commands(&scope),
        };
        Enforced {
            limits: self,
            tools,
        }
    }

    fn permits(&self, tool: &str) -> bool {
        self.layers.iter().all(|layer| layer.permits(tool))
    }

    pub fn scope(&self) -> ToolScope {
        ToolScope::of(&self.layers)
    }

    /// A name that fits a prefix fits all shorter ones that begin it, so the longest decides.
    fn prefixes(&self) -> Vec<Prefix> {
        let entries = self.layers.iter().flat_map(|layer| layer.filter.names());
        let prefixes: BTreeSet<_> = entries.filter_map(prefix_of).chain([""]).collect();
        let judged = prefixes.into_iter().rev().map(|prefix| Prefix {
            prefix: prefix.into(),
            // This stands for any tool with that prefix that nothing names.
            is_kept: self.permits(&format!("{prefix}*")),
        });
        judged.collect()
    }

    fn commands(&self, scope: &ToolScope) -> Option<Commands> {
        // Each line of such a shell is judged, by the sandbox too.
        let mut entries = scope.commands.iter().flatten();
        let has_harmless = entries.any(|entry| commands::is_harmless_entry(entry));
        self.read_only.then(|| Commands {
            names: tools::names()
                .filter(|tool| tools::runs_commands(tool))
                .collect(),
            kept_under: (!has_harmless).then_some(&TIGHT_SANDBOXES),
        })
    }

    fn programs(&self) -> Option<Programs> {
        let has_filter = self
            .layers
            .iter()
            .any(|layer| layer.filter != ToolFilter::default());
        let kept_with = if !self.permits(CODE_MODE) {
            Vec::new()
        } else if has_filter {
            tools::with(Ability::Shell).collect()
        } else {
            return None;
        };
        Some(Programs {
            names: tools::with(Ability::RunsPrograms).collect(),
            kept_with,
        })
    }
}

fn in_both(one: &Option<Vec<String>>, other: &Option<Vec<String>>) -> Option<Vec<String>> {
    let mut names = one.clone().or_else(|| other.clone())?;
    names.retain(|name| other.as_ref().is_none_or(|other| other.contains(name)));
    Some(names)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn limits(layer: Value, max_depth: Option<i64>, file: &str) -> Limits {
        Limits::new(
            serde_json::from_value(layer).unwrap(),
            max_depth,
            None,
            file,
        )
    }

    /// Reads the rules as the plugin does.
    fn passes(limits: &Limits, tool: &str) -> bool {
        let ToolRules {
            allow,
            deny,
            prefixes,
            ..
        } = limits.clone().enforced().tools;
        let first = prefixes.iter().find(|one| tool.starts_with(&one.prefix));
        !deny.contains(tool) && (allow.contains(tool) || first.unwrap().is_kept)
    }

    #[test]
    fn each_rule_keeps_and_takes_what_it_says() {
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
            (json!({"agents": []}), "read", "subagent_custom"),
            (json!({}), "workflow mcp__a__b", "session_send_message"),
        ];
        for (layer, kept, lost) in cases {
            let limits = limits(layer.clone(), None, "file");
            for tool in kept.split(' ') {
                assert!(passes(&limits, tool), "{layer} keeps {tool}");
            }
            for tool in lost.split(' ') {
                assert!(!passes(&limits, tool), "{layer} loses {tool}");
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
        let layers = [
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
        for outer in layers.clone().map(|layer| limits(layer, None, "outer")) {
            for inner in layers.clone().map(|layer| limits(layer, None, "inner")) {
                let both = inner.clone().within(&outer);
                for tool in named.into_iter().chain(["write", "mcp__a__c", "mcp__b__c"]) {
                    let expected = passes(&outer, tool) && passes(&inner, tool);
                    assert_eq!(passes(&both, tool), expected, "{tool} under {both:?}");
                }
            }
        }
    }

    #[test]
    fn the_lower_depth_holds_and_read_only_is_inherited() {
        let outer = limits(json!({"readOnly": true}), Some(2), "outer");
        let both = limits(json!({}), Some(5), "inner").within(&outer);
        assert!(both.read_only);
        assert_eq!(
            (both.max_depth, both.depth_file),
            (Some(2), Some("outer".into()))
        );
    }

    #[test]
    fn limits_of_the_first_version_lose_unknown_tools_where_they_are_read_only() {
        let stored = json!({"filters": [{"allow": ["read", "mcp__a__b"]}], "readOnly": true});
        let stored = serde_json::from_value(stored).unwrap();
        assert!(passes(&stored, "read"));
        assert!(!passes(&stored, "mcp__a__b"));
    }

    #[test]
    fn programs_stay_only_where_they_could_do_no_more_than_the_agent() {
        let kept_with = |layer| {
            let programs = limits(layer, None, "file").programs();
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
