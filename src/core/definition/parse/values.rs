//! Reads a value as the type that its key needs.

use toml::de::{DeTable, DeValue};

use super::checker::{Checker, Value, word};
use crate::core::code::Code;
use crate::core::definition::fields::Field;
use crate::core::definition::slot::{MAX_INTEGER, Timeout};
use crate::core::diagnostic::Diagnostic;
use crate::text::{Text, t};

impl Checker<'_> {
    pub(super) fn wrong_type(
        &mut self,
        key: &str,
        value: &Value,
        wanted: Text,
        example: &str,
        right: Option<String>,
    ) {
        let found = match value.get_ref() {
            DeValue::String(_) => t::values::a_string(),
            DeValue::Integer(_) => t::values::an_integer(),
            DeValue::Float(_) => t::values::a_float(),
            DeValue::Boolean(_) => t::values::a_boolean(),
            DeValue::Datetime(_) => t::values::a_date(),
            DeValue::Array(_) => t::values::an_array(),
            DeValue::Table(_) => t::values::a_table(),
        };
        let last = key.rsplit('.').next().unwrap_or(key);
        let help = right.as_ref().map_or_else(
            || t::values::write_for_example(last, example),
            |right| t::values::write(last, right),
        );
        self.typo(
            Code::WrongType,
            value.span(),
            t::values::wrong_type(key, wanted, found),
            help,
            right,
        );
    }

    pub(super) fn table<'v>(
        &mut self,
        key: &str,
        value: &'v Value,
        example: &str,
    ) -> Option<&'v DeTable<'v>> {
        let table = value.get_ref().as_table();
        if table.is_none() {
            self.wrong_type(key, value, t::values::a_table(), example, None);
        }
        table
    }

    pub(super) fn string<'v>(&mut self, key: &str, value: &'v Value) -> Option<&'v str> {
        let Some(text) = value.get_ref().as_str() else {
            self.wrong_type(key, value, t::values::a_string(), "\"…\"", None);
            return None;
        };
        if text.trim().is_empty() {
            let is_required = Field::named(key).is_some_and(Field::is_required);
            let help = if is_required {
                t::values::fill_in()
            } else {
                t::values::fill_in_or_remove()
            };
            self.error(
                Code::InvalidValue,
                value.span(),
                t::values::blank(key),
                help,
            );
            return None;
        }
        // "C:\new\temp" is valid TOML, but holds a line break and a tab.
        let written = &self.text[value.span()];
        if written.starts_with('"') && has_drive_escape(written) {
            let warning = Diagnostic::warning(
                Code::WindowsPath,
                t::syntax::windows_path_escaped(key),
                t::syntax::windows_path_help(),
            );
            self.report(warning, value.span(), Vec::new());
        }
        Some(text)
    }

    pub(super) fn owned(&mut self, key: &str, value: &Value) -> Option<String> {
        self.string(key, value).map(str::to_owned)
    }

    pub(super) fn boolean(&mut self, key: &str, value: &Value) -> Option<bool> {
        let found = value.get_ref().as_bool();
        if found.is_none() {
            let quoted = value
                .get_ref()
                .as_str()
                .map(str::to_lowercase)
                .filter(|text| text == "true" || text == "false");
            self.wrong_type(key, value, t::values::a_boolean(), "true", quoted);
        }
        found
    }

    pub(super) fn depth(&mut self, key: &str, value: &Value) -> Option<i64> {
        if safe_integer(value.get_ref()) == Some(0) {
            self.error(
                Code::DepthZero,
                value.span(),
                t::values::depth_zero(),
                t::values::depth_zero_help(),
            );
            return None;
        }
        self.positive(key, value, "1")
    }

    /// A bare number is rejected, because other tools read it as milliseconds, seconds or minutes.
    pub(super) fn time(&mut self, key: &str, value: &Value) -> Option<Timeout> {
        let written = value
            .get_ref()
            .as_str()
            .unwrap_or(&self.text[value.span()])
            .trim();
        let (message, help) = if written.parse::<f64>().is_ok() || value.get_ref().is_integer() {
            (
                t::values::needs_unit(key),
                t::values::needs_unit_help(key, word(written)),
            )
        } else if !value.get_ref().is_str() {
            self.wrong_type(key, value, t::values::a_string(), "\"10m\"", None);
            return None;
        } else if let Some(time) = Timeout::parse(written) {
            return Some(time);
        } else {
            (
                t::values::not_a_length_of_time(key, Timeout::MAX_HOURS as u64),
                t::values::not_a_length_of_time_help(),
            )
        };
        self.error(Code::InvalidValue, value.span(), message, help);
        None
    }

    pub(super) fn positive(&mut self, key: &str, value: &Value, example: &str) -> Option<i64> {
        if !value.get_ref().is_integer() {
            let in_quotes = value
                .get_ref()
                .as_str()
                .and_then(|text| text.parse::<i64>().ok());
            self.wrong_type(
                key,
                value,
                t::values::an_integer(),
                example,
                in_quotes.map(|number| number.to_string()),
            );
            return None;
        }
        let number = safe_integer(value.get_ref()).filter(|number| *number >= 1);
        if number.is_none() {
            let message = t::values::out_of_range(key, MAX_INTEGER as u64);
            self.error(
                Code::InvalidValue,
                value.span(),
                message,
                t::values::out_of_range_help(),
            );
        }
        number
    }
}

/// Returns the integer if the host can hold it exactly. The parser does not report overflow.
pub(super) fn safe_integer(value: &DeValue) -> Option<i64> {
    let integer = value.as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix())
        .ok()
        .filter(|number| (-MAX_INTEGER..=MAX_INTEGER).contains(number))
}

/// Detects a drive letter, one backslash and a word, as in `C:\new` but not in `Q:\nWhy`.
pub(super) fn has_drive_escape(written: &str) -> bool {
    written.match_indices(":\\").any(|(at, _)| {
        let Some(before) = written[..at].strip_suffix(|c: char| c.is_ascii_uppercase()) else {
            return false;
        };
        let is_lone_letter = !before.ends_with(|c: char| c.is_ascii_alphanumeric());
        let after = &written[at + 2..];
        let is_line_break = after
            .strip_prefix('n')
            .is_some_and(|rest| !rest.starts_with(char::is_lowercase));
        is_lone_letter && after.starts_with(char::is_alphanumeric) && !is_line_break
    })
}
