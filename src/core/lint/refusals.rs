//! Turns the obstacles that would refuse a call into warnings.

use std::ops::Range;

use super::deployment::Deployment;
use crate::core::code::Code;
use crate::core::definition::fields::{Definition, Field, quote};
use crate::core::definition::filter::List;
use crate::core::definition::parse::checker::{Listed, Parsed};
use crate::core::diagnostic::Diagnostic;
use crate::core::host::capability::PROVIDERS;
use crate::core::host::obstacle::{Obstacle, of_absent_servers};
use crate::core::host::tools::{self, Presence};
use crate::core::suggest::{fold, nearest};
use crate::text::{Text, t, visible};

/// More warnings would bury the first ones.
const MAX_UNKNOWN_TOOLS: usize = 20;

pub fn about_provider(
    deployment: Deployment,
    definition: &Definition,
    found: &[Obstacle],
) -> Vec<(Field, Diagnostic)> {
    let provider = deployment.provider_of(definition);
    let shown = visible::summary(provider, 40);
    let mut warnings = Vec::new();
    for obstacle in found {
        let (field, code, message, help) = match *obstacle {
            Obstacle::UnknownProvider => {
                let help = match deployment.host() {
                    Some(host) => t::lint::registered_providers(Text::list(host.providers.keys())),
                    None => t::common::did_you_mean(
                        nearest(provider, PROVIDERS).first().unwrap_or(&provider),
                    ),
                };
                let message = t::lint::unknown_provider(&shown);
                (Field::Provider, Code::UnknownProvider, message, help)
            }
            Obstacle::MissingCapability(field, capability) => {
                let key = field.key();
                let help = if provider == "spawn" {
                    t::lint::remove_key(key)
                } else {
                    t::lint::missing_capability_help(key)
                };
                let message = t::lint::missing_capability(key, capability.name(), &shown);
                (field, Code::MissingCapability, message, help)
            }
            Obstacle::UnknownTool(_) => continue,
        };
        warnings.push((field, deployment.warning(code, message, help)));
    }
    warnings
}

/// Returns one warning for each place where an unknown tool is named.
pub fn about_tools(
    deployment: Deployment,
    text: &str,
    parsed: &Parsed,
    found: &[Obstacle],
) -> Vec<Diagnostic> {
    let is_unknown = |name: &str| {
        found
            .iter()
            .any(|obstacle| matches!(obstacle, Obstacle::UnknownTool(tool) if tool == name))
    };
    let places = parsed
        .entries(List::Allow)
        .chain(parsed.entries(List::Deny))
        .filter(|listed| is_unknown(&listed.entry))
        .take(MAX_UNKNOWN_TOOLS);
    places
        .map(|Listed { entry, span, .. }| {
            unknown_tool(deployment, entry, span).at(text, span.clone())
        })
        .collect()
}

/// Such a tool does not refuse the call, unless it is among the obstacles.
pub fn about_absent_servers(
    deployment: Deployment,
    text: &str,
    parsed: &Parsed,
    found: &[Obstacle],
) -> Vec<Diagnostic> {
    let both = parsed.definition.tools.as_ref().zip(deployment.host());
    let absent = both
        .map(|(filter, host)| of_absent_servers(filter, host))
        .unwrap_or_default();
    let is_skipped = |it: &&Listed| {
        absent.contains(&it.entry.as_str())
            && !found.contains(&Obstacle::UnknownTool(it.entry.clone()))
    };
    let warning = |Listed { entry, span, .. }: &Listed| {
        let message = t::lint::server_absent(visible::summary(entry, 64));
        deployment
            .warning(Code::ToolAbsent, message, t::lint::server_absent_help())
            .at(text, span.clone())
    };
    parsed
        .entries(List::Allow)
        .filter(is_skipped)
        .take(MAX_UNKNOWN_TOOLS)
        .map(warning)
        .collect()
}

fn unknown_tool(deployment: Deployment, name: &str, span: &Range<usize>) -> Diagnostic {
    let mut known: Vec<&str> = tools::present(Presence::Common);
    if let Some(host) = deployment.host() {
        known.extend(host.tools.iter().map(String::as_str));
    }
    let meant = nearest(name, known).first().copied();
    let help = meant.map_or_else(t::lint::unknown_tool_help, t::common::did_you_mean);
    let message = t::lint::unknown_tool(visible::summary(name, 64));
    let mut warning = deployment.warning(Code::UnknownTool, message, help);
    // A name that is merely similar may be a real tool that is unknown here, so only differences in
    // case, `-` and `_` are fixed automatically.
    if let Some(meant) = meant
        && fold(meant) == fold(name)
    {
        warning.fix.push((span.clone(), quote(meant)));
    }
    warning
}
