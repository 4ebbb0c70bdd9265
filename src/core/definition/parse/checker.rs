//! The state that is collected while one file is parsed.

use std::ops::Range;

use toml::Spanned;
use toml::de::DeValue;

use crate::core::code::Code;
use crate::core::definition::fields::{Definition, Field};
use crate::core::definition::filter::List;
use crate::core::diagnostic::Diagnostic;
use crate::system::source::Splice;
use crate::text::{Text, t, visible};

pub(super) type Value<'a> = Spanned<DeValue<'a>>;

/// An entry of a list under `[tools]`, with its span.
#[derive(Debug)]
pub struct Listed {
    pub list: List,
    pub entry: String,
    pub span: Range<usize>,
}

/// More diagnostics would bury the first ones, and each costs a scan of the file.
const MAX_DIAGNOSTICS: usize = 100;

#[derive(Debug, Default)]
pub struct Parsed {
    /// The fields that could be parsed. The agent may run only if no diagnostic is an error.
    pub definition: Definition,
    pub diagnostics: Vec<Diagnostic>,
    /// The span of each top-level key's value.
    pub values: Vec<(Field, Range<usize>)>,
    pub listed: Vec<Listed>,
}

impl Parsed {
    pub fn is_valid(&self) -> bool {
        !self.diagnostics.iter().any(Diagnostic::is_error)
    }

    pub fn entries(&self, list: List) -> impl Iterator<Item = &Listed> {
        self.listed.iter().filter(move |one| one.list == list)
    }

    pub fn span(&self, field: Field) -> Option<Range<usize>> {
        self.values
            .iter()
            .find(|(known, _)| *known == field)
            .map(|(_, span)| span.clone())
    }
}

pub(super) struct Checker<'a> {
    pub(super) text: &'a str,
    pub(super) parsed: Parsed,
    /// Keys that are misspelt or on a broken line. They are not also reported as missing.
    pub(super) unreadable_keys: Vec<String>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            parsed: Parsed::default(),
            unreadable_keys: Vec::new(),
        }
    }

    pub(super) fn report(&mut self, diagnostic: Diagnostic, span: Range<usize>, fix: Vec<Splice>) {
        match self.parsed.diagnostics.len() {
            count if count < MAX_DIAGNOSTICS => self.parsed.diagnostics.push(Diagnostic {
                fix,
                ..diagnostic.at(self.text, span)
            }),
            MAX_DIAGNOSTICS => {
                let last = Diagnostic::error(
                    Code::TooLarge,
                    t::files::too_many_errors(MAX_DIAGNOSTICS),
                    t::files::too_many_errors_help(),
                );
                self.parsed.diagnostics.push(last.at(self.text, span));
            }
            _ => {}
        }
    }

    /// Diagnosing an error can take a pass over the file, which is wasted once the list is full.
    pub(super) fn has_enough_errors(&self) -> bool {
        self.parsed.diagnostics.len() > MAX_DIAGNOSTICS
    }

    pub(super) fn error(&mut self, code: Code, span: Range<usize>, message: Text, help: Text) {
        self.report(Diagnostic::error(code, message, help), span, Vec::new());
    }

    /// Reports an error whose fix, if `right` is given, is to replace the span with it.
    pub(super) fn typo(
        &mut self,
        code: Code,
        span: Range<usize>,
        message: Text,
        help: Text,
        right: Option<String>,
    ) {
        let fix = Vec::from_iter(right.map(|right| (span.clone(), right)));
        self.report(Diagnostic::error(code, message, help), span, fix);
    }
}

/// Shortens text that a message quotes from the file, because messages reach the model.
pub(super) fn word(text: &str) -> String {
    visible::summary(text, 40)
}
