//! Turns the model's call into what the host must start, or into the reason why not.
//!
//! The model reads these refusals, so they are English and outside the catalogue.

use serde::Serialize;
use serde_json::Value;

use super::offer;
use super::resolve::Resolution;
use super::tier::{Entry, Status};
use crate::core::definition::fields::{Definition, SHELLS, ToolFilter};
use crate::core::host::facts::{self, DEFAULT_TOOL_NAME, Host};
use crate::core::settings::Settings;
use crate::text::visible;

const PARAMETERS: [&str; 3] = ["agent_type", "description", "prompt"];

#[derive(Serialize)]
pub struct Launch {
    /// With its provider filled in, and its tool names as this host has them.
    pub definition: Definition,
    pub persona: Option<String>,
    /// For a refusal to name.
    pub file: String,
    /// Names under `[tools]` that DSH has only in other deployments.
    #[serde(skip)]
    pub skipped: Vec<String>,
}

/// The name that the call asks for, once its arguments are found whole.
pub fn requested(arguments: &Value) -> Result<&str, String> {
    let Some(given) = arguments.as_object() else {
        return Err("invalid arguments: expected an object with the strings agent_type, description and prompt".into());
    };
    let text = |key: &str| given.get(key).and_then(Value::as_str).filter(|text| !text.trim().is_empty());
    if let Some(key) = PARAMETERS.into_iter().find(|key| text(key).is_none()) {
        return Err(format!("invalid arguments: `{key}` must be a non-empty string"));
    }
    // A model that adds `model` or `run_in_background` must not believe that it took effect.
    if let Some(key) = given.keys().find(|key| !PARAMETERS.contains(&key.as_str())) {
        return Err(format!(
            "invalid arguments: `{}` is not a parameter; pass only {}",
            visible::summary(key, 40),
            PARAMETERS.join(", ")
        ));
    }
    Ok(text("agent_type").unwrap_or_default())
}

/// An untrusted file is as good as absent: not even its name is confirmed.
pub fn find<'a>(resolution: &'a Resolution, name: &str) -> Result<&'a Entry, String> {
    resolution.in_effect(name).filter(|entry| entry.status != Status::Untrusted).ok_or_else(|| {
        let active = resolution.active();
        format!(
            "unknown subagent \"{}\"; available: {}",
            visible::summary(name, 64),
            listed(active.iter().filter_map(|entry| entry.name()))
        )
    })
}

pub fn plan(entry: &Entry, settings: &Settings, host: &Host) -> Result<Launch, String> {
    let (name, file) = (entry.label(), entry.file.display());
    match entry.status {
        Status::Active => {}
        Status::Disabled => return Err(format!("subagent \"{name}\" is disabled in {file}")),
        _ => return Err(format!("subagent \"{name}\" failed to load: {} in {file}", offer::reason(entry))),
    }
    let mut definition = entry.definition.clone();
    let provider = definition.provider_or(&settings.default_provider).to_owned();
    let Some(capabilities) = host.providers.get(&provider) else {
        let registered = listed(host.providers.keys().map(String::as_str));
        return Err(format!("subagent \"{name}\" names the unknown provider \"{provider}\"; registered: {registered}"));
    };
    let lacking: Vec<_> = facts::needs(&definition)
        .filter(|need| !capabilities.iter().any(|has| has == need.capability))
        .map(describe)
        .collect();
    if !lacking.is_empty() {
        return Err(format!(
            "subagent \"{name}\" cannot run on provider \"{provider}\": it lacks {}",
            lacking.join(", ")
        ));
    }
    definition.provider = Some(provider);

    let mut skipped = Vec::new();
    if let Some(filter) = &mut definition.tools {
        for tool in filter.names().filter(|tool| {
            !settings.is_own_tool(tool) && !facts::RESERVED.contains(tool) && !host.tools.iter().any(|has| has == tool)
        }) {
            if !facts::is_host_tool(tool, None) {
                let registered = listed(host.tools.iter().chain([&settings.tool_name]).map(String::as_str));
                return Err(format!(
                    "subagent \"{name}\" names the unknown tool \"{}\" under [tools]; registered: {registered}",
                    visible::summary(tool, 64)
                ));
            }
            skipped.push(tool.to_owned());
        }
        settle(filter, settings);
    }
    Ok(Launch { persona: entry.persona(), file: file.to_string(), definition, skipped })
}

/// Spells out what the filter implies, so that the plugin only compares names.
fn settle(filter: &mut ToolFilter, settings: &Settings) {
    if filter.denies(SHELLS[0]) {
        filter.deny.get_or_insert_default().extend(SHELLS.map(String::from));
    }
    for name in filter.allow.iter_mut().chain(&mut filter.deny).flatten().filter(|name| settings.is_own_tool(name)) {
        *name = DEFAULT_TOOL_NAME.into();
    }
}

fn describe(need: facts::Need) -> String {
    match need.key {
        "read_only" => "a child inside the host's process and its file sandbox (for read_only)".into(),
        "mode" => format!("{} (for mode = \"continuable\")", need.capability),
        key => format!("{} (for {key})", need.capability),
    }
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<_> = names.collect();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}
