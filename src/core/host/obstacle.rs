//! What keeps a host from running a definition.
//!
//! `check` warns of these and a call is refused for them, so the two cannot disagree.

use super::capability::{Capability, PROVIDERS};
use super::facts::{Host, is_host_tool};
use super::tools::is_mcp_name;
use crate::core::definition::fields::{Definition, Field};
use crate::core::definition::filter::ToolFilter;
use crate::core::settings::Settings;
use crate::core::suggest::nearest;

#[derive(Debug, PartialEq)]
pub enum Obstacle {
    UnknownProvider,
    MissingCapability(Field, Capability),
    UnknownTool(String),
}

/// Without a `host`, only what is true of every host is found.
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
        let Some(capability) = field.needs() else {
            continue;
        };
        let is_lacking = match host.and_then(|host| host.provider_can(provider, capability)) {
            Some(can) => !can,
            None => capability.is_never_in(provider),
        };
        if is_lacking && definition.sets(field) {
            found.push(Obstacle::MissingCapability(field, capability));
        }
    }
    if let Some(filter) = &definition.tools {
        for tool in filter.names() {
            if !is_known_tool(tool, filter, settings, host) {
                found.push(Obstacle::UnknownTool(tool.into()));
            }
        }
    }
    found
}

fn is_unknown_provider(provider: &str, host: Option<&Host>) -> bool {
    match host {
        Some(host) => !host.providers.contains_key(provider),
        // A plugin may register any name, so only a slip of one of DSH's own counts.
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
    if is_host_tool(name, host) || settings.is_own_tool(name) {
        return true;
    }
    // Only a host can tell which MCP servers it has. To deny a tool that it lacks does no harm,
    // unless the name is a slip for one that it has.
    let is_harmless = |host: &Host| {
        let registered = host.tools.iter().map(String::as_str);
        let is_left = |meant: &&str| filter.permits(meant);
        !filter.allows_by_name(name) && !nearest(name, registered).iter().any(is_left)
    };
    is_mcp_name(name) && host.is_none_or(is_harmless)
}
