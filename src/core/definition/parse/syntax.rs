//! Explains text that is not TOML.

use std::ops::Range;

use toml::de::DeTable;

use super::checker::{Checker, word};
use super::values::has_drive_escape;
use crate::core::code::Code;
use crate::core::definition::fields::quote;
use crate::core::definition::name::{is_name_char, is_valid_name};
use crate::core::diagnostic::Diagnostic;
use crate::system::source::line_around;
use crate::text::{Text, t};

const CURLY: [char; 10] = ['“', '”', '‘', '’', '＂', '＇', '「', '」', '„', '‟'];
const FULL_WIDTH: [(char, char); 8] =
    [('＝', '='), ('，', ','), ('［', '['), ('］', ']'), ('【', '['), ('】', ']'), ('\u{3000}', ' '), ('\u{a0}', ' ')];
/// Each round parses the whole file again.
const MAX_BROKEN_LINES: usize = 20;

impl Checker<'_> {
    /// The parser's own recovery cascades and invents values. So each broken line
    /// is reported once and blanked, until the rest parses and can be checked too.
    pub(super) fn broken_document(&mut self) {
        if self.text.starts_with("---") {
            return self.error(Code::ForeignFormat, 0..3, t::markdown_format(), t::use_import());
        }
        if self.text.trim_start().starts_with("```") {
            let fence = self.text.len() - self.text.trim_start().len();
            return self.error(Code::Syntax, fence..fence + 3, t::code_fence(), t::code_fence_help());
        }
        let mut rest = self.text.to_owned();
        for round in 0..MAX_BROKEN_LINES {
            let error = match DeTable::parse(&rest) {
                Ok(table) => return self.document(table.get_ref()),
                Err(error) => error,
            };
            let span = error.span().unwrap_or(0..0);
            if let Some(opening) = unclosed(&rest, error.message()) {
                // Blanking an earlier line can only have unpaired the quotes.
                if round == 0 {
                    let subject = subject_of(&rest[line_around(&rest, opening.start)]);
                    self.error(Code::Syntax, opening.clone(), t::never_closed(subject), t::close_with(&rest[opening]));
                }
                break;
            }
            let start = self.text.floor_char_boundary(span.start.min(self.text.trim_end().len()));
            let line = line_around(self.text, start);
            let key = key_of(&self.text[line.clone()]).filter(|_| !rest[line.clone()].trim().is_empty());
            if round > 0 && key.is_none() {
                break;
            }
            if key.is_some()
                && !error.message().contains("duplicate")
                && DeTable::parse(&self.text[line.clone()]).is_ok()
            {
                self.error(Code::Syntax, line, t::syntax(t::this_line(), error.message()), t::open_above());
                break;
            }
            self.broken_line(error.message(), start..span.end.clamp(start, line.end), line.clone());
            let Some(key) = key else { break };
            self.unreadable_keys.push(key.replace('-', "_"));
            rest.replace_range(line.clone(), &" ".repeat(line.len()));
        }
        // The name lets a call to this agent say why it failed.
        let recovered = DeTable::parse_recoverable(self.text).0;
        let name = recovered.get_ref().get("name").and_then(|name| name.get_ref().as_str());
        self.parsed.definition.name = name.filter(|name| is_valid_name(name)).unwrap_or_default().into();
    }

    fn broken_line(&mut self, cause: &str, span: Range<usize>, line: Range<usize>) {
        let text = self.text;
        let written = &text[line.clone()];
        let key = key_of(written);
        let subject = subject_of(written);
        let value = written.split_once('=').map_or(written, |(_, value)| value).trim();
        let value_start = line.start + written.trim_end().len() - value.len();
        let value_span = value_start..value_start + value.len();
        // A guess counts as a fix only if the line then parses.
        let mend = |range: Range<usize>, new: String| {
            let mended = format!("{}{new}{}", &text[line.start..range.start], &text[range.end..line.end]);
            if DeTable::parse(&mended).is_ok() { vec![(range, new)] } else { Vec::new() }
        };
        let wide = written
            .char_indices()
            .find_map(|(at, c)| FULL_WIDTH.iter().find(|(wide, _)| *wide == c).map(|pair| (line.start + at, pair)));
        let curly_edge = value.trim_start_matches(['[', ' ']).starts_with(CURLY)
            || value.trim_end_matches([']', ' ']).ends_with(CURLY);

        let (diagnostic, span, fix) = if cause.contains("duplicate key") {
            (
                Diagnostic::error(Code::DuplicateKey, t::written_twice(word(&text[span.clone()])), t::keep_one()),
                span,
                Vec::new(),
            )
        } else if cause.contains("recurs") {
            (Diagnostic::error(Code::TooLarge, t::nested_too_deep(subject), t::flatten()), span, Vec::new())
        } else if curly_edge {
            let error = Diagnostic::error(Code::CurlyQuotes, t::curly_quotes(subject), t::curly_quotes_help());
            (error, value_span.clone(), mend(value_span, straighten(value)))
        } else if (has_drive_escape(written) && written.contains('"'))
            || (written.contains('\\') && (cause.contains("escape") || cause.contains("unicode")))
        {
            let inner = value.strip_prefix('"').and_then(|value| value.strip_suffix('"'));
            // Beside `\\` or `\"`, or without a drive, some backslashes may be meant as escapes.
            let literal =
                inner.filter(|inner| has_drive_escape(inner) && !inner.contains("\\\\") && !inner.contains('"'));
            let fix = literal.map(|inner| mend(value_span, format!("'{inner}'"))).unwrap_or_default();
            (Diagnostic::error(Code::WindowsPath, t::backslash(subject), t::windows_path_help()), span, fix)
        } else if let Some((at, &(wide, plain))) =
            wide.filter(|(at, _)| !text[line.start..*at].contains(['"', '\'']) || *at == span.start)
        {
            let error = Diagnostic::error(
                Code::CurlyQuotes,
                t::full_width(subject, wide.escape_unicode().to_string()),
                t::full_width_help(format!("{plain:?}")),
            );
            let all = FULL_WIDTH
                .iter()
                .fold(written.to_owned(), |line, (wide, plain)| line.replace(*wide, &plain.to_string()));
            let span = at..at + wide.len_utf8();
            let fix = if written.is_ascii() || written.contains(['"', '\'']) {
                mend(span.clone(), plain.into())
            } else {
                mend(line.clone(), all)
            };
            (error, span, fix)
        } else if let (Some(key), Ok(flag)) = (key, value.to_lowercase().parse::<bool>()) {
            let error =
                Diagnostic::error(Code::Syntax, t::syntax(subject, cause), t::write(word(key), flag.to_string()));
            (error, span, mend(value_span, flag.to_string()))
        } else {
            let help = if written.contains('=') || key.is_none() { t::syntax_help() } else { t::use_equals() };
            (Diagnostic::error(Code::Syntax, t::syntax(subject, cause), help), span, Vec::new())
        };
        self.report(diagnostic, span, fix);
    }
}

