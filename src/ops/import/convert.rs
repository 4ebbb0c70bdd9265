//! One foreign agent as a definition, with a note for all that it loses.

use std::path::Path;

use serde_json::Value;

use super::detect::{Foreign, detect};
use super::foreign::Format;
use super::grants::Grants;
use super::mapping::ModelMapping;
use crate::core::definition::fields::quote;
use crate::core::definition::filter::ToolFilter;
use crate::core::definition::name::to_valid_name;
use crate::core::host::facts::DEEPSEEK_EFFORTS;
use crate::core::host::layer::Layer;
use crate::core::suggest::fold;
use crate::system::process::shell_word;
use crate::system::{disk, paths, source};
use crate::text::{Text, t, visible};

#[derive(Clone, Default)]
pub struct Agent {
    pub name: String,
    pub notes: Vec<Text>,
    origin: String,
    description: String,
    persona: String,
    model: Option<String>,
    effort: Option<String>,
    disabled: bool,
    read_only: bool,
    tools: Option<ToolFilter>,
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().into(),
        other => other.to_string(),
    }
}

impl Agent {
    /// The error is why the file is not an agent.
    pub fn convert(source: &Path, text: &str, models: &[ModelMapping]) -> Result<Self, Text> {
        let Foreign {
            format,
            fields,
            body,
        } = detect(source, text)?;
        // The hash tells two sources of one file name apart, without putting a path of this machine
        // into a project.
        let place = &source::sha256(disk::real(source).as_os_str().as_encoded_bytes())[..8];
        let mut agent = Self {
            origin: format!(
                "{} ({}, source {place})",
                format.name(),
                visible::line(&paths::name_of(source))
            ),
            persona: body,
            ..Self::default()
        };
        let mut grants = Grants::new(format);
        let mut dropped = Vec::new();
        // Every limit counts, whichever format it is from: a wrong guess must not lose one.
        for (key, value) in &fields {
            let word = text_of(value);
            // A limit counts however its key is spelt.
            match (fold(key).as_str(), word.as_str()) {
                ("name", _) if agent.name.is_empty() => agent.name = word,
                ("description", _) if agent.description.is_empty() => agent.description = word,
                ("developerinstructions" | "prompt", _) if agent.persona.trim().is_empty() => {
                    agent.persona = value.as_str().unwrap_or_default().into()
                }
                ("model", "" | "inherit")
                | ("kind", "local")
                | ("mode", "subagent" | "all")
                | ("permissionmode", "default") => {}
                ("model", _) => agent.map_model(&word, models),
                ("effort" | "modelreasoningeffort" | "reasoningeffort", effort)
                    if DEEPSEEK_EFFORTS.contains(&effort) =>
                {
                    agent.effort = Some(word)
                }
                ("kind", "remote") => return Err(t::import::remote_agent()),
                ("mode", "primary") => agent.notes.push(t::import::was_primary()),
                ("disable" | "disabled", _) => agent.disabled = word != "false",
                ("permissionmode", mode) if mode.eq_ignore_ascii_case("plan") => {
                    agent.read_only = true
                }
                ("sandboxmode", "workspace-write" | "danger-full-access") => {
                    agent.notes.push(t::import::sandbox_inherited(word))
                }
                ("sandboxmode", _) => agent.read_only = true,
                ("defaultpermissions", profile) if profile.contains("read-only") => {
                    agent.read_only = true
                }
                ("approvalpolicy", "untrusted") => {
                    grants
                        .notes
                        .push(t::import::denied_whole("approval_policy"));
                    grants.deny("bash");
                }
                ("websearch", "disabled") => grants.deny("websearch"),
                ("features", _) => {
                    let switches = [
                        ("shell_tool", "bash"),
                        ("multi_agent", "task"),
                        ("web_search_request", "websearch"),
                    ];
                    for (feature, tool) in switches {
                        if value[feature] == false {
                            grants.deny(tool);
                        }
                    }
                    dropped.push(key.clone());
                }
                ("readonly", _) => agent.read_only |= word != "false",
                ("tools", _) if format == Format::Codex && value["web_search"] == false => {
                    grants.deny("websearch")
                }
                ("tools" | "allowedtools", _) if format != Format::Codex => match value.as_object()
                {
                    Some(switches) => grants.switches(switches),
                    None => grants.allow_list(key, value),
                },
                ("disallowedtools", _) => grants.deny_list(key, value),
                ("permission" | "permissions", _) if format != Format::Codex => {
                    grants.permissions(key, value)
                }
                ("hooks", _) => {
                    grants.hooks(value);
                    dropped.push(key.clone());
                }
                _ if value.is_array() || value.is_object() || word.len() > 24 => {
                    dropped.push(visible::summary(key, 40))
                }
                _ => dropped.push(format!("{}: {word}", visible::summary(key, 40))),
            }
        }
        agent.tools = grants
            .filter()
            .map(|filter| without_idle_grants(filter, agent.read_only));
        agent.notes.append(&mut grants.notes);
        if !dropped.is_empty() {
            agent
                .notes
                .push(t::import::keys_dropped(Text::list(dropped)));
        }
        agent.complete(source);
        Ok(agent)
    }

