//! Checks `output_schema` against the subset of JSON Schema that the host accepts.

use serde_json::Value as Json;
use toml::de::{DeTable, DeValue};

use super::checker::{Checker, Value, word};
use super::values::safe_integer;
use crate::core::code::Code;
use crate::core::definition::json_schema::{SCALAR_TYPES, TYPES};
use crate::core::definition::slot::JsonText;
use crate::core::suggest::nearest;
use crate::text::{Text, t};

const MAX_LEVELS: usize = 32;
const KEYWORDS: [&str; 12] = [
    "type",
    "oneOf",
    "properties",
    "required",
    "additionalProperties",
    "items",
    "enum",
    "const",
    "description",
    "title",
    "default",
    "examples",
];

impl Checker<'_> {
    pub(super) fn output_schema(&mut self, value: &Value) -> Option<JsonText> {
        let table = self.table("output_schema", value, "{ type = \"object\" }")?;
        match table.get("type") {
            Some(kind) if kind.get_ref().as_str() == Some("object") => self.schema(value, 1),
            kind => self.invalid(
                kind.unwrap_or(value),
                t::schema::schema_root(),
                t::values::write("type", "\"object\""),
            ),
        }
        Some(self.json(value).into())
    }

    fn invalid(&mut self, at: &Value, message: Text, help: Text) {
        self.error(Code::SchemaInvalid, at.span(), message, help);
    }

    fn expected(&mut self, keyword: &str, at: &Value, wanted: Text) {
        self.invalid(
            at,
            t::schema::schema_expected(keyword, wanted),
            t::schema::schema_help(),
        );
    }

    fn schema(&mut self, node: &Value, level: usize) {
        let Some(table) = node.get_ref().as_table() else {
            return self.invalid(
                node,
                t::schema::schema_not_table(),
                t::values::write_for_example("id", "{ type = \"string\" }"),
            );
        };
        if level > MAX_LEVELS {
            return self.error(
                Code::TooLarge,
                node.span(),
                t::schema::schema_too_deep(MAX_LEVELS),
                t::syntax::flatten(),
            );
        }
        let kind = table
            .get("type")
            .and_then(|kind| kind.get_ref().as_str())
            .filter(|kind| TYPES.contains(kind));
        // An invalid `type` gets its own error, so the keywords that depend on it get none.
        let has_wrong_type = table.contains_key("type") && kind.is_none();
        for (key, value) in table {
            let keyword = key.get_ref().as_ref();
            let fitting: &[&str] = match keyword {
                "properties" | "required" | "additionalProperties" => &["object"],
                "items" => &["array"],
                "enum" | "const" => &SCALAR_TYPES,
                _ => &[],
            };
            if !KEYWORDS.contains(&keyword) {
                if !self.misplaced_key("output_schema", key, value) {
                    let help = nearest(keyword, KEYWORDS).first().map_or_else(
                        || t::schema::schema_keywords(Text::list(KEYWORDS)),
                        t::common::did_you_mean,
                    );
                    self.error(
                        Code::SchemaInvalid,
                        key.span(),
                        t::schema::schema_keyword(word(keyword)),
                        help,
                    );
                }
            } else if fitting.is_empty() || kind.is_some_and(|kind| fitting.contains(&kind)) {
                self.keyword(keyword, value, table, kind, level);
            } else if !has_wrong_type {
                self.error(
                    Code::SchemaInvalid,
                    key.span(),
                    t::schema::schema_needs_type(keyword, fitting.join(" | ")),
                    t::schema::schema_help(),
                );
            }
        }
    }

    fn keyword(
        &mut self,
        keyword: &str,
        value: &Value,
        table: &DeTable,
        kind: Option<&str>,
        level: usize,
    ) {
        let is_of_kind = |value: &Value| match value.get_ref() {
            DeValue::String(_) => kind == Some("string"),
            DeValue::Boolean(_) => kind == Some("boolean"),
            DeValue::Integer(_) => matches!(kind, Some("integer" | "number")),
            DeValue::Float(_) if kind == Some("integer") => {
                float(value).is_some_and(|number| number.fract() == 0.0)
            }
            DeValue::Float(_) => kind == Some("number"),
            _ => false,
        };
        match (keyword, value.get_ref()) {
            ("type", _) if kind.is_none() => {
                self.expected(keyword, value, t::schema::one_of(Text::list(TYPES)))
            }
            ("oneOf", _) if table.contains_key("type") => self.invalid(
                value,
                t::schema::schema_one_of_alone(),
                t::syntax::keep_one(),
            ),
            ("oneOf", DeValue::Array(branches)) if branches.len() > 1 => {
                for branch in branches {
                    self.schema(branch, level + 1);
                }
            }
            ("oneOf", _) => self.expected(keyword, value, t::schema::two_schemas()),
            ("properties", DeValue::Table(properties)) => {
                for (key, property) in properties {
                    // `model = "string"` is a malformed property, not a misplaced `model` key.
                    let names_a_type =
                        (property.get_ref().as_str()).is_some_and(|word| TYPES.contains(&word));
                    if property.get_ref().is_table()
                        || names_a_type
                        || !self.misplaced_key("output_schema.properties", key, property)
                    {
                        self.schema(property, level + 1);
                    }
                }
            }
            ("properties", _) => self.expected(keyword, value, t::values::a_table()),
            ("items", _) => self.schema(value, level + 1),
            ("required", DeValue::Array(names)) => {
                let properties = table
                    .get("properties")
                    .and_then(|properties| properties.get_ref().as_table());
                for name in names {
                    if !name.get_ref().as_str().is_some_and(|name| {
                        properties.is_some_and(|properties| properties.contains_key(name))
                    }) {
                        self.invalid(
                            name,
                            t::schema::schema_required(),
                            t::schema::schema_required_help(),
                        );
                    }
                }
            }
            ("required", _) => self.expected(keyword, value, t::values::a_list_of_strings()),
            ("additionalProperties", found) if !found.is_bool() => {
                self.expected(keyword, value, t::values::a_boolean())
            }
            ("description" | "title", found) if !found.is_str() => {
                self.expected(keyword, value, t::values::a_string())
            }
            ("enum", found)
                if !found
                    .as_array()
                    .is_some_and(|items| !items.is_empty() && items.iter().all(is_of_kind)) =>
            {
                self.expected(keyword, value, t::schema::values_of_type());
            }
            ("const", _) if !is_of_kind(value) => {
                self.expected(keyword, value, t::schema::value_of_type())
            }
            ("const", _) => {
                let constant = self.json(value);
                let same = |item: Json| {
                    item == constant
                        || item
                            .as_f64()
                            .is_some_and(|number| Some(number) == constant.as_f64())
                };
                let choices = table
                    .get("enum")
                    .and_then(|choices| choices.get_ref().as_array());
                if choices
                    .is_some_and(|choices| !choices.iter().any(|choice| same(self.json(choice))))
                {
                    self.expected(keyword, value, t::schema::one_of("`enum`"));
                }
            }
            _ => {}
        }
    }

    fn json(&mut self, value: &Value) -> Json {
        let converted = match value.get_ref() {
            DeValue::String(text) => Some(text.as_ref().into()),
            DeValue::Boolean(flag) => Some((*flag).into()),
            DeValue::Integer(_) => safe_integer(value.get_ref()).map(Json::from),
            // Adding zero turns -0.0, which the host does not take as JSON, into 0.0.
            DeValue::Float(_) => float(value)
                .and_then(|number| serde_json::Number::from_f64(number + 0.0))
                .map(Json::Number),
            DeValue::Datetime(_) => None,
            DeValue::Array(items) => Some(items.iter().map(|item| self.json(item)).collect()),
            DeValue::Table(table) => Some(
                table
                    .iter()
                    .map(|(key, item)| (key.get_ref().to_string(), self.json(item)))
                    .collect(),
            ),
        };
        converted.unwrap_or_else(|| {
            self.invalid(
                value,
                t::schema::schema_not_json(),
                t::schema::schema_not_json_help(),
            );
            Json::Null
        })
    }
}

fn float(value: &Value) -> Option<f64> {
    value.get_ref().as_float()?.as_str().parse().ok()
}
