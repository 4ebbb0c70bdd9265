//! Warns about the entries of `tools.agents` that will not work as their author expects.

use super::deployment::Deployment;
use super::scopes::MAX_ENTRIES;
use crate::core::catalog::tier::Tier;
use crate::core::code::Code;
use crate::core::definition::fields::Definition;
use crate::core::definition::filter::List;
use crate::core::definition::parse;
use crate::core::diagnostic::Diagnostic;
use crate::core::limits::combined::Limits;
use crate::core::limits::powers::{Level, Powers};
use crate::core::suggest::nearest;
use crate::text::{Text, t};

/// `known` are the names of all the agents of both tiers. `find` returns the valid one in effect.
pub fn warnings<'a>(
    deployment: Deployment,
    (text, tier): (&str, Tier),
    known: &[&str],
    find: impl Fn(&str) -> Option<(&'a Definition, Tier)>,
) -> Vec<Diagnostic> {
    let parsed = parse::parse(text);
    let limits = Limits::of(&parsed.definition, tier, None, deployment.settings);
    let warnings = parsed.entries(List::Agents).filter_map(|listed| {
        let name = listed.entry.as_str();
        let warning = match known.contains(&name) {
            true => narrowed(deployment, &limits, find(name)?)?,
            false => unknown(name, known),
        };
        Some(warning.at(text, listed.span.clone()))
    });
    warnings.take(MAX_ENTRIES).collect()
}

fn unknown(name: &str, known: &[&str]) -> Diagnostic {
    let meant = nearest(name, known.iter().copied());
    let help = (meant.first()).map_or_else(t::scope::unknown_agent_help, t::common::did_you_mean);
    Diagnostic::warning(Code::UnknownAgent, t::scope::unknown_agent(name), help)
}

fn narrowed(
    deployment: Deployment,
    callers: &Limits,
    (member, tier): (&Definition, Tier),
) -> Option<Diagnostic> {
    use t::scope::*;

    let name = &member.name;
    let warning = |message, help| Some(Diagnostic::warning(Code::AgentNarrowed, message, help));
    if member.max_depth == Some(1) {
        return warning(team_member_too_deep(name), team_member_too_deep_help(name));
    }
    let alone = Powers::of(member, tier, deployment);
    let limits = Limits::of(member, tier, None, deployment.settings).within(callers);
    let called = Powers::under(&limits, deployment.provider_of(member), deployment);
    let loses = |before, after| matches!(before, Level::Yes | Level::Limited) && after == Level::No;
    // Most agents have the last two powers only because nothing takes them away.
    let team = alone.scope.agents.iter().flatten();
    let unreachable = Vec::from_iter(team.filter(|it| !called.scope.may_call(it)));
    let lost = [
        loses(alone.write, called.write).then(t::powers::cannot_write),
        loses(alone.run, called.run).then(t::powers::cannot_run),
        loses(alone.network, called.network).then(t::powers::cannot_connect),
        (member.read_secrets == Some(true) && loses(alone.secrets, called.secrets))
            .then(t::powers::cannot_read_secrets),
        (!unreachable.is_empty()).then(|| t::powers::cannot_call(Text::list(unreachable))),
    ];
    let lost = Vec::from_iter(lost.into_iter().flatten());
    warning(
        team_member_loses(name, Text::list(&lost)),
        team_member_loses_help(name),
    )
    .filter(|_| !lost.is_empty())
}
