//! The obstacles that keep a host from running a definition.
//!
//! `check` warns about the same obstacles that refuse a call, so the two cannot disagree.

use super::capability::{Capability, PROVIDERS};
use super::facts::{Host, is_host_tool};
use super::tools::{self, DEFAULT_TOOL_NAME, Presence, is_mcp_name};
use crate::core::definition::fields::{Definition, Field};
use crate::core::definition::filter::{ToolFilter, allows_by_name, prefix_of};
use crate::core::settings::Settings;
use crate::core::suggest::nearest;

#[derive(Debug, PartialEq)]
pub enum Obstacle {
    UnknownProvider,
    MissingCapability(Field, Capability),
    UnknownTool(String),
}

/// Without a `host`, this finds only the obstacles that apply to every host.
pub fn obstacles(
    definition: &Definition,
    settings: &Settings,
    host: Option<&Host>,
) -> Vec<Obstacle> {
    let provider = definition.provider_or(&settings.default_provider);
    let mut found = Vec::new();
    if is_unknown_provider(provider, host) {
        found.push(Obstacle::UnknownProvider);
    }
    for &field in Field::ALL {
        if let Some(capability) = definition.needs(field)
            && lacks(provider, capability, host)
        {
            found.push(Obstacle::MissingCapability(field, capability));
        }
    }
    if let Some(filter) = &definition.tools {
        let skipped = host
            .map(|host| of_absent_servers(filter, host))
            .unwrap_or_default();
        // An agent that is left with nothing could not do its job.
        let registered = host.iter().flat_map(|host| &host.tools).map(String::as_str);
        let mut present = registered.chain([settings.tool_name.as_str()]);
        let is_left =
            |tool| filter.permits(tool) && tools::presence(tool) != Some(Presence::Reserved);
        let has_others = !skipped.is_empty()
            && (present.any(is_left) || tools::present(Presence::Common).into_iter().any(is_left));
        for tool in filter.names() {
            let is_skipped = has_others && skipped.contains(&tool);
            if !is_skipped && !is_known_tool(tool, filter, settings, host) {
                found.push(Obstacle::UnknownTool(tool.into()));
            }
        }
    }
    found
}

/// Returns the entries of `allow` for MCP servers that the host lacks, unless they look like typos.
pub fn of_absent_servers<'a>(filter: &'a ToolFilter, host: &Host) -> Vec<&'a str> {
    let servers = Vec::from_iter(host.tools.iter().filter_map(|tool| server_of(tool)));
    let is_absent = |entry: &&str| match server_of(entry) {
        Some(server) => nearest(server, servers.iter().copied()).is_empty(),
        None => prefix_of(entry).is_some_and(|it| {
            it.starts_with("mcp__") && !host.tools.iter().any(|tool| tool.starts_with(it))
        }),
    };
    filter
        .allow
        .iter()
        .flatten()
        .map(String::as_str)
        .filter(is_absent)
        .collect()
}

fn server_of(name: &str) -> Option<&str> {
    Some(name.strip_prefix("mcp__")?.split_once("__")?.0)
}

/// Uses the host's report if it has the provider, and otherwise what is true of every host.
pub fn lacks(provider: &str, capability: Capability, host: Option<&Host>) -> bool {
    match host.and_then(|host| host.provider_can(provider, capability)) {
        Some(can) => !can,
        None => capability.is_never_in(provider),
    }
}

fn is_unknown_provider(provider: &str, host: Option<&Host>) -> bool {
    match host {
        Some(host) => !host.providers.contains_key(provider),
        // A plugin may register any name, so only a typo of a built-in provider counts as unknown.
        None => nearest(provider, PROVIDERS)
            .first()
            .is_some_and(|known| *known != provider),
    }
}

fn is_known_tool(
    name: &str,
    filter: &ToolFilter,
    settings: &Settings,
    host: Option<&Host>,
) -> bool {
    if let Some(prefix) = prefix_of(name) {
        return is_known_prefix(prefix, filter, settings, host);
    }
    if is_host_tool(name, host) || settings.is_own_tool(name) {
        return true;
    }
    // Only a host knows its MCP servers. Denying a tool that the host lacks is harmless, unless the
    // name is a typo of a tool that it has.
    let is_harmless = |host: &Host| {
        let registered = host.tools.iter().map(String::as_str);
        let is_left = |meant: &&str| filter.permits(meant);
        !allows_by_name(filter.allow.as_deref().unwrap_or_default(), name)
            && !nearest(name, registered).iter().any(is_left)
    };
    is_mcp_name(name) && host.is_none_or(is_harmless)
}

/// Applies the rules of `is_known_tool` to a pattern such as `mcp__server__*`.
fn is_known_prefix(
    prefix: &str,
    filter: &ToolFilter,
    settings: &Settings,
    host: Option<&Host>,
) -> bool {
    let registered: Vec<&str> = host
        .iter()
        .flat_map(|host| &host.tools)
        .map(String::as_str)
        .collect();
    let own = [DEFAULT_TOOL_NAME, &settings.tool_name];
    let has_match = tools::names().any(|tool| tool.starts_with(prefix))
        || registered
            .iter()
            .chain(&own)
            .any(|tool| tool.starts_with(prefix));
    if has_match || tools::presence(prefix).is_some() {
        return true;
    }
    let left = registered.into_iter().filter(|tool| filter.permits(tool));
    // A typo can add or drop a character.
    let ends = prefix.len().saturating_sub(1)..=prefix.len() + 1;
    let beginnings = left.flat_map(|tool| ends.clone().filter_map(|end| tool.get(..end)));
    let is_allowed = filter
        .allow
        .iter()
        .flatten()
        .any(|entry| prefix_of(entry) == Some(prefix));
    let is_harmless = !is_allowed && nearest(prefix, beginnings).is_empty();
    let is_mcp = prefix.starts_with("mcp__") || "mcp__".starts_with(prefix);
    is_mcp && (host.is_none() || is_harmless)
}
