//! Turns the model's call into a launch plan, or into the reason why there is none.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::entry::{Entry, Lapse, Status};
use super::resolve::Resolution;
use super::{guard, offer};
use crate::core::definition::fields::{Definition, Field};
use crate::core::definition::filter::{ToolFilter, prefix_of};
use crate::core::definition::parse;
use crate::core::host::capability::Capability;
use crate::core::host::ceiling;
use crate::core::host::facts::Host;
use crate::core::host::launch::{LaunchPlan, Surroundings};
use crate::core::host::limits::Limits;
use crate::core::host::obstacle::{Obstacle, obstacles};
use crate::core::host::tools::{self, Ability, Presence};
use crate::core::settings::Settings;
use crate::system::{disk, source};
use crate::text::{Text, t, visible};

const PARAMETERS: [&str; 3] = ["agent_type", "description", "prompt"];

/// Why a call is not run.
#[derive(Debug)]
pub enum Refusal {
    NotAnObject,
    MissingArgument(&'static str),
    ExtraArgument(String),
    UnknownAgent {
        name: String,
        available: Vec<String>,
    },
    Policy {
        name: String,
        reason: String,
    },
    OutOfScope {
        name: String,
        allowed: Vec<String>,
    },
    Disabled {
        name: String,
        file: PathBuf,
    },
    Withheld {
        name: String,
        lapse: Lapse,
    },
    Failed {
        name: String,
        file: PathBuf,
        reason: String,
    },
    UnknownProvider {
        name: String,
        provider: String,
        registered: Vec<String>,
    },
    MissingCapabilities {
        name: String,
        provider: String,
        missing: Vec<(Field, Capability)>,
    },
    UnknownTool {
        name: String,
        tool: String,
        registered: Vec<String>,
    },
}

/// The name that the call asks for, once its arguments are found whole.
pub fn requested(arguments: &Value) -> Result<&str, Refusal> {
    let given = arguments.as_object().ok_or(Refusal::NotAnObject)?;
    let text = |key: &'static str| match given.get(key).and_then(Value::as_str) {
        Some(text) if !text.trim().is_empty() => Ok(text),
        _ => Err(Refusal::MissingArgument(key)),
    };
    for key in PARAMETERS {
        text(key)?;
    }
    // A model that adds `model` or `run_in_background` must not believe that it took effect.
    if let Some(key) = given.keys().find(|key| !PARAMETERS.contains(&key.as_str())) {
        return Err(Refusal::ExtraArgument(key.clone()));
    }
    text("agent_type")
}

pub fn check_scope(caller: Option<&Limits>, name: &str) -> Result<(), Refusal> {
    match caller.map(Limits::scope) {
        Some(scope) if !scope.may_call(name) => Err(Refusal::OutOfScope {
            name: name.into(),
            allowed: scope.agents.unwrap_or_default(),
        }),
        _ => Ok(()),
    }
}

/// An untrusted file is treated as absent, so that not even its name is confirmed to the model.
pub fn find<'a>(
    resolution: &'a Resolution,
    name: &str,
    caller: Option<&Limits>,
) -> Result<&'a Entry, Refusal> {
    if let Some(lapse) = resolution.withheld(name) {
        return Err(Refusal::Withheld {
            name: name.into(),
            lapse,
        });
    }
    match resolution.in_effect(name) {
        Some(entry) if entry.status != Status::Untrusted => Ok(entry),
        _ => {
            let scope = caller.map(Limits::scope).unwrap_or_default();
            let names = resolution.active().into_iter().map(Entry::label);
            let available = names.filter(|name| scope.may_call(name)).collect();
            Err(Refusal::UnknownAgent {
                name: name.into(),
                available,
            })
        }
    }
}

/// The unapproved file that a refused call may have meant. For the model those are not read, so
/// a few are read here, and no more than keeps a clone from holding up the call.
pub fn find_untrusted<'a>(
    resolution: &'a Resolution,
    root: &Path,
    name: &str,
) -> Option<&'a Entry> {
    const MAX_FILES: usize = 200;
    const MAX_BYTES: u64 = 64 << 10;
    let untrusted = || resolution.with_status(Status::Untrusted);
    let holds_name = |entry: &&Entry| {
        guard::is_inside(root, &entry.file)
            && disk::read(&entry.file, MAX_BYTES).is_ok_and(|bytes| {
                parse::parse(&source::decode(&bytes).text).definition.name == name
            })
    };
    untrusted()
        .find(|entry| entry.name_or_stem() == name)
        .or_else(|| untrusted().take(MAX_FILES).find(holds_name))
}

