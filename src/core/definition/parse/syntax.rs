//! Explains text that is not TOML.

use std::ops::Range;

use toml::de::DeTable;

use super::broken_line::{BrokenLine, key_of, subject_of};
use super::checker::Checker;
use crate::core::code::Code;
use crate::core::definition::name::is_valid_name;
use crate::system::source::line_around;
use crate::text::t;

/// The number is capped because each broken line costs another parse of the whole file.
const MAX_BROKEN_LINES: usize = 20;

impl Checker<'_> {
    /// Runs `read` on the text's table, and sorts the diagnostics. Returns `None` if it is not TOML.
    pub(super) fn check<T>(&mut self, read: impl FnOnce(&mut Self, &DeTable) -> T) -> Option<T> {
        let mut outcome = None;
        match DeTable::parse(self.text) {
            Ok(table) => outcome = Some(read(self, table.get_ref())),
            Err(_) => self.broken_document(|checker, table| drop(read(checker, table))),
        }
        self.parsed.diagnostics.sort_by_key(|found| found.position);
        outcome
    }

    /// The parser's own recovery reports follow-on errors and invents values. So each broken line
    /// is reported once and blanked, until the rest parses and can be checked too.
    fn broken_document(&mut self, check: impl FnOnce(&mut Self, &DeTable)) {
        if self.text.starts_with("---") {
            return self.error(
                Code::ForeignFormat,
                0..3,
                t::syntax::markdown_format(),
                t::syntax::use_import(),
            );
        }
        if self.text.trim_start().starts_with("```") {
            let fence = self.text.len() - self.text.trim_start().len();
            return self.error(
                Code::Syntax,
                fence..fence + 3,
                t::syntax::code_fence(),
                t::syntax::code_fence_help(),
            );
        }
        let mut rest = self.text.to_owned();
        for round in 0..MAX_BROKEN_LINES {
            let error = match DeTable::parse(&rest) {
                Ok(table) => return check(self, table.get_ref()),
                Err(error) => error,
            };
            let span = error.span().unwrap_or(0..0);
            if let Some(opening) = unclosed(&rest, error.message()) {
                // In a later round, the quotes are unpaired only because a line was blanked.
                if round == 0 {
                    let subject = subject_of(&rest[line_around(&rest, opening.start)]);
                    self.error(
                        Code::Syntax,
                        opening.clone(),
                        t::syntax::never_closed(subject),
                        t::syntax::close_with(&rest[opening]),
                    );
                }
                break;
            }
            let start = self
                .text
                .floor_char_boundary(span.start.min(self.text.trim_end().len()));
            let line = line_around(self.text, start);
            let is_blanked = rest[line.clone()].trim().is_empty();
            let key = key_of(&self.text[line.clone()]).filter(|_| !is_blanked);
            // After the first error, one on a line without a key is probably a follow-on error.
            if round > 0 && key.is_none() {
                break;
            }
            // If the line parses on its own, the real error is something unclosed above it.
            if key.is_some()
                && !error.message().contains("duplicate")
                && DeTable::parse(&self.text[line.clone()]).is_ok()
            {
                self.error(
                    Code::Syntax,
                    line,
                    t::syntax::syntax(t::syntax::this_line(), error.message()),
                    t::syntax::open_above(),
                );
                break;
            }
            let span = start..span.end.clamp(start, line.end);
            let broken = BrokenLine {
                text: self.text,
                line: line.clone(),
                span,
                cause: error.message(),
            };
            self.parsed.diagnostics.push(broken.explain());
            let Some(key) = key else { break };
            self.unreadable_keys.push(key.replace('-', "_"));
            rest.replace_range(line.clone(), &" ".repeat(line.len()));
        }
        // Recover the name, so that a call to this agent can report why it failed to load.
        let recovered = DeTable::parse_recoverable(self.text).0;
        let name = recovered
            .get_ref()
            .get("name")
            .and_then(|name| name.get_ref().as_str());
        self.parsed.definition.name = name
            .filter(|name| is_valid_name(name))
            .unwrap_or_default()
            .into();
    }
}

/// Returns the span of the opening quotes of a multi-line string that is never closed.
fn unclosed(text: &str, cause: &str) -> Option<Range<usize>> {
    let quotes = if cause.contains("literal") {
        "'''"
    } else {
        "\"\"\""
    };
    let is_unpaired = text.matches(quotes).count() % 2 == 1;
    if !cause.starts_with("invalid multi-line") || !is_unpaired {
        return None;
    }
    let at = text.rfind(quotes)?;
    Some(at..at + quotes.len())
}
