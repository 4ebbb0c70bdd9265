//! Explains an unknown or misplaced key.

use toml::Spanned;
use toml::de::{DeString, DeTable};

use super::checker::{Checker, Value, word};
use crate::core::code::Code;
use crate::core::definition::fields::Field;
use crate::core::definition::filter::List;
use crate::core::diagnostic::Diagnostic;
use crate::core::suggest::nearest;
use crate::system::source::{Splice, line_around, next_line};
use crate::text::{Text, t};

type Key<'a> = Spanned<DeString<'a>>;

/// Other tools' keys, each with ours. They are never fixed automatically, as meanings may differ.
const SYNONYMS: [(&str, &str); 6] = [
    ("prompt", "persona"),
    ("system_prompt", "persona"),
    ("instructions", "persona"),
    ("effort", "reasoning_effort"),
    ("model_reasoning_effort", "reasoning_effort"),
    ("sandbox_mode", "read_only"),
];

impl Checker<'_> {
    pub(super) fn unknown_key(&mut self, key: &Key, value: &Value, table: &DeTable) {
        let written = key.get_ref().as_ref();
        if List::named(written).is_some() {
            return self.typo(
                Code::MisplacedKey,
                key.span(),
                t::values::belongs_under_tools(written),
                t::values::belongs_under_tools_help(),
                (!table.contains_key("tools")).then(|| format!("tools.{written}")),
            );
        }
        let message = t::values::unknown_key(word(written));
        let help = if matches!(written, "disable" | "disabled") {
            let enabled = value.get_ref().as_bool() == Some(false);
            t::values::write("enabled", enabled.to_string())
        } else if written.len() > 7 && written.to_lowercase().ends_with("tools") {
            t::values::foreign_tools_help()
        } else if let Some((_, meant)) = SYNONYMS.iter().find(|(foreign, _)| *foreign == written) {
            t::common::did_you_mean(meant)
        } else {
            let meant = self.misspelt_key(key, table, &Field::keys(), message);
            return self.unreadable_keys.extend(meant.map(String::from));
        };
        self.error(Code::UnknownKey, key.span(), message, help);
    }

    pub(super) fn misspelt_key<'k>(
        &mut self,
        key: &Key,
        table: &DeTable,
        known: &[&'k str],
        message: Text,
    ) -> Option<&'k str> {
        let near = nearest(key.get_ref(), known.iter().copied());
        let (help, meant) = match near[..] {
            [] => (t::common::known_keys(Text::list(known)), None),
            [meant] => (
                t::common::did_you_mean(meant),
                Some(meant).filter(|meant| !has_key(table, meant)),
            ),
            _ => (t::common::did_you_mean(near.join("`, `")), None),
        };
        self.typo(
            Code::UnknownKey,
            key.span(),
            message,
            help,
            meant.map(String::from),
        );
        meant
    }

    /// Reports a top-level key that is written below a table header. Returns false for other keys.
    pub(super) fn misplaced_key(&mut self, table: &str, key: &Key, value: &Value) -> bool {
        let Some(spelt) = Field::named(key.get_ref()).map(Field::key) else {
            return false;
        };
        let error = Diagnostic::error(
            Code::MisplacedKey,
            t::values::fell_under(spelt, table),
            t::values::move_above(spelt, table),
        );
        let fix = self.move_to_top(key, value).unwrap_or_default();
        self.report(error, key.span(), fix);
        self.unreadable_keys.push(spelt.into());
        true
    }

    /// Moves the key's lines, with the comment above them, before the first table.
    fn move_to_top(&self, key: &Key, value: &Value) -> Option<Vec<Splice>> {
        let text = self.text;
        let start = line_around(text, key.span().start).start;
        let lines = start..next_line(text, value.span().end);
        // Lines that do not parse alone are part of an inline table or a header.
        let starts_its_line = text[start..key.span().start].trim().is_empty();
        if !starts_its_line || DeTable::parse(&text[lines.clone()]).is_err() {
            return None;
        }
        let lines = with_comment_above(text, start)..lines.end;
        let top = DeTable::parse_recoverable(text).0.into_inner();
        if has_key(&top, &key.get_ref().replace('-', "_")) {
            return None;
        }
        let top_lines = top
            .keys()
            .map(|key| line_around(text, key.span().start).start);
        let header = top_lines
            .filter(|&at| text[at..].trim_start().starts_with('['))
            .min()?;
        // Insert right below the last top-level line, so that blank lines stay before the header.
        let before = text[..with_comment_above(text, header)].trim_end().len();
        let target = if before == 0 {
            0
        } else {
            next_line(text, before)
        };
        let moved = format!("{}\n", text[lines.clone()].trim_end_matches('\n'));
        (target <= lines.start).then(|| vec![(target..target, moved), (lines, String::new())])
    }
}

/// Treats `-` in the table's keys as `_`.
fn has_key(table: &DeTable, key: &str) -> bool {
    table
        .keys()
        .any(|own| own.get_ref().replace('-', "_") == key)
}

fn with_comment_above(text: &str, mut start: usize) -> usize {
    while start > 0 {
        let above = line_around(text, start - 1);
        let line = text[above.clone()].trim();
        // A line that closes a multi-line string can start with `#` too.
        if !line.starts_with('#') || line.contains("\"\"\"") || line.contains("'''") {
            break;
        }
        start = above.start;
    }
    start
}
