//! Warnings about a valid definition that will not do what its author expects.

pub mod deployment;
mod losses;
mod models;
mod refusals;
pub mod scopes;
mod surprises;

use self::deployment::Deployment;
use crate::core::definition::parse::checker::Parsed;
use crate::core::diagnostic::Diagnostic;
use crate::core::host::obstacle::obstacles;

pub fn warnings(deployment: Deployment, text: &str, parsed: &Parsed) -> Vec<Diagnostic> {
    let definition = &parsed.definition;
    let found = obstacles(definition, deployment.settings, deployment.host());
    let about_fields = [
        refusals::about_provider(deployment, definition, &found),
        surprises::depends_on_host(deployment, definition)
            .into_iter()
            .collect(),
        models::unknown_model(deployment, definition)
            .into_iter()
            .collect(),
        models::unknown_effort(deployment, definition)
            .into_iter()
            .collect(),
        surprises::not_enforced(deployment, definition)
            .into_iter()
            .collect(),
        surprises::still_writes(deployment, definition)
            .into_iter()
            .collect(),
    ];
    let mut warnings = Vec::new();
    for (field, warning) in about_fields.into_iter().flatten() {
        // The provider can come from the settings, and then the file has no place to point at.
        warnings.push(match parsed.span(field) {
            Some(span) => warning.at(text, span),
            None => warning,
        });
    }
    warnings.extend(refusals::about_tools(deployment, text, parsed, &found));
    warnings.extend(losses::warnings(deployment, text, parsed));
    warnings.extend(scopes::warnings(deployment, text, parsed));
    warnings
}
