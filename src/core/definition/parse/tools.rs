//! Reads the `[tools]` table.

use std::ops::Range;

use toml::de::DeValue;

use super::checker::{Checker, Listed, Value, word};
use crate::core::code::Code;
use crate::core::definition::fields::quote;
use crate::core::definition::filter::{List, ToolFilter, prefix_of};
use crate::core::definition::key::is_quoted;
use crate::core::definition::name::is_valid_name;
use crate::core::scope::commands;
use crate::core::scope::globs::{self, Pattern, PatternError};
use crate::text::{Text, t};

const MAX_ENTRIES: usize = 1000;
/// Entries are capped because patterns are compiled for every file check, and the model reads them.
const MAX_SCOPE_ENTRY_BYTES: usize = 500;

impl Checker<'_> {
    pub(super) fn tools(&mut self, key_span: Range<usize>, value: &Value) -> Option<ToolFilter> {
        let DeValue::Table(table) = value.get_ref() else {
            // The fix uses a dotted key, because a table header would capture the keys below it.
            let is_list = value
                .get_ref()
                .as_array()
                .is_some_and(|items| items.iter().all(|item| item.get_ref().is_str()));
            self.typo(
                Code::ToolsList,
                key_span,
                t::values::tools_list(),
                t::values::tools_list_help(),
                is_list.then(|| "tools.allow".into()),
            );
            return None;
        };
        let mut filter = ToolFilter::default();
        for (key, value) in table {
            match List::named(key.get_ref()) {
                Some(list) if filter.list(list).is_some() => self.error(
                    Code::DuplicateKey,
                    key.span(),
                    t::syntax::both_spellings(list.key()),
                    t::syntax::keep_one(),
                ),
                Some(list) => *filter.list_mut(list) = Some(self.entries(list, value)),
                None if self.misplaced_key("tools", key, value) => {}
                None if self.has_enough_errors() => {}
                None => {
                    let message = t::values::unknown_tools_key(word(key.get_ref()));
                    self.misspelt_key(key, table, &List::ALL.map(List::key), message);
                }
            }
        }
        (filter != ToolFilter::default()).then_some(filter)
    }

    fn entries(&mut self, list: List, value: &Value) -> Vec<String> {
        let key = format!("tools.{}", list.key());
        let DeValue::Array(items) = value.get_ref() else {
            // Text such as "read, grep" is meant as several entries.
            let is_one = |text: &&str| match list {
                List::Commands | List::ReadPaths | List::WritePaths => !text.contains(','),
                _ => is_valid_name(text),
            };
            let one = value.get_ref().as_str().filter(is_one);
            self.wrong_type(
                &key,
                value,
                t::values::a_list_of_strings(),
                &format!("[{}]", list.example()),
                one.map(|text| format!("[{}]", quote(text))),
            );
            return Vec::new();
        };
        if items.len() > MAX_ENTRIES {
            self.error(
                Code::TooLarge,
                value.span(),
                t::values::too_many_entries(key, MAX_ENTRIES),
                t::values::too_many_entries_help(),
            );
            return Vec::new();
        }
        let mut entries = Vec::new();
        for item in items {
            let entry = item.get_ref().as_str().unwrap_or_default();
            match error_in(list, &key, entry) {
                Some((message, help)) => self.error(Code::InvalidValue, item.span(), message, help),
                None => self.parsed.listed.push(Listed {
                    list,
                    entry: entry.into(),
                    span: item.span(),
                }),
            }
            entries.extend((!entry.trim().is_empty()).then(|| entry.to_owned()));
        }
        let only_excludes = entries.iter().all(|entry| globs::is_exclusion(entry));
        if list == List::WritePaths && !entries.is_empty() && only_excludes {
            self.error(
                Code::InvalidValue,
                value.span(),
                t::scope::only_exclusions(),
                t::scope::only_exclusions_help(),
            );
        }
        entries
    }
}

/// Returns the message and the help for an invalid entry.
fn error_in(list: List, key: &str, entry: &str) -> Option<(Text, Text)> {
    use t::scope::*;

    let example = || write_an_entry(list.example());
    if globs::path_of(entry).trim_start_matches('!').is_empty() {
        return Some((t::values::invalid_entry(key), example()));
    }
    let shown = word(entry);
    match list {
        List::Allow | List::Deny => prefix_of(entry)
            .unwrap_or(entry)
            .contains('*')
            .then(|| (star_not_last(shown), star_not_last_help())),
        List::Agents => (!is_valid_name(entry)).then(|| (not_an_agent(shown), example())),
        _ if entry.len() > MAX_SCOPE_ENTRY_BYTES => {
            Some((entry_too_long(MAX_SCOPE_ENTRY_BYTES), example()))
        }
        // Bash treats a comma as a plain character, but here it was meant to separate two entries.
        List::Commands => (!commands::is_valid(entry) || entry.contains(", "))
            .then(|| (not_a_simple_command(shown), not_a_simple_command_help())),
        List::ReadPaths | List::WritePaths if is_quoted(entry) => {
            Some((entry_in_quotes(shown), entry_in_quotes_help()))
        }
        List::ReadPaths | List::WritePaths if globs::is_several(entry) => {
            Some((several_patterns(shown), several_patterns_help()))
        }
        List::ReadPaths => Some(explain(Pattern::new(entry).err()?, list, shown)),
        List::WritePaths => Some(explain(Pattern::in_project(entry).err()?, list, shown)),
    }
}

fn explain(error: PatternError, list: List, shown: String) -> (Text, Text) {
    use t::scope::*;

    let example = write_an_entry(list.example());
    match error {
        PatternError::Outside if list == List::ReadPaths => (path_has_no_start(shown), example),
        PatternError::Outside => (path_outside(shown), example),
        PatternError::Backslash => (path_has_backslash(shown), use_slashes()),
        PatternError::Class => (unfit_class(shown), unfit_class_help()),
        PatternError::Syntax(cause) => (bad_pattern(shown, cause), example),
    }
}