    fn map_model(&mut self, model: &str, models: &[ModelMapping]) {
        self.model = models
            .iter()
            .find(|mapping| mapping.from == model)
            .map(|mapping| mapping.to.clone());
        self.notes.push(self.model.as_ref().map_or_else(
            || t::import::model_dropped(model, format!("{}=TO", shell_word(model))),
            |to| t::import::model_mapped(model, to),
        ));
    }

    fn complete(&mut self, source: &Path) {
        let given = if self.name.is_empty() {
            name_from_path(source)
        } else {
            self.name.clone()
        };
        // A name in another script has nothing that DSH takes.
        let fallback = || format!("agent-{}", &source::sha256(given.as_bytes())[..6]);
        self.name = to_valid_name(&given)
            .or_else(|| to_valid_name(&name_from_path(source)))
            .unwrap_or_else(fallback);
        if self.name != given {
            self.notes.insert(
                0,
                t::import::renamed_invalid(visible::summary(&given, 80), &self.name),
            );
        }
        if self.description.is_empty() {
            self.description = format!("The {given} agent.");
            self.notes.push(t::import::description_made_up());
        }
        if ["{{model}}", "{{provider}}", "{{cwd}}"]
            .iter()
            .any(|variable| self.persona.contains(variable))
        {
            self.notes.push(t::import::persona_expands());
        }
    }

    pub fn to_toml(&self) -> String {
        let mut lines = vec![
            format!("# Imported from {}.", self.origin),
            format!("name = {}", quote(&self.name)),
            format!("description = {}", quote(&self.description)),
        ];
        if self.disabled {
            lines.push("enabled = false".into());
        }
        if self.read_only {
            lines.push("read_only = true".into());
        }
        if let Some(model) = &self.model {
            lines.push(format!("model = {}", quote(model)));
        }
        if let Some(effort) = &self.effort {
            lines.push(format!("reasoning_effort = {}", quote(effort)));
        }
        if !self.persona.trim().is_empty() {
            lines.push(format!(
                "\npersona = {}",
                quote(self.persona.trim_start_matches('\n'))
            ));
        }
        if let Some(ToolFilter { allow, deny, .. }) = &self.tools {
            lines.push("\n[tools]".into());
            lines.extend(
                allow
                    .as_deref()
                    .map(|names| format!("allow = {}", toml_list(names))),
            );
            lines.extend(
                deny.as_deref()
                    .map(|names| format!("deny = {}", toml_list(names))),
            );
        }
        lines.join("\n") + "\n"
    }
}

fn toml_list(names: &[String]) -> String {
    let quoted: Vec<_> = names.iter().map(|name| quote(name)).collect();
    format!("[{}]", quoted.join(", "))
}

/// OpenCode names an agent by its path below the agents folder.
fn name_from_path(source: &Path) -> String {
    let folder = source
        .ancestors()
        .skip(1)
        .take(4)
        .find(|dir| ["agent", "agents"].contains(&paths::name_of(dir).as_str()));
    let below = source
        .strip_prefix(folder.unwrap_or(paths::folder_of(source)))
        .unwrap_or(source)
        .with_extension("");
    below
        .iter()
        .map(|part| part.to_string_lossy())
        .collect::<Vec<_>>()
        .join("/")
}

/// Leaves out of `allow` what the other limits would take away, and `check` would warn of.
fn without_idle_grants(mut filter: ToolFilter, read_only: bool) -> ToolFilter {
    let layer = Layer {
        filter: filter.clone(),
        read_only,
        root: None,
    };
    if let Some(allow) = &mut filter.allow {
        allow.retain(|tool| layer.permits(tool));
    }
    filter
}
