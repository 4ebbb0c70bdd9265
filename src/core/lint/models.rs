//! Compares a definition's model and effort with the host's catalogue.

use super::deployment::Deployment;
use crate::core::code::Code;
use crate::core::definition::fields::{Definition, Field, quote};
use crate::core::definition::parse::policy::{LLM_PROVIDERS, MODELS, Section};
use crate::core::diagnostic::Diagnostic;
use crate::core::host::capability::Capability;
use crate::core::host::facts::DEEPSEEK_EFFORTS;
use crate::core::suggest::{most_alike, nearest};
use crate::text::{Text, t, visible};

pub fn unknown_model(
    deployment: Deployment,
    definition: &Definition,
) -> Option<(Field, Diagnostic)> {
    let listed = listed_models(deployment, definition)?;
    let models = Vec::from_iter(listed.map(|(id, _)| id.as_str()));
    let providers = Vec::from_iter(deployment.host()?.models.keys().map(String::as_str));
    let judged = |field: Field, id: &Option<String>, listed| {
        let warning = not_listed(deployment, field.key(), id.as_ref()?, listed)?;
        Some((field, warning))
    };
    judged(Field::LlmProvider, &definition.llm_provider, &providers)
        .or_else(|| judged(Field::Model, &definition.model, &models))
}

/// A child takes from its parent whichever half of the route its file leaves out.
pub fn wrong_route(deployment: Deployment, definition: &Definition) -> Option<(Field, Diagnostic)> {
    let _ = listed_models(deployment, definition)?;
    let host = deployment.host()?;
    let mut id = host.parent.clone()?;
    let (field, message, help) = match (&definition.llm_provider, &definition.model) {
        (None, Some(model)) => {
            id.model = model.clone();
            let listed_by = host.others_that_list(&id);
            let help = t::values::write(Field::LlmProvider.key(), quote(listed_by.first()?));
            let message = t::lint::model_of_another(
                visible::summary(model, 64),
                Text::list(&listed_by),
                &id.llm_provider,
            );
            (Field::Model, message, help)
        }
        (Some(provider), None) if *provider != id.llm_provider => {
            id.llm_provider = provider.clone();
            let models = host
                .models
                .get(provider)
                .filter(|_| host.is_unlisted(&id))?;
            let help = t::lint::add_a_model(Text::list(models.keys().take(5)));
            (
                Field::LlmProvider,
                t::lint::provider_without_model(provider, &id.model),
                help,
            )
        }
        _ => return None,
    };
    Some((field, deployment.warning(Code::WrongRoute, message, help)))
}

/// One policy can serve several hosts, so this warns only if the list has none of this host's providers.
pub fn llm_providers_of_policy(deployment: Deployment, section: &Section) -> Option<Diagnostic> {
    let listed = Vec::from_iter(deployment.host()?.models.keys().map(String::as_str));
    let allowed = section.llm_providers.as_ref()?;
    let allows_none = !allowed.iter().any(|name| listed.contains(&name.as_str()));
    not_listed(
        deployment,
        LLM_PROVIDERS,
        allowed.first().filter(|_| allows_none)?,
        &listed,
    )
}

/// One policy can serve hosts with different models. So this warns only if `models` has none of
/// this host's models, or if an entry looks like a typo of a model that the list lacks.
pub fn of_policy(deployment: Deployment, section: &Section) -> Option<Diagnostic> {
    let allowed = section.models.as_ref()?;
    let providers = deployment.host()?.models.values();
    if providers.clone().any(|models| models.is_empty()) {
        return None;
    }
    let listed: Vec<&str> = providers
        .flat_map(|models| models.keys())
        .map(String::as_str)
        .collect();
    let is_allowed = |id: &&str| allowed.iter().any(|own| own == id);
    let allows_none = !listed.iter().any(is_allowed);
    let is_typo = |id: &str| !nearest(id, listed.iter().copied()).iter().all(is_allowed);
    let suspect = allowed.iter().find(|id| allows_none || is_typo(id))?;
    not_listed(deployment, MODELS, suspect, &listed)
}

fn not_listed(deployment: Deployment, key: &str, id: &str, listed: &[&str]) -> Option<Diagnostic> {
    // Some providers take any model and list none.
    if listed.is_empty() || listed.contains(&id) {
        return None;
    }
    let help = match nearest(id, listed.iter().copied()).first() {
        Some(meant) => t::common::did_you_mean(meant),
        None => t::lint::host_lists(Text::list(most_alike(id, listed))),
    };
    let message = t::lint::not_in_catalogue(key, visible::summary(id, 64));
    Some(deployment.warning(Code::UnknownModel, message, help))
}

pub fn unknown_effort(
    deployment: Deployment,
    definition: &Definition,
) -> Option<(Field, Diagnostic)> {
    let effort = definition.reasoning_effort.as_deref()?;
    let shown = visible::summary(effort, 40);
    let listed = listed_efforts(deployment, definition);
    if listed.as_ref().is_some_and(Vec::is_empty) {
        let message = t::lint::model_has_no_efforts();
        let help = t::lint::remove_key(Field::ReasoningEffort.key());
        return Some((
            Field::ReasoningEffort,
            deployment.warning(Code::UnknownEffort, message, help),
        ));
    }
    let (message, choices) = if let Some(listed) = listed {
        (deployment.dated(t::lint::effort_not_listed(shown)), listed)
    } else if is_meant_for_deepseek(definition, effort) {
        (t::lint::unknown_effort(shown), DEEPSEEK_EFFORTS.to_vec())
    } else {
        return None;
    };
    if choices.contains(&effort) {
        return None;
    }
    let help = t::lint::use_one_of(Text::list(choices));
    Some((
        Field::ReasoningEffort,
        Diagnostic::warning(Code::UnknownEffort, message, help),
    ))
}

fn is_meant_for_deepseek(definition: &Definition, effort: &str) -> bool {
    match definition
        .llm_provider
        .as_ref()
        .or(definition.model.as_ref())
    {
        Some(route) => route.starts_with("deepseek"),
        // The parent's model may come from any vendor, so only a typo of a DeepSeek effort counts.
        // `xhigh` looks like such a typo, but other providers accept it.
        None => !nearest(effort, DEEPSEEK_EFFORTS).is_empty() && effort != "xhigh",
    }
}

/// Returns `None` if the host does not list the model.
fn listed_efforts<'a>(deployment: Deployment<'a>, definition: &Definition) -> Option<Vec<&'a str>> {
    let models = listed_models(deployment, definition)?;
    let mut meant = models
        .filter(|(id, _)| definition.model.as_ref() == Some(id))
        .peekable();
    meant.peek()?;
    Some(
        meant
            .flat_map(|(_, efforts)| efforts)
            .map(String::as_str)
            .collect(),
    )
}

/// Returns the models that the definition could mean, each with its efforts. Without `llm_provider`
/// the child inherits its parent's provider, which may be any.
fn listed_models<'a>(
    deployment: Deployment<'a>,
    definition: &Definition,
) -> Option<impl Iterator<Item = (&'a String, &'a Vec<String>)>> {
    let host = &deployment.note?.host;
    // A child outside the host's process has a catalogue of its own.
    let is_in_process =
        host.provider_can(deployment.provider_of(definition), Capability::InProcess)?;
    if host.models.is_empty() || !is_in_process {
        return None;
    }
    let named = definition.llm_provider.as_ref();
    let providers = host.models.iter();
    let meant = providers.filter(move |(provider, _)| named.is_none_or(|named| named == *provider));
    Some(meant.flat_map(|(_, models)| models))
}