pub fn plan(
    entry: &Entry,
    root: &Path,
    settings: &Settings,
    host: &Host,
    caller: Option<&Limits>,
) -> Result<LaunchPlan, Refusal> {
    let (name, file) = (entry.label(), entry.file.clone());
    if entry.first_own_error().is_none()
        && entry.status != Status::Disabled
        && let Some(error) = ceiling::objection(&entry.definition, entry.tier, settings, Some(host))
    {
        return Err(Refusal::Policy {
            name,
            reason: error.message.english().into(),
        });
    }
    match entry.status {
        Status::Active => check_obstacles(&entry.definition, settings, host)?,
        Status::Disabled => return Err(Refusal::Disabled { name, file }),
        _ => {
            return Err(Refusal::Failed {
                name,
                file,
                reason: offer::reason(entry),
            });
        }
    }
    let surroundings = Surroundings {
        file: file.display().to_string(),
        tier: entry.tier,
        root,
        persona: entry.persona(),
        settings,
        caller,
    };
    Ok(LaunchPlan::new(entry.definition.clone(), surroundings))
}

fn check_obstacles(
    definition: &Definition,
    settings: &Settings,
    host: &Host,
) -> Result<(), Refusal> {
    let name = definition.name.clone();
    let provider = definition
        .provider_or(&settings.default_provider)
        .to_owned();
    let mut missing = Vec::new();
    let mut unknown_tool = None;
    for obstacle in obstacles(definition, settings, Some(host)) {
        match obstacle {
            Obstacle::UnknownProvider => {
                let registered = host.providers.keys().cloned().collect();
                return Err(Refusal::UnknownProvider {
                    name,
                    provider,
                    registered,
                });
            }
            Obstacle::MissingCapability(field, capability) => missing.push((field, capability)),
            Obstacle::UnknownTool(tool) => unknown_tool = unknown_tool.or(Some(tool)),
        }
    }
    if !missing.is_empty() {
        return Err(Refusal::MissingCapabilities {
            name,
            provider,
            missing,
        });
    }
    if let Some(tool) = unknown_tool {
        let registered = host
            .tools
            .iter()
            .chain([&settings.tool_name])
            .cloned()
            .collect();
        return Err(Refusal::UnknownTool {
            name,
            tool,
            registered,
        });
    }
    Ok(())
}

/// The names under `[tools]` that DSH has only in other deployments. They do not refuse a call.
pub fn absent_tools<'a>(definition: &'a Definition, host: &Host) -> Vec<&'a str> {
    let has_shell = tools::with(Ability::Shell).any(|shell| host.has_tool(shell));
    let is_absent = |name: &&str| {
        matches!(
            tools::presence(name),
            Some(Presence::Common | Presence::Occasional)
        ) && !host.has_tool(name)
            && !(has_shell && tools::can(name, Ability::Shell))
    };
    definition
        .tools
        .iter()
        .flat_map(ToolFilter::names)
        .filter(|entry| prefix_of(entry).is_none())
        .filter(is_absent)
        .collect()
}

impl Refusal {
    pub fn message(&self) -> Text {
        use t::reasons::*;
        let short = |name| visible::summary(name, 64);
        match self {
            Self::NotAnObject => not_an_object(),
            Self::MissingArgument(key) => missing_argument(key),
            Self::ExtraArgument(key) => {
                extra_argument(visible::summary(key, 40), Text::list(PARAMETERS))
            }
            Self::UnknownAgent { name, available } => {
                unknown_agent(short(name), Text::list_or_none(available))
            }
            Self::Policy { name, reason } => may_not_run(name, reason),
            Self::OutOfScope { name, allowed } => {
                out_of_scope(short(name), Text::list_or_none(allowed))
            }
            Self::Disabled { name, file } => disabled(name, file),
            Self::Withheld { name, lapse } => withheld(lapse.message(name)),
            Self::Failed { name, file, reason } => failed_to_load(name, reason, file),
            Self::UnknownProvider {
                name,
                provider,
                registered,
            } => unknown_provider(name, provider, Text::list_or_none(registered)),
            Self::MissingCapabilities {
                name,
                provider,
                missing,
            } => provider_lacks(name, provider, Text::list(missing.iter().map(lack))),
            Self::UnknownTool {
                name,
                tool,
                registered,
            } => unknown_tool(name, short(tool), Text::list_or_none(registered)),
        }
    }
}

fn lack(&(field, capability): &(Field, Capability)) -> Text {
    let what = match capability {
        Capability::Sandbox => t::reasons::child_in_sandbox(),
        Capability::InProcess => t::reasons::child_in_process(),
        other => Text::verbatim(other.name()),
    };
    let purpose = match field {
        Field::Mode => "mode = \"continuable\"",
        other => other.key(),
    };
    t::reasons::needed_for(what, purpose)
}
