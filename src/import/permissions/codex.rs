//! Codex's limits: its sandbox, its approvals and its features.

use serde_json::{Map, Value};

use super::allowance::{ALL_MCP_TOOLS, Allowance, flag, number};
use super::foreign::Use;
use crate::text::t;

/// A role inherits these keys from its `config.toml`, unless it sets them itself.
pub const LIMITS: [&str; 10] = [
    "agents",
    "approval_policy",
    "default_permissions",
    "features",
    "mcp_servers",
    "permissions",
    "sandbox_mode",
    "sandbox_workspace_write",
    "tools",
    "web_search",
];
/// Caps the chain of `extends`, because profiles could extend each other in a cycle.
const MAX_PROFILES: usize = 10;

/// Returns the limits that a configuration sets for its roles, with its selected profile applied.
pub fn limits_in(mut config: Value) -> Map<String, Value> {
    if let Some(name) = config["profile"].as_str() {
        let profile = config["profiles"][name].as_object().cloned();
        lay_over(&mut config, profile.unwrap_or_default().into());
    }
    let limit = |key: &str| Some((key.into(), config.get(key)?.clone()));
    LIMITS.into_iter().filter_map(limit).collect()
}

pub fn lay_over(base: &mut Value, top: Value) {
    match (base, top) {
        (Value::Object(base), Value::Object(top)) => {
            for (key, value) in top {
                lay_over(base.entry(key).or_insert(Value::Null), value);
            }
        }
        (base, top) => *base = top,
    }
}

pub fn read(allowance: &mut Allowance, config: &Value) {
    let is_off = |value: &Value| !value.is_null() && flag(value) != Some(true);
    let features = &config["features"];
    if ["features", "tools"]
        .iter()
        .any(|key| !config[key].is_null() && !config[key].is_object())
    {
        allowance.unreadable("features, tools");
    }
    let mut is_sandboxed = true;
    match config["sandbox_mode"].as_str() {
        _ if config["sandbox_mode"].is_null() => is_sandboxed = false,
        Some(mode @ ("workspace-write" | "danger-full-access")) => {
            is_sandboxed = mode == "workspace-write";
            allowance.notes.add(t::import::sandbox_inherited(mode));
        }
        _ => allowance.read_only = true,
    }
    if !config["default_permissions"].is_null() {
        profile(allowance, config);
    }
    match config["approval_policy"].as_str() {
        Some("untrusted" | "unless-trusted") => {
            let uses = [Use::Shell, Use::Write, Use::Edit];
            allowance.ask_first(uses, "approval_policy = \"untrusted\"");
        }
        Some("never" | "on-request" | "on-failure") | None => {}
        Some(_) => allowance.unreadable("approval_policy"),
    }
    if is_off(&features["shell_tool"]) {
        allowance.deny([Use::Shell]);
    }
    let depth = number(&config["agents"]["max_depth"]);
    if is_off(&features["multi_agent"]) || depth.is_some_and(|depth| depth < 2.0) {
        allowance.deny([Use::Delegate]);
    }
    if is_off(&features["apps"]) {
        allowance.denied_mcp.push(ALL_MCP_TOOLS.into());
    }
    let has_no_search = !matches!(
        config["web_search"].as_str(),
        Some("cached" | "live" | "indexed") | None
    ) || flag(&config["web_search"]) == Some(false)
        || flag(&config["tools"]["web_search"]) == Some(false)
        || is_off(&features["web_search_request"]);
    if has_no_search {
        allowance.deny([Use::Search, Use::Fetch]);
    }
    // Codex's sandbox can keep a command off the network, but DSH's sandbox cannot.
    match flag(&config["sandbox_workspace_write"]["network_access"]) {
        Some(false) => cut_off_network(allowance, "network_access = false"),
        None if has_no_search && is_sandboxed => cut_off_network(allowance, "sandbox_mode"),
        _ => {}
    }
    for (server, settings) in config["mcp_servers"].as_object().into_iter().flatten() {
        if is_off(&settings["enabled"]) || !settings["enabled_tools"].is_null() {
            allowance.deny_mcp(server, "*");
        }
        for tool in settings["disabled_tools"].as_array().into_iter().flatten() {
            allowance.deny_mcp(server, tool.as_str().unwrap_or("*"));
        }
    }
}

fn cut_off_network(allowance: &mut Allowance, rule: &str) {
    allowance.guard([Use::Shell], rule);
    allowance.deny([Use::Fetch]);
}

/// Follows `default_permissions` to the built-in profile that it extends.
fn profile(allowance: &mut Allowance, config: &Value) {
    let mut name = config["default_permissions"].as_str();
    for _ in 0..MAX_PROFILES {
        let own = match name {
            Some(":read-only" | "read-only") => return allowance.read_only = true,
            Some(":workspace" | ":danger-full-access" | ":danger-no-sandbox") => return,
            Some(name) if config["permissions"][name].is_object() => &config["permissions"][name],
            _ => break,
        };
        let rule = format!("permissions.{}", name.unwrap_or_default());
        let modes = texts_in(&own["filesystem"]);
        // A profile that extends nothing may read only what it lists.
        let reads_all = !own["extends"].is_null() || !own["filesystem"][":root"].is_null();
        if !reads_all || modes.iter().any(|mode| !["read", "write"].contains(mode)) {
            allowance.guard([Use::Read], &rule);
        }
        if own["extends"].is_null() || modes.iter().any(|mode| *mode != "write") {
            allowance.guard([Use::Write, Use::Edit], &rule);
        }
        if !own["network"].is_null() && own["network"] != serde_json::json!({"enabled": true}) {
            cut_off_network(allowance, &rule);
        }
        if own["extends"].is_null() {
            return;
        }
        name = own["extends"].as_str();
    }
    allowance.unreadable("default_permissions");
}

fn texts_in(value: &Value) -> Vec<&str> {
    match value {
        Value::Object(map) => map.values().flat_map(texts_in).collect(),
        other => Vec::from_iter(other.as_str()),
    }
}
