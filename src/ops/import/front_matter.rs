//! Reads Markdown front matter as leniently as the tools that own it.

use serde_json::Value;

use crate::core::definition::fields::MAX_DEFINITION_BYTES;
use crate::core::suggest::fold;
use crate::text::{Text, t};
use crate::yaml::tree::Document;

/// These keys and the limits end a description which runs on over unindented lines. All are folded.
const KEYS: &[&str] = &[
    "name",
    "description",
    "model",
    "color",
    "maxturns",
    "skills",
    "mcpservers",
    "memory",
    "background",
    "effort",
    "isolation",
    "mode",
    "disable",
    "temperature",
    "kind",
    "timeoutmins",
];
const LIMITS: &[&str] = &[
    "tools",
    "allowedtools",
    "disallowedtools",
    "permissionmode",
    "permission",
    "permissions",
    "hooks",
    "readonly",
];

/// In order, and a key may repeat: every limit must be heard.
pub type Fields = Vec<(String, Value)>;

/// The lines of the front matter, and the body.
pub fn split(text: &str) -> Option<(Vec<&str>, &str)> {
    let mut lines = text.trim_start().split_inclusive('\n');
    if lines.next()?.trim_end() != "---" {
        return None;
    }
    let head: Vec<&str> = lines
        .by_ref()
        .take_while(|line| line.trim_end() != "---")
        .collect();
    let body_length: usize = lines.map(str::len).sum();
    let closed = text[..text.len() - body_length]
        .trim_end()
        .ends_with("\n---");
    closed.then(|| (head, &text[text.len() - body_length..]))
}

pub fn fields(lines: &[&str]) -> Result<Fields, Text> {
    // One allowance serves every attempt, as each of many small blocks could use one up.
    let allowance = &mut (MAX_DEFINITION_BYTES as usize);
    // An example dialogue in a description can happen to be valid YAML.
    let is_dialogue =
        |key: &String| ["user", "assistant", "context"].contains(&key.to_lowercase().as_str());
    let is_whole = !lines.iter().any(|line| is_cut_by_comment(line));
    let fields = match mapping(&lines.concat(), allowance) {
        Some(map) if is_whole && !map.iter().any(|(key, _)| is_dialogue(key)) => map,
        _ => fields_by_line(lines, allowance),
    };
    if *allowance == 0 {
        return Err(t::import::front_matter_expands());
    }
    Ok(fields)
}

/// For front matter that is not YAML: each line that starts with a key begins a block, which is
/// read by itself.
fn fields_by_line(lines: &[&str], allowance: &mut usize) -> Fields {
    let mut blocks: Vec<(&str, String)> = Vec::new();
    for line in lines {
        let in_description = blocks.last().is_some_and(|(key, _)| *key == "description");
        let starts_block = |key: &&str| match key.trim_start() {
            // A limit counts even where it is indented by mistake.
            key if in_description && LIMITS.contains(&fold(key).as_str()) => true,
            _ if in_description => {
                KEYS.contains(&fold(key).as_str()) && key.starts_with(char::is_lowercase)
            }
            _ => key.starts_with(char::is_alphabetic) && !key.contains(' '),
        };
        match (
            line.split_once(':')
                .map(|(key, _)| key.trim_end())
                .filter(starts_block),
            blocks.last_mut(),
        ) {
            (Some(key), _) => blocks.push((key.trim_start(), line.trim_start().into())),
            (None, Some((_, block))) => block.push_str(line),
            (None, None) => {}
        }
    }
    blocks
        .into_iter()
        .map(|(key, block)| (key.into(), value(&block, allowance)))
        .collect()
}

/// YAML would end `description: Paints it #f00` before the `#`.
fn is_cut_by_comment(block: &str) -> bool {
    block.strip_prefix("description:").is_some_and(|typed| {
        typed.contains(" #") && !typed.trim_start().starts_with(['"', '\'', '|', '>', '#'])
    })
}

fn mapping(text: &str, allowance: &mut usize) -> Option<Fields> {
    match Document::parse_within(text, allowance).ok()?.value {
        Value::Object(map) => Some(map.into_iter().collect()),
        _ => None,
    }
}

/// One key's value as YAML, else as the text that was typed.
fn value(block: &str, allowance: &mut usize) -> Value {
    if !is_cut_by_comment(block)
        && let Some([(_, value)]) = mapping(block, allowance).as_deref()
    {
        return value.clone();
    }
    let typed = block.split_once(':').map_or("", |(_, typed)| typed).trim();
    let typed = ["|-", "|", ">-", ">"]
        .iter()
        .find_map(|header| typed.strip_prefix(header)?.strip_prefix('\n'))
        .unwrap_or(typed);
    ['"', '\'']
        .iter()
        .find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(typed)
        .into()
}
