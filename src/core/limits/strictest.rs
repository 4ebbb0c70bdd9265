//! Merges several limit sets into the values that are shown to users and to the model.

use serde::{Deserialize, Serialize};

use super::budget::Budget;
use super::combined::Limits;
use super::limit::Limit;
use crate::core::scope::commands;

/// A field is `None` if no limit set has that key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ToolScope {
    pub commands: Option<Vec<String>>,
    /// A file must match every list.
    pub write_paths: Option<Vec<Vec<String>>>,
    pub agents: Option<Vec<String>>,
}

impl ToolScope {
    pub fn is_unlimited(&self) -> bool {
        *self == Self::default()
    }

    pub fn may_call(&self, agent: &str) -> bool {
        self.agents
            .as_ref()
            .is_none_or(|names| is_listed(names, agent))
    }
}

/// The strictest value of each limit. `Limits::permits` decides which tools remain.
#[derive(Default)]
pub struct Strictest {
    pub scope: ToolScope,
    pub budget: Budget,
    pub max_depth: Option<i64>,
    pub policy_depth: Option<i64>,
    pub models: Option<Vec<String>>,
    pub providers: Option<Vec<String>>,
}

impl Strictest {
    pub fn of(limits: &Limits) -> Self {
        let mut all = Self::default();
        for limit in limits.iter() {
            match limit {
                Limit::Allow(_) | Limit::Deny(_) | Limit::ReadOnly => {}
                Limit::Commands(entries) => {
                    narrow(&mut all.scope.commands, entries, commands::includes)
                }
                Limit::WritePaths(entries) => {
                    let lists = all.scope.write_paths.get_or_insert_default();
                    lists.extend((!lists.contains(entries)).then(|| entries.clone()));
                }
                Limit::Agents(names) => narrow(&mut all.scope.agents, names, is_listed),
                Limit::MaxTurns(turns) => lower(&mut all.budget.max_turns, *turns),
                Limit::MaxTotalTokens(tokens) => lower(&mut all.budget.max_total_tokens, *tokens),
                Limit::Timeout(timeout) => lower(&mut all.budget.timeout_ms, timeout.ms),
                Limit::MaxDepth(depth) => lower(&mut all.max_depth, *depth),
                Limit::PolicyDepth(depth) => lower(&mut all.policy_depth, *depth),
                Limit::Models(names) => narrow(&mut all.models, names, is_listed),
                Limit::Providers(names) => narrow(&mut all.providers, names, is_listed),
            }
        }
        all
    }
}

pub fn is_listed(names: &[String], name: &str) -> bool {
    names.iter().any(|listed| listed == name)
}

fn lower(lowest: &mut Option<i64>, number: i64) {
    *lowest = Some(lowest.map_or(number, |lowest| lowest.min(number)));
}

/// Keeps the entries of either list that both lists include. With `["git"]` and `["git diff"]`,
/// that is `git diff`.
fn narrow(
    common: &mut Option<Vec<String>>,
    added: &[String],
    includes: fn(&[String], &str) -> bool,
) {
    let earlier = common.as_deref().unwrap_or(added);
    let mut kept = Vec::new();
    for entry in earlier.iter().chain(added) {
        if !kept.contains(entry) && includes(earlier, entry) && includes(added, entry) {
            kept.push(entry.clone());
        }
    }
    *common = Some(kept);
}