/// The quotes that open a multi-line string which runs to the end of the file.
fn unclosed(text: &str, cause: &str) -> Option<Range<usize>> {
    let quotes = if cause.contains("literal") { "'''" } else { "\"\"\"" };
    let at = text
        .rfind(quotes)
        .filter(|_| cause.starts_with("invalid multi-line") && text.matches(quotes).count() % 2 == 1)?;
    Some(at..at + quotes.len())
}

/// What a message calls a line.
fn subject_of(line: &str) -> Text {
    key_of(line).map_or_else(t::this_line, |key| t::quoted(word(key)))
}

/// The key of a line that looks like `key = …`, or like YAML's `key: …`.
fn key_of(line: &str) -> Option<&str> {
    let key = line[..line.find(['=', '＝', ':'])?].trim();
    (!key.is_empty() && key.chars().all(|c| is_name_char(c) || c == '.')).then_some(key)
}

/// Only the outer quotes of a string change: those inside it are the user's text.
fn straighten(value: &str) -> String {
    if value.starts_with('[') {
        return value.replace(CURLY, "\"").replace('，', ",");
    }
    let is_quote = |c| c == '"' || CURLY.contains(&c);
    value.strip_prefix(is_quote).and_then(|value| value.strip_suffix(is_quote)).map_or_else(|| value.into(), quote)
}
