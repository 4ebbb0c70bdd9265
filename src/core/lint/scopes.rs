//! Warns about scope entries that will have no effect.

use super::deployment::Deployment;
use crate::core::code::Code;
use crate::core::definition::filter::List;
use crate::core::definition::parse::checker::{Listed, Parsed};
use crate::core::diagnostic::Diagnostic;
use crate::core::host::facts::{Host, NO_SANDBOX};
use crate::core::host::tools::{self, Ability, DEFAULT_TOOL_NAME};
use crate::core::limits::limit::Sandboxing;
use crate::core::limits::set::LimitSet;
use crate::core::scope::commands;
use crate::text::{t, visible};

/// More warnings would bury the first ones.
pub const MAX_ENTRIES: usize = 20;

pub fn warnings(deployment: Deployment, text: &str, parsed: &Parsed) -> Vec<Diagnostic> {
    use t::scope::*;

    let Some(limits) = LimitSet::of(&parsed.definition, deployment.settings) else {
        return Vec::new();
    };
    let has = |ability| tools::with(ability).any(|tool| limits.permits(tool));
    let edits = (has(Ability::EditsFiles) || has(Ability::Shell)) && !parsed.definition.read_only;
    let delegates = limits.permits(DEFAULT_TOOL_NAME) && parsed.definition.max_depth != Some(1);
    let mut warnings = Vec::new();
    for (list, has_effect, message, help) in [
        (
            List::Commands,
            has(Ability::Shell),
            no_shell_to_narrow(),
            no_shell_to_narrow_help(),
        ),
        (
            List::WritePaths,
            edits,
            no_editor_to_narrow(),
            no_editor_to_narrow_help(),
        ),
        (
            List::Agents,
            delegates,
            cannot_call_any(),
            cannot_call_any_help(),
        ),
    ] {
        if !has_effect && let Some(first) = parsed.entries(list).next() {
            let warning = Diagnostic::warning(Code::ScopeIneffective, message, help);
            warnings.push(warning.at(text, first.span.clone()));
        }
    }
    if let Some(sandbox) = deployment.host().and_then(Host::weak_sandbox)
        && sandbox != NO_SANDBOX
        && has(Ability::Shell)
    {
        let lost = parsed
            .entries(List::Commands)
            .filter(|listed| !commands::is_harmless_entry(&listed.entry));
        warnings.extend(lost.take(MAX_ENTRIES).map(|Listed { entry, span, .. }| {
            let [entry, sandbox] = [entry, sandbox].map(|text| visible::summary(text, 40));
            let message = match limits.sandboxing() {
                Sandboxing::Required => needs_tight_sandbox(entry, sandbox),
                _ => exposes_secrets(entry, sandbox),
            };
            let warning =
                deployment.warning(Code::WeakSandbox, message, needs_tight_sandbox_help());
            warning.at(text, span.clone())
        }));
    }
    warnings
}
