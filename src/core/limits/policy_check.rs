//! Why the policy does not let a definition run. `check` and a call both ask this.

use super::set::LimitSet;
use crate::core::catalog::tier::Tier;
use crate::core::code::Code;
use crate::core::definition::fields::{Definition, Field};
use crate::core::definition::parse::policy::Section;
use crate::core::diagnostic::Diagnostic;
use crate::core::host::capability::Capability;
use crate::core::host::facts::Host;
use crate::core::host::obstacle::{Obstacle, lacks, obstacles};
use crate::core::settings::Settings;
use crate::text::{Text, t, visible};

/// Without a `host`, only what is true of every host is found.
pub fn denial(
    definition: &Definition,
    tier: Tier,
    settings: &Settings,
    host: Option<&Host>,
) -> Option<Diagnostic> {
    if let Some(file) = settings.policy.broken() {
        let message = t::policy::is_broken(&file.path);
        return Some(Diagnostic::error(
            Code::PolicyInvalid,
            message,
            t::policy::is_broken_help(),
        ));
    }
    settings.policy.sections(tier).find_map(|(file, section)| {
        let error = violation_of(section, definition, settings, host)?;
        let help = t::policy::refused_help(&section.name, file);
        Some(Diagnostic::error(Code::PolicyRefused, error, help))
    })
}

fn violation_of(
    section: &Section,
    definition: &Definition,
    settings: &Settings,
    host: Option<&Host>,
) -> Option<Text> {
    let provider = definition.provider_or(&settings.default_provider);
    let shown = |name: &str| visible::summary(name, 64);
    if let Some(providers) = &section.providers
        && !providers.iter().any(|listed| listed == provider)
    {
        return Some(t::policy::provider_not_listed(
            shown(provider),
            Text::list_or_none(providers),
        ));
    }
    if let (Some(models), Some(model)) = (&section.models, &definition.model)
        && !models.contains(model)
    {
        return Some(t::policy::model_not_listed(
            shown(model),
            Text::list_or_none(models),
        ));
    }
    let limits = &section.limits.definition;
    let has_limits = LimitSet::of(limits, settings).is_some() || section.models.is_some();
    if (has_limits && lacks(provider, Capability::InProcess, host))
        || (limits.sets(Field::ReadOnly) && lacks(provider, Capability::Sandbox, host))
    {
        return Some(t::policy::out_of_reach(shown(provider)));
    }
    // Only a host can tell which tools its plugins add.
    obstacles(limits, settings, Some(host?))
        .into_iter()
        .find_map(|obstacle| match obstacle {
            Obstacle::UnknownTool(tool) => Some(t::policy::unknown_tool(shown(&tool))),
            _ => None,
        })
}
