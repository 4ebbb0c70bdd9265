//! What the policy means for a definition.

use super::deployment::Deployment;
use crate::core::catalog::tier::Tier;
use crate::core::code::Code;
use crate::core::definition::fields::Definition;
use crate::core::diagnostic::{Diagnostic, Severity};
use crate::core::limits::policy_check::denial;
use crate::text::{Text, t};

pub fn of_agent(deployment: Deployment, definition: &Definition, tier: Tier) -> Option<Diagnostic> {
    let settings = deployment.settings;
    let on_this_host = || {
        let error = denial(definition, tier, settings, deployment.host())?;
        Some(Diagnostic {
            severity: Severity::Warning,
            message: deployment.dated(error.message.clone()),
            ..error
        })
    };
    let by_parent = || {
        let mut sections = settings.policy.sections(tier);
        let models = sections.find_map(|(_, section)| section.models.as_ref())?;
        let help = t::policy::inherits_model_help(Text::list(models));
        let note = Diagnostic::note(Code::PolicyRefused, t::policy::inherits_model(), help);
        definition.model.is_none().then_some(note)
    };
    denial(definition, tier, settings, None)
        .or_else(on_this_host)
        .or_else(by_parent)
}
