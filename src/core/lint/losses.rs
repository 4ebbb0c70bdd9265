//! Tools that a definition asks for, and that its agent will not get.

use super::deployment::Deployment;
use crate::core::code::Code;
use crate::core::definition::fields::Field;
use crate::core::definition::filter::{List, prefix_of};
use crate::core::definition::parse::checker::Parsed;
use crate::core::diagnostic::Diagnostic;
use crate::core::host::facts::{Host, NO_SANDBOX};
use crate::core::host::tools::{self, DEFAULT_TOOL_NAME};
use crate::core::limits::limit::{LimitKind, Sandboxing};
use crate::core::limits::set::{LimitSet, Loss};
use crate::text::{t, visible};

/// More warnings would bury the first ones.
const MAX_LOST_TOOLS: usize = 20;

pub fn warnings(deployment: Deployment, text: &str, parsed: &Parsed) -> Vec<Diagnostic> {
    let Some(limits) = LimitSet::of(&parsed.definition, deployment.settings) else {
        return Vec::new();
    };
    let mut warnings = Vec::new();
    for listed in parsed.entries(List::Allow) {
        let name = &listed.entry;
        let is_own = deployment.settings.is_own_tool(name);
        if let Some(loss) = limits.loss(if is_own { DEFAULT_TOOL_NAME } else { name })
            && (loss == Loss::Denied || prefix_of(name).is_none())
            && warnings.len() < MAX_LOST_TOOLS
        {
            warnings.push(taken_away(name, loss).at(text, listed.span.clone()));
        }
    }
    let runs = tools::names().any(|tool| tools::runs_commands(tool) && limits.permits(tool));
    let is_sandboxed = |field: &&Field| {
        let mut own = parsed.definition.limits_in(**field).into_iter();
        own.any(|limit| limit.kind().sandboxing() > Sandboxing::None)
    };
    // `scopes.rs` warns of single commands.
    if let Some(sandbox) = deployment.host().and_then(Host::weak_sandbox)
        && runs
        && (!limits.has(LimitKind::Commands) || sandbox == NO_SANDBOX)
        && let Some(span) = (Field::ALL.iter().rfind(is_sandboxed)).and_then(|it| parsed.span(*it))
    {
        let message = match sandbox {
            NO_SANDBOX => t::lint::no_sandbox(),
            _ => t::lint::weak_sandbox(visible::summary(sandbox, 40)),
        };
        let warning = deployment.warning(Code::WeakSandbox, message, t::lint::weak_sandbox_help());
        warnings.push(warning.at(text, span));
    }
    warnings
}

fn taken_away(name: &str, loss: Loss) -> Diagnostic {
    let name = visible::summary(name, 64);
    let (message, help) = match loss {
        Loss::Denied | Loss::NotListed => {
            (t::lint::lost_to_deny(name), t::lint::lost_to_deny_help())
        }
        Loss::ReadOnly => (
            t::lint::lost_to_read_only(name),
            t::lint::lost_to_read_only_help(),
        ),
        Loss::Scope(kind) => (
            t::scope::lost_to_scope(name, kind.key().1),
            t::scope::lost_to_scope_help(),
        ),
        Loss::Secrets => (
            t::lint::lost_to_secrets(name),
            t::lint::lost_to_secrets_help(),
        ),
        Loss::HiddenPaths => (
            t::lint::lost_to_protection(name),
            t::lint::lost_to_protection_help(),
        ),
        Loss::NoShell => (
            t::lint::lost_without_shell(name),
            t::lint::lost_without_shell_help(),
        ),
    };
    Diagnostic::warning(Code::AllowIneffective, message, help)
}
