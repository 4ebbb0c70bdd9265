//! Reads a policy, whose sections take a definition's limit keys.

use std::ops::Range;

use toml::de::DeTable;

use super::checker::{Checker, Parsed, Value, word};
use crate::core::code::Code;
use crate::core::definition::fields::{Definition, Field, quote};
use crate::core::definition::filter::List;
use crate::core::diagnostic::Diagnostic;
use crate::core::limits::limit::Limit;
use crate::text::t;

pub const FOR_ALL: &str = "all";
const SECTIONS: [&str; 3] = [FOR_ALL, "user", "project"];
const TRUST_ALL: &str = "trust_all";
const MAX_DAILY_TOKENS: &str = "max_daily_tokens";
pub const MODELS: &str = "models";
pub const LLM_PROVIDERS: &str = "llm_providers";
const PROVIDERS: &str = "providers";

#[derive(Debug, Default)]
pub struct Rules {
    pub forbids_trust_all: bool,
    pub max_daily_tokens: Option<i64>,
    pub sections: Vec<Section>,
}

#[derive(Debug)]
pub struct Section {
    pub name: String,
    /// A definition that has only limits.
    pub parsed: Parsed,
    pub models: Option<Vec<String>>,
    pub models_span: Range<usize>,
    pub llm_providers: Option<Vec<String>>,
    pub llm_providers_span: Range<usize>,
    pub providers: Option<Vec<String>>,
}

impl Section {
    pub fn limits(&self) -> Vec<Limit> {
        let of_fields = self
            .parsed
            .definition
            .limits()
            .into_iter()
            .map(|limit| match limit {
                Limit::MaxDepth(depth) => Limit::PolicyDepth(depth),
                other => other,
            });
        of_fields
            .chain(self.models.clone().map(Limit::Models))
            .chain(self.llm_providers.clone().map(Limit::LlmProviders))
            .chain(self.providers.clone().map(Limit::Providers))
            .collect()
    }
}

/// The returned rules are valid only if no diagnostic is an error.
pub fn parse(text: &str) -> (Rules, Vec<Diagnostic>) {
    let mut checker = Checker::new(text);
    let rules = checker.check(Checker::policy).unwrap_or_default();
    (rules, checker.parsed.diagnostics)
}

fn section_keys() -> Vec<&'static str> {
    let limits = Field::ALL.iter().filter(|field| field.is_limit());
    limits
        .map(|field| field.key())
        .chain([MODELS, LLM_PROVIDERS, PROVIDERS])
        .collect()
}

impl Checker<'_> {
    fn policy(&mut self, table: &DeTable) -> Rules {
        let mut rules = Rules::default();
        for (written, value) in table {
            let key = written.get_ref().replace('-', "_");
            if key == TRUST_ALL {
                rules.forbids_trust_all |= self.boolean(TRUST_ALL, value) == Some(false);
            } else if key == MAX_DAILY_TOKENS {
                let limit = self.positive(MAX_DAILY_TOKENS, value, "5000000");
                rules.max_daily_tokens = rules.max_daily_tokens.into_iter().chain(limit).min();
            } else if SECTIONS.contains(&key.as_str()) {
                rules.sections.extend(self.section(key, value));
            } else if section_keys().contains(&key.as_str()) {
                let message = t::policy::needs_section(&key);
                let help = t::policy::needs_section_help();
                self.error(Code::MisplacedKey, written.span(), message, help);
            } else if !self.has_enough_errors() {
                let known = [&SECTIONS[..], &[TRUST_ALL, MAX_DAILY_TOKENS]].concat();
                self.misspelt_key(written, table, &known, t::values::unknown_key(word(&key)));
            }
        }
        rules
    }

    fn section(&mut self, name: String, value: &Value) -> Option<Section> {
        let table = self.table(&name, value, "{ read_only = true }")?;
        let mut own = Checker::new(self.text);
        let mut definition = Definition::default();
        let (mut models, mut llm_providers, mut providers) = (None, None, None);
        let (mut models_span, mut llm_providers_span) = (0..0, 0..0);
        for (written, value) in table {
            let key = written.get_ref().replace('-', "_");
            match Field::named(&key).filter(|field| field.is_limit()) {
                Some(field) => own.field(&mut definition, field, written.span(), value),
                None if key == MODELS => {
                    models = own.names(MODELS, value, "deepseek-flash");
                    models_span = value.span();
                }
                None if key == LLM_PROVIDERS => {
                    llm_providers = own.names(LLM_PROVIDERS, value, "deepseek-official");
                    llm_providers_span = value.span();
                }
                None if key == PROVIDERS => providers = own.names(PROVIDERS, value, "spawn"),
                None if key == TRUST_ALL || key == MAX_DAILY_TOKENS => own.error(
                    Code::MisplacedKey,
                    written.span(),
                    t::values::fell_under(&key, &name),
                    t::values::move_above(&key, &name),
                ),
                None if List::named(&key).is_some() => own.error(
                    Code::MisplacedKey,
                    written.span(),
                    t::policy::belongs_under(&key, &name),
                    t::policy::belongs_under_help(&name),
                ),
                None if own.has_enough_errors() => {}
                None => {
                    let message = t::values::unknown_key(word(&key));
                    own.misspelt_key(written, table, &section_keys(), message);
                }
            }
        }
        own.parsed.definition = definition;
        self.parsed.diagnostics.append(&mut own.parsed.diagnostics);
        Some(Section {
            name,
            parsed: own.parsed,
            models,
            models_span,
            llm_providers,
            llm_providers_span,
            providers,
        })
    }

    fn names(&mut self, key: &str, value: &Value, example: &str) -> Option<Vec<String>> {
        let Some(items) = value.get_ref().as_array() else {
            let example = format!("[{}]", quote(example));
            self.wrong_type(key, value, t::values::a_list_of_strings(), &example, None);
            return None;
        };
        Some(
            items
                .iter()
                .filter_map(|item| self.owned(key, item))
                .collect(),
        )
    }
}
