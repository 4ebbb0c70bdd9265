//! Writes new values in the style of the text around them.

use serde_json::{Map, Value};

use super::scalar;
use super::value::expression;

/// Formats a value on one line. With `json`, the output keeps a JSON file valid as JSON.
pub fn inline(value: &Value, json: bool) -> String {
    match value {
        _ if !json && let Some(source) = expression(value) => {
            format!("!!js {}", Value::from(source))
        }
        Value::String(text) => string(text, json),
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(|item| inline(item, json)).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Object(map) if !map.is_empty() => {
            let pairs = map.iter().map(|(key, value)| inline_pair(key, value, json));
            format!("{{ {} }}", Vec::from_iter(pairs).join(", "))
        }
        _ => value.to_string(),
    }
}

pub fn inline_pair(key: &str, value: &Value, json: bool) -> String {
    format!("{}: {}", string(key, json), inline(value, json))
}

/// Formats `key: value` for a block mapping whose keys start in column `indent`.
pub fn block_pair(key: &str, value: &Value, indent: usize) -> String {
    if value.as_object().is_none_or(Map::is_empty) || expression(value).is_some() {
        return inline_pair(key, value, false);
    }
    let (key, margin) = (string(key, false), " ".repeat(indent + 2));
    format!("{key}:\n{margin}{}", block_map(value, indent + 2))
}

/// Formats the pairs of a mapping. The first line is not indented.
pub fn block_map(map: &Value, indent: usize) -> String {
    let pairs = map
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, value)| block_pair(key, value, indent));
    pairs
        .collect::<Vec<_>>()
        .join(&format!("\n{}", " ".repeat(indent)))
}

/// Omits the quotes only if every YAML parser, including YAML 1.1, reads the text as a string.
fn string(text: &str, quote: bool) -> String {
    let is_word = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text
            .chars()
            .all(|c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_');
    let is_old_boolean =
        ["y", "n", "yes", "no", "on", "off"].contains(&text.to_lowercase().as_str());
    if !quote && is_word && !is_old_boolean && scalar::plain(text).is_string() {
        text.into()
    } else {
        Value::from(text).to_string()
    }
}
