//! What a change to a definition changes in effect. In doubt, a change widens.

use std::collections::BTreeSet;

use super::budget::Budget;
use super::set::LimitSet;
use crate::core::definition::fields::Definition;
use crate::core::host::tools::{self, Ability, DEFAULT_TOOL_NAME, Presence};
use crate::core::scope::{commands, write_paths};
use crate::core::settings::Settings;
use crate::text::t::effects::*;
use crate::text::{Text, visible};

/// One MCP server can bring dozens.
const MAX_NAMED: usize = 5;

#[derive(Default)]
pub struct Effects {
    pub wider: Vec<Text>,
    pub other: Vec<Text>,
}

impl Effects {
    /// The policy plays no part, since a file outlives it and goes to other machines.
    pub fn between(before: &Definition, after: &Definition, settings: &Settings) -> Self {
        let mut effects = Self::default();
        let [old, new] = [before, after].map(|one| LimitSet::of(one, settings));
        effects.note(
            before.enabled != after.enabled,
            after.enabled,
            is_enabled(),
            is_disabled(),
        );
        effects.of_tools(old.as_ref(), new.as_ref());
        effects.note(
            before.read_only != after.read_only,
            before.read_only,
            loses_read_only(),
            gains_read_only(),
        );
        effects.of_scopes(&old.unwrap_or_default(), &new.unwrap_or_default());
        effects.of_budget(Budget::of(before), Budget::of(after));
        if before.max_depth != after.max_depth {
            // Without the key it has its caller's or the host's, which may be any.
            let is_lower = after.max_depth == Some(1)
                || matches!((before.max_depth, after.max_depth), (Some(old), Some(new)) if new < old);
            effects.note(true, !is_lower, goes_deeper(), goes_less_deep());
        }
        let provider = after.provider_or(&settings.default_provider);
        if before.provider_or(&settings.default_provider) != provider {
            // Every other provider sees more, or is beyond the limits' reach.
            let text = other_provider(visible::summary(provider, 40));
            effects.note(true, provider != "spawn", text.clone(), text);
        }
        if before.agent_preset != after.agent_preset {
            effects.wider.push(other_preset());
        }
        if (&before.llm_provider, &before.model) != (&after.llm_provider, &after.model) {
            effects.other.push(other_model());
        }
        effects
    }

    fn note(&mut self, has_changed: bool, widens: bool, wider: Text, narrower: Text) {
        match (has_changed, widens) {
            (true, true) => self.wider.push(wider),
            (true, false) => self.other.push(narrower),
            (false, _) => {}
        }
    }

    fn of_tools(&mut self, old: Option<&LimitSet>, new: Option<&LimitSet>) {
        // A pattern stands for any tool that it matches, and `*` for any unknown one.
        let named = old
            .iter()
            .chain(&new)
            .flat_map(|layer| layer.filter.names());
        let all: BTreeSet<&str> = tools::names()
            .chain([DEFAULT_TOOL_NAME, "*"])
            .map(|name| name as &str)
            .chain(named)
            .collect();
        let has = |layer: Option<&LimitSet>, tool| layer.is_none_or(|layer| layer.permits(tool));
        let only_in = |one, other| -> Vec<&str> {
            all.iter()
                .copied()
                .filter(|tool| has(one, tool) && !has(other, tool))
                .collect()
        };
        self.wider
            .extend(in_words(only_in(new, old), old).map(gains));
        self.other
            .extend(in_words(only_in(old, new), new).map(loses));
    }

    fn of_scopes(&mut self, old: &LimitSet, new: &LimitSet) {
        let is_listed = |list: &[String], entry: &str| list.iter().any(|one| one == entry);
        let has = |ability| tools::with(ability).any(|tool| new.permits(tool));
        let (before, after) = (&old.filter, &new.filter);
        if has(Ability::Shell) {
            self.of_scope(
                "commands",
                &before.commands,
                &after.commands,
                commands::includes,
            );
        }
        if has(Ability::EditsFiles) {
            self.of_scope(
                "write_paths",
                &before.write_paths,
                &after.write_paths,
                write_paths::includes,
            );
        }
        if new.permits(DEFAULT_TOOL_NAME) {
            self.of_scope("agents", &before.agents, &after.agents, is_listed);
        }
    }

    fn of_scope(
        &mut self,
        key: &str,
        before: &Option<Vec<String>>,
        after: &Option<Vec<String>>,
        includes: fn(&[String], &str) -> bool,
    ) {
        let (Some(old), Some(new)) = (before, after) else {
            return self.note(
                before != after,
                after.is_none(),
                key_removed(key),
                key_added(key),
            );
        };
        for (list, other, is_added) in [(new, old, true), (old, new, false)] {
            for entry in list.iter().filter(|entry| !includes(other, entry)) {
                let shown = visible::summary(entry, 64);
                let text = if is_added {
                    entry_added(key, shown)
                } else {
                    entry_removed(key, shown)
                };
                self.note(
                    true,
                    is_added != write_paths::is_exclusion(entry),
                    text.clone(),
                    text,
                );
            }
        }
    }

    fn of_budget(&mut self, before: Option<Budget>, after: Option<Budget>) {
        let (Some(old), Some(new)) = (before, after) else {
            return self.note(
                before != after,
                after.is_none(),
                budget_removed(),
                budget_added(),
            );
        };
        for (key, old, new) in [
            ("max_turns", old.max_turns, new.max_turns),
            (
                "max_total_tokens",
                old.max_total_tokens,
                new.max_total_tokens,
            ),
            ("timeout", old.timeout_ms, new.timeout_ms),
        ] {
            match (old, new) {
                (Some(old), Some(new)) => {
                    self.note(old != new, new > old, raised(key), lowered(key))
                }
                _ => self.note(old != new, new.is_none(), key_removed(key), key_added(key)),
            }
        }
    }
}

/// A kind of tool is named as a whole where the side `without` these tools has none of it.
fn in_words(mut names: Vec<&str>, without: Option<&LimitSet>) -> Option<Text> {
    let mut parts = Vec::new();
    for (ability, kind) in [
        (Ability::Shell, the_shell()),
        (Ability::Terminal, terminals()),
        (Ability::RunsPrograms, programs()),
        (Ability::EditsFiles, editing_tools()),
        (Ability::UsesNetwork, network_tools()),
        (Ability::Delegates, delegating_tools()),
    ] {
        let has_kin =
            tools::with(ability).any(|tool| without.is_none_or(|layer| layer.permits(tool)));
        if !has_kin
            && names
                .extract_if(.., |name| tools::can(name, ability))
                .count()
                > 0
        {
            parts.push(kind);
        }
    }
    if names.extract_if(.., |name| *name == "*").count() > 0 {
        parts.push(unknown_tools());
    }
    // Those that a file has named come first, then those that most hosts have.
    names.sort_by_key(|name| tools::presence(name).map(|it| it != Presence::Common));
    let named = names.iter().take(MAX_NAMED);
    parts.extend(named.map(|name| Text::verbatim(format!("`{}`", visible::summary(name, 64)))));
    parts.extend((names.len() > MAX_NAMED).then(|| more_tools(names.len() - MAX_NAMED)));
    (!parts.is_empty()).then(|| Text::list(parts))
}
