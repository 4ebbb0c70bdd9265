//! Warns about definitions that run, but not in the way that their text suggests.

use super::deployment::Deployment;
use crate::core::code::Code;
use crate::core::definition::fields::{Definition, Field};
use crate::core::diagnostic::Diagnostic;
use crate::core::host::facts::{Generation, Host};
use crate::core::host::tools::{self, Ability, Presence};
use crate::core::limits::limit::Limit;
use crate::core::limits::set::LimitSet;
use crate::text::{Text, t};

/// Checks the features that only some hosts have. If the host is unknown, the result is a note.
pub fn depends_on_host(
    deployment: Deployment,
    definition: &Definition,
) -> Option<(Field, Diagnostic)> {
    match deployment.provider_of(definition) {
        "fork" if deployment.headless => {
            let help = t::lint::headless_fork_help();
            let diagnostic = match deployment.host().and_then(Host::generation) {
                Some(Generation::Current) => return None,
                Some(Generation::Early) => {
                    deployment.warning(Code::HeadlessFork, t::lint::headless_fork(), help)
                }
                None => {
                    Diagnostic::note(Code::HeadlessFork, t::lint::headless_fork_depends(), help)
                }
            };
            Some((Field::Provider, diagnostic))
        }
        "spawn" if definition.agent_preset.is_some() && deployment.note.is_none() => {
            let note = Diagnostic::note(
                Code::MissingCapability,
                t::lint::preset_depends(),
                t::lint::run_host_once(),
            );
            Some((Field::AgentPreset, note))
        }
        _ => None,
    }
}

pub fn not_enforced(
    deployment: Deployment,
    definition: &Definition,
) -> Option<(Field, Diagnostic)> {
    let needs_our_plugin = |field: &Field| {
        let limits = definition.limits_in(*field);
        deployment.other_plugin && !limits.iter().all(Limit::is_known_to_host)
    };
    let field = Field::ALL
        .iter()
        .copied()
        .filter(needs_our_plugin)
        .min_by_key(|&field| field == Field::Tools)?;
    let warning = Diagnostic::warning(
        Code::NotEnforced,
        t::lint::not_enforced(field.key()),
        t::install::replace_other_plugin(),
    );
    Some((field, warning))
}

/// An author who denies `write` or `edit` wants to stop writes, but other tools can write too.
pub fn still_writes(
    deployment: Deployment,
    definition: &Definition,
) -> Option<(Field, Diagnostic)> {
    let limits = LimitSet::of(definition, deployment.settings)?;
    let filter = definition.tools.as_ref()?;
    let means_to_stop_writing = filter.denies("write") || filter.denies("edit");
    // With `write_paths`, the author clearly wants some files to be written.
    if definition.read_only || filter.write_paths.is_some() || !means_to_stop_writing {
        return None;
    }
    let writers: Vec<_> = tools::with(Ability::EditsFiles)
        .chain(tools::with(Ability::Shell))
        .chain(tools::with(Ability::Terminal))
        .filter(|tool| limits.permits(tool) && is_likely_present(deployment, tool))
        .collect();
    if writers.is_empty() {
        return None;
    }
    let message = match deployment.note {
        Some(_) => t::lint::still_writes(Text::list(writers)),
        None => t::lint::may_still_write(Text::list(writers)),
    };
    Some((
        Field::Tools,
        Diagnostic::warning(Code::StillWrites, message, t::lint::still_writes_help()),
    ))
}

fn is_likely_present(deployment: Deployment, tool: &str) -> bool {
    let other_systems_shell = if cfg!(windows) { "bash" } else { "pwsh" };
    match deployment.host() {
        Some(host) => host.has_tool(tool),
        None => tools::presence(tool) == Some(Presence::Common) && tool != other_systems_shell,
    }
}
