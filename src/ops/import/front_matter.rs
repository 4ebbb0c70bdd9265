//! Reads Markdown front matter as leniently as the tools that own it.

use serde_json::Value;

use crate::profile::yaml::Document;

/// The keys that end a description which runs on over unindented lines.
const KEYS: &[&str] = &[
    "name",
    "description",
    "tools",
    "disallowedTools",
    "allowed-tools",
    "disallowed-tools",
    "model",
    "color",
    "permissionMode",
    "maxTurns",
    "skills",
    "mcpServers",
    "hooks",
    "memory",
    "background",
    "effort",
    "isolation",
    "mode",
    "permission",
    "permissions",
    "disable",
    "temperature",
    "kind",
    "max_turns",
    "timeout_mins",
];

/// In order, and a key may repeat: every limit must be heard.
pub type Fields = Vec<(String, Value)>;

/// The fields and the body.
pub fn split(text: &str) -> Option<(Fields, &str)> {
    let mut lines = text.trim_start().split_inclusive('\n');
    lines.next().filter(|line| line.trim_end() == "---")?;
    let head: Vec<&str> = lines.by_ref().take_while(|line| line.trim_end() != "---").collect();
    let body_length: usize = lines.map(str::len).sum();
    let closed = text[..text.len() - body_length].trim_end().ends_with("\n---");
    closed.then(|| (fields(&head), &text[text.len() - body_length..]))
}

fn fields(lines: &[&str]) -> Fields {
    // An example dialogue in a description can happen to be valid YAML.
    let is_dialogue = |key: &String| ["user", "assistant", "context"].contains(&key.to_lowercase().as_str());
    if let Some(map) = mapping(&lines.concat()).filter(|map| !map.iter().any(|(key, _)| is_dialogue(key))) {
        return map;
    }
    let mut blocks: Vec<(&str, String)> = Vec::new();
    for line in lines {
        let in_description = blocks.last().is_some_and(|(key, _)| *key == "description");
        let key = line
            .split_once(':')
            .map(|(key, _)| key.trim_end())
            .filter(|key| key.starts_with(char::is_alphabetic) && !key.contains(' '));
        match (key.filter(|key| !in_description || KEYS.contains(key)), blocks.last_mut()) {
            (Some(key), _) => blocks.push((key, line.to_string())),
            (None, Some((_, block))) => block.push_str(line),
            (None, None) => {}
        }
    }
    blocks.into_iter().map(|(key, block)| (key.into(), value(&block))).collect()
}

fn mapping(text: &str) -> Option<Fields> {
    match Document::parse(text).ok()?.value {
        Value::Object(map) => Some(map.into_iter().collect()),
        _ => None,
    }
}

/// One key's value as YAML, else as the text that was typed.
fn value(block: &str) -> Value {
    if let Some([(_, value)]) = mapping(block).as_deref() {
        return value.clone();
    }
    let typed = block.split_once(':').map_or("", |(_, typed)| typed).trim();
    let typed = ["|-", "|", ">-", ">"]
        .iter()
        .find_map(|header| typed.strip_prefix(header)?.strip_prefix('\n'))
        .unwrap_or(typed);
    ['"', '\''].iter().find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(typed).into()
}
