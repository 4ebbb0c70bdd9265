//! Warnings about a valid definition that will not do what its author expects.

use super::code::Code;
use super::definition::fields::{Definition, SHELLS, quote};
use super::definition::parse::checker::Parsed;
use super::diagnostic::Diagnostic;
use super::host::facts::{self, Generation, Host, HostNote};
use super::settings::Settings;
use super::suggest::{most_alike, nearest};
use crate::text::{Text, local_time, t, visible};

/// Where the definitions will run.
#[derive(Clone, Copy)]
pub struct Deployment<'a> {
    pub settings: &'a Settings,
    pub note: Option<&'a HostNote>,
    pub headless: bool,
    /// The profile runs the other plugin that reads this format.
    pub other_plugin: bool,
    /// The result is for the model alone, so nothing is read that only a person would review.
    pub for_model: bool,
}

/// A warning and the key that it points at.
type Warning = (&'static str, Diagnostic);

impl Deployment<'_> {
    pub fn warnings(&self, text: &str, parsed: &Parsed) -> Vec<Diagnostic> {
        let keyed = self
            .provider(parsed)
            .into_iter()
            .chain(self.by_generation(parsed))
            .chain(self.unknown_model(&parsed.definition))
            .chain(self.unknown_effort(&parsed.definition))
            .chain(self.surprises(parsed));
        let placed = keyed.map(|(key, warning)| match parsed.span(key) {
            Some(span) => warning.at(text, span),
            None => warning,
        });
        placed.chain(self.unknown_tools(text, parsed)).collect()
    }

    fn host(&self) -> Option<&Host> {
        self.note.map(|note| &note.host)
    }

    /// Says when the host was seen, as it may have changed since.
    fn dated(&self, message: Text) -> Text {
        match self.note {
            Some(note) => t::as_noted(message, local_time(note.time)),
            None => message,
        }
    }

    fn provider(&self, parsed: &Parsed) -> Vec<Warning> {
        let provider = parsed.definition.provider_or(&self.settings.default_provider);
        let shown = visible::summary(provider, 40);
        let capabilities = self.host().map(|host| host.providers.get(provider));
        let help = match (self.host(), capabilities) {
            (Some(host), Some(None)) => Some(t::registered_providers(Text::list(host.providers.keys()))),
            (None, _) => {
                nearest(provider, facts::PROVIDERS).first().filter(|known| **known != provider).map(t::did_you_mean)
            }
            _ => None,
        };
        let unknown = help.map(|help| {
            ("provider", Diagnostic::warning(Code::UnknownProvider, self.dated(t::unknown_provider(&shown)), help))
        });
        let lacking = facts::needs(&parsed.definition).filter(|need| match capabilities.flatten() {
            Some(capabilities) => !capabilities.iter().any(|has| has == need.capability),
            None => facts::known_to_lack(provider, need.capability),
        });
        let lacking = lacking.map(|need| {
            let message = self.dated(t::missing_capability(need.key, need.capability, &shown));
            let help = if provider == "spawn" { t::remove_key(need.key) } else { t::missing_capability_help(need.key) };
            (need.key, Diagnostic::warning(Code::MissingCapability, message, help))
        });
        unknown.into_iter().chain(lacking).collect()
    }

    /// What only some hosts can do. While the host is not known, a note says what depends on it.
    fn by_generation(&self, parsed: &Parsed) -> Option<Warning> {
        let definition = &parsed.definition;
        match definition.provider_or(&self.settings.default_provider) {
            "fork" if self.headless => {
                let diagnostic = match self.host().and_then(Host::generation) {
                    Some(Generation::Current) => return None,
                    Some(Generation::Early) => {
                        Diagnostic::warning(Code::HeadlessFork, self.dated(t::headless_fork()), t::headless_fork_help())
                    }
                    None => Diagnostic::note(Code::HeadlessFork, t::headless_fork_depends(), t::headless_fork_help()),
                };
                Some(("provider", diagnostic))
            }
            "spawn" if definition.agent_preset.is_some() && self.note.is_none() => {
                let note = Diagnostic::note(Code::MissingCapability, t::preset_depends(), t::run_host_once());
                Some(("agent_preset", note))
            }
            _ => None,
        }
    }

    /// The listed models that the definition's could be, with their efforts. Without `llm_provider` it
    /// takes the parent's, which may be any. A child outside the host's process has a catalogue of its own.
    fn listed_models(&self, definition: &Definition) -> Option<Vec<(&str, &[String])>> {
        let host = self.host().filter(|host| !host.models.is_empty())?;
        let capabilities = host.providers.get(definition.provider_or(&self.settings.default_provider))?;
        if !capabilities.iter().any(|capability| capability == "prepareContinuable") {
            return None;
        }
        let may_be_used = |provider: &String| definition.llm_provider.as_ref().is_none_or(|named| named == provider);
        let models = host.models.iter().filter(|(provider, _)| may_be_used(provider)).flat_map(|(_, models)| models);
        Some(models.map(|(id, efforts)| (id.as_str(), efforts.as_slice())).collect())
    }

    fn unknown_model(&self, definition: &Definition) -> Option<Warning> {
        let models: Vec<&str> = self.listed_models(definition)?.into_iter().map(|(id, _)| id).collect();
        let providers: Vec<&str> = self.host()?.models.keys().map(String::as_str).collect();
        let unknown = |key: &'static str, written: &Option<String>, listed: &[&str]| {
            let written = written.as_deref()?;
            // Some providers take any model and list none.
            if listed.is_empty() || listed.contains(&written) {
                return None;
            }
            let help = match nearest(written, listed.iter().copied()).first() {
                Some(meant) => t::did_you_mean(meant),
                None => t::host_lists(Text::list(most_alike(written, listed))),
            };
            let message = self.dated(t::not_in_catalogue(key, visible::summary(written, 64)));
            Some((key, Diagnostic::warning(Code::UnknownModel, message, help)))
        };
        unknown("llm_provider", &definition.llm_provider, &providers)
            .or_else(|| unknown("model", &definition.model, &models))
    }

    fn unknown_effort(&self, definition: &Definition) -> Option<Warning> {
        let effort = definition.reasoning_effort.as_ref()?;
        let shown = visible::summary(effort, 40);
        let listed = self.listed_models(definition).unwrap_or_default();
        let of_model = listed.iter().filter(|(id, _)| definition.model.as_deref() == Some(id));
        let efforts: Vec<&String> = of_model.flat_map(|(_, efforts)| *efforts).collect();
        let (message, choices) = if efforts.is_empty() {
            let is_for_deepseek = match definition.llm_provider.as_ref().or(definition.model.as_ref()) {
                Some(route) => route.starts_with("deepseek"),
                // The parent's model may be anyone's, so only a slip of one of DeepSeek's words counts.
                None => !nearest(effort, facts::DEEPSEEK_EFFORTS).is_empty() && effort != "xhigh",
            };
            if !is_for_deepseek || facts::DEEPSEEK_EFFORTS.contains(&effort.as_str()) {
                return None;
            }
            (t::unknown_effort(shown), Text::list(facts::DEEPSEEK_EFFORTS))
        } else if efforts.contains(&effort) {
            return None;
        } else {
            (self.dated(t::effort_not_listed(shown)), Text::list(efforts))
        };
        Some(("reasoning_effort", Diagnostic::warning(Code::UnknownEffort, message, t::use_one_of(choices))))
    }

    fn unknown_tools(&self, text: &str, parsed: &Parsed) -> Vec<Diagnostic> {
        // Without a note, nothing tells which MCP servers the host has.
        let is_known = |name: &str| {
            facts::is_host_tool(name, self.host())
                || self.settings.is_own_tool(name)
                || (self.note.is_none() && name.starts_with("mcp__") && !name.contains('*'))
        };
        let unknown = parsed.tool_names.iter().filter(|(name, _)| !is_known(name)).take(20);
        let warn = |(name, span): &(String, std::ops::Range<usize>)| {
            let noted = self.host().into_iter().flat_map(|host| &host.tools).map(String::as_str);
            let meant = nearest(name, facts::TOOLS.iter().copied().chain(noted)).first().copied();
            let help = meant.map_or_else(t::unknown_tool_help, t::did_you_mean);
            let warning =
                Diagnostic::warning(Code::UnknownTool, self.dated(t::unknown_tool(visible::summary(name, 64))), help);
            // A name that is only near may be a tool that is not known here. One in another case is not.
            let fix = meant
                .filter(|meant| meant.replace('_', "").eq_ignore_ascii_case(&name.replace('_', "")))
                .map(|meant| (span.clone(), quote(meant)));
            Diagnostic { fix: fix.into_iter().collect(), ..warning.at(text, span.clone()) }
        };
        unknown.map(warn).collect()
    }

    fn surprises(&self, parsed: &Parsed) -> Vec<Warning> {
        let definition = &parsed.definition;
        let mut found = Vec::new();
        let mut warn = |key, code, message, help| found.push((key, Diagnostic::warning(code, message, help)));
        if self.other_plugin && definition.read_only {
            warn("read_only", Code::NotEnforced, t::read_only_not_enforced(), t::replace_other_plugin());
        }
        if let Some(filter) = definition
            .tools
            .as_ref()
            .filter(|filter| !definition.read_only && (filter.denies("write") || filter.denies("edit")))
        {
            let is_present = |tool: &&str| match self.host() {
                Some(host) => host.tools.iter().any(|has| has == tool),
                None => facts::TOOLS.contains(tool) && *tool != if cfg!(windows) { "bash" } else { "pwsh" },
            };
            let writers: Vec<_> = facts::EDITORS
                .into_iter()
                .chain(SHELLS)
                .filter(is_present)
                .filter(|tool| filter.permits(tool))
                .collect();
            if !writers.is_empty() {
                let writers = Text::list(writers);
                let message = if self.note.is_some() { t::still_writes(writers) } else { t::may_still_write(writers) };
                warn("tools", Code::StillWrites, message, t::still_writes_help());
            }
        }
        found
    }
}
