//! Reads each key of a definition into its field.

use toml::de::{DeTable, DeValue};

use super::checker::{Checker, Value, word};
use crate::core::code::Code;
use crate::core::definition::fields::{KEYS, Mode, ToolFilter, quote};
use crate::core::definition::name::{is_valid_name, to_valid_name};
use crate::core::diagnostic::Diagnostic;
use crate::core::suggest::nearest;
use crate::text::t;

impl Checker<'_> {
    pub(super) fn document(&mut self, table: &DeTable) {
        self.parsed.definition.enabled = true;
        let foreign = table.contains_key("developer_instructions");
        for (written, value) in table {
            let spelt = written.get_ref().replace('-', "_");
            match KEYS.iter().find(|key| **key == spelt) {
                Some(key) if self.parsed.span(key).is_some() => {
                    self.error(Code::DuplicateKey, written.span(), t::both_spellings(key), t::keep_one());
                }
                Some(key) => {
                    self.parsed.values.push((key, value.span()));
                    self.field(key, written.span(), value);
                }
                None if written.get_ref() == "developer_instructions" => {
                    self.error(Code::ForeignFormat, written.span(), t::codex_format(), t::use_import());
                }
                // Its other keys are right for that tool, and `import` converts them.
                None if foreign => {}
                None => self.unknown_key(written, table),
            }
        }
        for (key, example) in
            [("name", "\"reviewer\""), ("description", "\"Reviews a change. Use it before committing.\"")]
        {
            if self.parsed.span(key).is_none() && !self.unreadable_keys.iter().any(|seen| seen == key) {
                self.parsed.diagnostics.push(Diagnostic::error(
                    Code::MissingKey,
                    t::missing_key(key),
                    t::add_line(key, example),
                ));
            }
        }
        if let (Mode::Continuable, Some(span), Some(_)) =
            (self.parsed.definition.mode, self.parsed.span("mode"), self.parsed.span("output_schema"))
        {
            self.error(Code::SchemaNeedsOneShot, span, t::schema_needs_one_shot(), t::schema_needs_one_shot_help());
        }
    }

    fn field(&mut self, key: &str, key_span: std::ops::Range<usize>, value: &Value) {
        match key {
            "name" => self.parsed.definition.name = self.name(value).unwrap_or_default(),
            "description" => self.parsed.definition.description = self.owned(key, value).unwrap_or_default(),
            "enabled" => self.parsed.definition.enabled = self.boolean(key, value).unwrap_or(true),
            "mode" => self.parsed.definition.mode = self.mode(value).unwrap_or_default(),
            "provider" => self.parsed.definition.provider = self.owned(key, value),
            "llm_provider" => self.parsed.definition.llm_provider = self.owned(key, value),
            "model" => self.parsed.definition.model = self.owned(key, value),
            "reasoning_effort" => self.parsed.definition.reasoning_effort = self.owned(key, value),
            "max_tokens" => self.parsed.definition.max_tokens = self.positive(key, value),
            "persona" => self.parsed.definition.has_persona = self.string(key, value).is_some(),
            "max_depth" => self.parsed.definition.max_depth = self.positive(key, value),
            "output_schema" => self.parsed.definition.output_schema = self.output_schema(value),
            "tools" => self.parsed.definition.tools = self.tools(key_span, value),
            "read_only" => self.parsed.definition.read_only = self.boolean(key, value).unwrap_or(false),
            _ => self.parsed.definition.agent_preset = self.owned(key, value),
        }
    }

    fn name(&mut self, value: &Value) -> Option<String> {
        let name = self.owned("name", value)?;
        if is_valid_name(&name) {
            return Some(name);
        }
        let example = quote(&to_valid_name(&name).unwrap_or_else(|| "reviewer".into()));
        self.error(Code::InvalidValue, value.span(), t::invalid_name(), t::write_for_example("name", example));
        None
    }

    fn mode(&mut self, value: &Value) -> Option<Mode> {
        match self.string("mode", value)? {
            "one-shot" => Some(Mode::OneShot),
            "continuable" => Some(Mode::Continuable),
            other => {
                let right = nearest(other, ["one-shot", "continuable"]).first().map(|mode| quote(mode));
                let help = right.as_ref().map_or_else(t::mode_help, |right| t::write("mode", right));
                self.slip(Code::InvalidValue, value.span(), t::invalid_mode(word(other)), help, right);
                None
            }
        }
    }

    fn tools(&mut self, key_span: std::ops::Range<usize>, value: &Value) -> Option<ToolFilter> {
        let DeValue::Table(table) = value.get_ref() else {
            // A dotted key can stand where the list stood; a table header would swallow the keys below it.
            let is_list =
                value.get_ref().as_array().is_some_and(|items| items.iter().all(|item| item.get_ref().is_str()));
            self.slip(
                Code::ToolsList,
                key_span,
                t::tools_list(),
                t::tools_list_help(),
                is_list.then(|| "tools.allow".into()),
            );
            return None;
        };
        let mut filter = ToolFilter::default();
        for (key, list) in table {
            match key.get_ref().as_ref() {
                "allow" => filter.allow = self.tool_names("tools.allow", list),
                "deny" => filter.deny = self.tool_names("tools.deny", list),
                _ if self.misplaced_key("tools", key, list) => {}
                _ => self.unknown_tools_key(key, table),
            }
        }
        (filter != ToolFilter::default()).then_some(filter)
    }

    fn tool_names(&mut self, key: &str, value: &Value) -> Option<Vec<String>> {
        let DeValue::Array(items) = value.get_ref() else {
            let one =
                value.get_ref().as_str().filter(|name| is_valid_name(name)).map(|name| format!("[{}]", quote(name)));
            self.wrong_type(key, value, t::a_list_of_strings(), "[\"read\", \"grep\"]", one);
            return None;
        };
        let mut names = Vec::new();
        for item in items {
            match item.get_ref().as_str().filter(|name| !name.trim().is_empty()) {
                Some(name) => {
                    self.parsed.tool_names.push((name.into(), item.span()));
                    names.push(name.into());
                }
                None => {
                    self.error(Code::InvalidValue, item.span(), t::invalid_tool_item(key), t::invalid_tool_item_help())
                }
            }
        }
        Some(names)
    }
}
