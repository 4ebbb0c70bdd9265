//! The launch plan: all that the plugin must do to start one child.

use std::path::Path;

use serde::Serialize;

use super::tools::{self, Ability};
use crate::core::catalog::tier::Tier;
use crate::core::definition::fields::Definition;
use crate::core::definition::filter::ToolFilter;
use crate::core::definition::slot::{JsonText, Mode};
use crate::core::limits::combined::{Enforced, Limits};
use crate::core::settings::Settings;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LaunchPlan {
    name: String,
    /// For a refusal to name.
    file: String,
    /// For a resume, which gets that tier's policy as it is then.
    tier: Tier,
    provider: String,
    background: bool,
    route: Route,
    persona: Option<String>,
    output_schema: Option<JsonText>,
    agent_preset: Option<String>,
    /// `None` where the definition adds nothing to its caller's limits.
    limits: Option<Enforced>,
    /// For a provider outside the host's process, which applies the filter itself.
    tool_filter: Option<ToolFilter>,
}

/// Which model the child talks to, in the host's own words. What is `None` is inherited.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Route {
    provider: Option<String>,
    model: Option<String>,
    reasoning_effort: Option<String>,
    max_tokens: Option<i64>,
}

/// What a plan takes from outside the definition's fields.
pub struct PlanContext<'a> {
    pub file: String,
    pub tier: Tier,
    pub root: &'a Path,
    pub persona: Option<String>,
    pub settings: &'a Settings,
    pub caller: Option<&'a Limits>,
}

impl LaunchPlan {
    pub fn new(definition: Definition, context: PlanContext) -> Self {
        let PlanContext {
            file,
            tier,
            root,
            persona,
            settings,
            caller,
        } = context;
        let own = Limits::of(&definition, tier, &file, settings).map(|own| own.rooted(root));
        // Every member is named, so that a new field does not compile until it takes effect here.
        let Definition {
            name,
            description: _,
            enabled: _,
            mode,
            provider,
            llm_provider,
            model,
            reasoning_effort,
            max_tokens,
            has_persona: _,
            max_depth: _, // These four are in the limits.
            max_turns: _,
            max_total_tokens: _,
            timeout: _,
            output_schema,
            tools,
            read_only: _, // It is in the layer.
            agent_preset,
        } = definition;
        let limits = match caller {
            Some(caller) => own.map(|own| own.within(caller)),
            None => own,
        };
        Self {
            name,
            file,
            tier,
            provider: provider.unwrap_or_else(|| settings.default_provider.clone()),
            background: mode == Mode::Continuable,
            route: Route {
                provider: llm_provider,
                model,
                reasoning_effort,
                max_tokens,
            },
            persona,
            output_schema,
            agent_preset,
            limits: limits.map(Limits::enforced),
            tool_filter: tools.map(with_both_shells),
        }
    }
}

/// A provider that applies a filter itself does not know that one shell stands for both.
fn with_both_shells(mut filter: ToolFilter) -> ToolFilter {
    let shells: Vec<_> = tools::with(Ability::Shell)
        .filter(|shell| filter.denies(shell))
        .collect();
    if let Some(deny) = &mut filter.deny {
        deny.extend(shells.into_iter().map(String::from));
    }
    filter
}
