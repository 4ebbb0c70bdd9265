//! Warnings about a valid definition that will not do what its author expects.

pub mod deployment;
pub mod descriptions;
pub mod imported;
mod losses;
mod models;
pub mod policy;
mod refusals;
pub mod scopes;
mod surprises;

use self::deployment::Deployment;
use crate::core::definition::parse::checker::Parsed;
use crate::core::definition::parse::policy::Section;
use crate::core::diagnostic::Diagnostic;
use crate::core::host::obstacle::obstacles;
use crate::core::policy::PolicyFile;

pub fn warnings(deployment: Deployment, text: &str, parsed: &Parsed) -> Vec<Diagnostic> {
    let definition = &parsed.definition;
    let found = obstacles(definition, deployment.settings, deployment.host());
    let about_fields = [
        descriptions::placeholder(definition).into_iter().collect(),
        imported::without_tools(text, definition)
            .into_iter()
            .collect(),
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

/// Returns a policy's errors, or else the warnings that a definition with its limits would get.
pub fn of_policy(deployment: Deployment, file: &PolicyFile) -> Vec<Diagnostic> {
    if !file.errors.is_empty() {
        return file.errors.clone();
    }
    let mut found = Vec::new();
    for section @ Section { parsed: limits, .. } in &file.rules.sections {
        let of_models = models::of_policy(deployment, section);
        found.extend(of_models.map(|warning| warning.at(&file.text, section.models_span.clone())));
        let obstacles = obstacles(&limits.definition, deployment.settings, deployment.host());
        found.extend(refusals::about_tools(
            deployment, &file.text, limits, &obstacles,
        ));
        found.extend(losses::warnings(deployment, &file.text, limits));
        found.extend(scopes::warnings(deployment, &file.text, limits));
        if let Some((field, warning)) = surprises::still_writes(deployment, &limits.definition) {
            found.push(warning.at(&file.text, limits.span(field).unwrap_or_default()));
        }
    }
    found
}
