//! What the reading of one file has found so far.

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

/// An entry under `[tools]`, and where it stands.
#[derive(Debug)]
pub struct Listed {
    pub list: List,
    pub entry: String,
    pub span: Range<usize>,
}

/// More would only bury the first ones, and each costs a scan of the file.
const MAX_DIAGNOSTICS: usize = 100;

#[derive(Debug, Default)]
pub struct Parsed {
    /// What could be read. It may run only if no diagnostic is an error.
    pub definition: Definition,
    pub diagnostics: Vec<Diagnostic>,
    /// Where the value of each top-level key stands.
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
    /// Keys that are written, but misspelt or on a broken line, so not also missing.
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
                    t::files::too_many_faults(MAX_DIAGNOSTICS),
                    t::files::too_many_faults_help(),
                );
                self.parsed.diagnostics.push(last.at(self.text, span));
            }
            _ => {}
        }
    }

    /// Working out a fault can take a pass over the file, which is wasted once none is listed.
    pub(super) fn has_enough_errors(&self) -> bool {
        self.parsed.diagnostics.len() > MAX_DIAGNOSTICS
    }

    pub(super) fn error(&mut self, code: Code, span: Range<usize>, message: Text, help: Text) {
        self.report(Diagnostic::error(code, message, help), span, Vec::new());
    }

    /// An error whose fix, if it has one, is to write `right` in place of the span.
    pub(super) fn typo(
        &mut self,
        code: Code,
        span: Range<usize>,
        message: Text,
        help: Text,
        right: Option<String>,
    ) {
        let fix = right
            .map(|right| (span.clone(), right))
            .into_iter()
            .collect();
        self.report(Diagnostic::error(code, message, help), span, fix);
    }
}

/// Messages reach the model, so they quote at most a short word of the file.
pub(super) fn word(text: &str) -> String {
    visible::summary(text, 40)
}
