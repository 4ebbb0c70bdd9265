//! Works out which common typo broke a line, and how to fix it.

use std::ops::Range;

use toml::de::DeTable;

use super::checker::word;
use super::values::has_drive_escape;
use crate::core::code::Code;
use crate::core::definition::fields::quote;
use crate::core::definition::name::is_name_char;
use crate::core::diagnostic::Diagnostic;
use crate::system::source::Splice;
use crate::text::{Text, t};

const CURLY: [char; 10] = ['“', '”', '‘', '’', '＂', '＇', '「', '」', '„', '‟'];
const FULL_WIDTH: [(char, char); 8] = [
    ('＝', '='),
    ('，', ','),
    ('［', '['),
    ('］', ']'),
    ('【', '['),
    ('】', ']'),
    ('\u{3000}', ' '),
    ('\u{a0}', ' '),
];

pub(super) struct BrokenLine<'a> {
    /// The whole file, into which the ranges point.
    pub text: &'a str,
    pub line: Range<usize>,
    /// The span that the TOML parser reported. `cause` is its message.
    pub span: Range<usize>,
    pub cause: &'a str,
}

impl BrokenLine<'_> {
    pub fn explain(&self) -> Diagnostic {
        self.duplicate_key()
            .or_else(|| self.nested_too_deep())
            .or_else(|| self.curly_quotes())
            .or_else(|| self.windows_path())
            .or_else(|| self.full_width())
            .or_else(|| self.capitalised_boolean())
            .unwrap_or_else(|| self.unknown_typo())
    }

    fn duplicate_key(&self) -> Option<Diagnostic> {
        if !self.cause.contains("duplicate key") {
            return None;
        }
        let message = t::syntax::written_twice(word(&self.text[self.span.clone()]));
        Some(self.error(Code::DuplicateKey, message, t::syntax::keep_one()))
    }

    fn nested_too_deep(&self) -> Option<Diagnostic> {
        if !self.cause.contains("recurs") {
            return None;
        }
        let message = t::syntax::nested_too_deep(self.subject());
        Some(self.error(Code::TooLarge, message, t::syntax::flatten()))
    }

    fn curly_quotes(&self) -> Option<Diagnostic> {
        let value = self.value();
        let opens_curly = value.trim_start_matches(['[', ' ']).starts_with(CURLY);
        let closes_curly = value.trim_end_matches([']', ' ']).ends_with(CURLY);
        if !opens_curly && !closes_curly {
            return None;
        }
        let message = t::syntax::curly_quotes(self.subject());
        let error = Diagnostic::error(Code::CurlyQuotes, message, t::syntax::curly_quotes_help());
        Some(Diagnostic {
            fix: self.fix(self.value_span(), straighten(value)),
            ..error.at(self.text, self.value_span())
        })
    }

    fn windows_path(&self) -> Option<Diagnostic> {
        let written = self.written();
        let has_drive = has_drive_escape(written) && written.contains('"');
        let has_bad_escape = written.contains('\\')
            && (self.cause.contains("escape") || self.cause.contains("unicode"));
        if !has_drive && !has_bad_escape {
            return None;
        }
        let message = t::syntax::backslash(self.subject());
        let mut error = self.error(Code::WindowsPath, message, t::syntax::windows_path_help());
        // Offer no fix with `\\` or `\"`, or without a drive: some backslashes may be real escapes.
        if let Some(inner) = self
            .value()
            .strip_prefix('"')
            .and_then(|value| value.strip_suffix('"'))
            && has_drive_escape(inner)
            && !inner.contains("\\\\")
            && !inner.contains('"')
        {
            error.fix = self.fix(self.value_span(), format!("'{inner}'"));
        }
        Some(error)
    }

    fn full_width(&self) -> Option<Diagnostic> {
        let written = self.written();
        let (offset, wide, plain) = written
            .char_indices()
            .find_map(|(at, c)| Some((at, c, plain_form(c)?)))?;
        let start = self.line.start + offset;
        // After a quote, the character may be part of a string, unless the parser points at it.
        if written[..offset].contains(['"', '\'']) && start != self.span.start {
            return None;
        }
        let span = start..start + wide.len_utf8();
        let fix = if written.contains(['"', '\'']) {
            self.fix(span.clone(), plain.into())
        } else {
            let all_plain = written.chars().map(|c| plain_form(c).unwrap_or(c));
            self.fix(self.line.clone(), all_plain.collect())
        };
        let message = t::syntax::full_width(self.subject(), wide.escape_unicode().to_string());
        let help = t::syntax::full_width_help(format!("{plain:?}"));
        let error = Diagnostic::error(Code::CurlyQuotes, message, help).at(self.text, span);
        Some(Diagnostic { fix, ..error })
    }

    /// Recognizes Python's `True` and `False`.
    fn capitalised_boolean(&self) -> Option<Diagnostic> {
        let key = key_of(self.written())?;
        let flag = self.value().to_lowercase();
        matches!(flag.as_str(), "true" | "false").then(|| Diagnostic {
            fix: self.fix(self.value_span(), flag.clone()),
            ..self.syntax_error(t::values::write(word(key), &flag))
        })
    }

    fn unknown_typo(&self) -> Diagnostic {
        let looks_like_yaml = !self.written().contains('=') && key_of(self.written()).is_some();
        self.syntax_error(if looks_like_yaml {
            t::syntax::use_equals()
        } else {
            t::syntax::syntax_help()
        })
    }

    fn syntax_error(&self, help: Text) -> Diagnostic {
        let message = t::syntax::syntax(self.subject(), self.cause);
        self.error(Code::Syntax, message, help)
    }

    /// Returns an error at the span that the parser reported.
    fn error(&self, code: Code, message: Text, help: Text) -> Diagnostic {
        Diagnostic::error(code, message, help).at(self.text, self.span.clone())
    }

    /// A guess counts as a fix only if the line then parses.
    fn fix(&self, range: Range<usize>, new: String) -> Vec<Splice> {
        let before = &self.text[self.line.start..range.start];
        let after = &self.text[range.end..self.line.end];
        if DeTable::parse(&format!("{before}{new}{after}")).is_ok() {
            vec![(range, new)]
        } else {
            Vec::new()
        }
    }

    fn written(&self) -> &str {
        &self.text[self.line.clone()]
    }

    fn subject(&self) -> Text {
        subject_of(self.written())
    }

    /// Returns the text after the `=`, or the whole line if it has none.
    fn value(&self) -> &str {
        self.written()
            .split_once('=')
            .map_or(self.written(), |(_, value)| value)
            .trim()
    }

    fn value_span(&self) -> Range<usize> {
        let end = self.line.start + self.written().trim_end().len();
        end - self.value().len()..end
    }
}

fn plain_form(c: char) -> Option<char> {
    FULL_WIDTH
        .iter()
        .find(|(wide, _)| *wide == c)
        .map(|(_, plain)| *plain)
}

/// Returns how a message refers to a line: by its key, if it has one.
pub(super) fn subject_of(line: &str) -> Text {
    key_of(line).map_or_else(t::syntax::this_line, |key| t::syntax::quoted(word(key)))
}

/// Returns the key of a line that looks like `key = …`, or like YAML's `key: …`.
pub(super) fn key_of(line: &str) -> Option<&str> {
    let key = line[..line.find(['=', '＝', ':'])?].trim();
    (!key.is_empty() && key.chars().all(|c| is_name_char(c) || c == '.')).then_some(key)
}

/// Replaces only a string's outer quotes, because the inner ones are the user's text.
fn straighten(value: &str) -> String {
    if value.starts_with('[') {
        return value.replace(CURLY, "\"").replace('，', ",");
    }
    let is_quote = |c| c == '"' || CURLY.contains(&c);
    value
        .strip_prefix(is_quote)
        .and_then(|value| value.strip_suffix(is_quote))
        .map_or_else(|| value.into(), quote)
}
