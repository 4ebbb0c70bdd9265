//! Tells from a file's content which tool's agent it is.

use std::path::Path;

use serde_json::Value;

use super::foreign::{self, Format};
use super::front_matter::{self, Fields};
use super::grants;
use crate::core::definition::parse;
use crate::system::paths;
use crate::text::{Text, t};

pub struct Foreign {
    pub format: Format,
    pub fields: Fields,
    /// The Markdown below the front matter.
    pub body: String,
}

/// The error is why the file is not an agent.
pub fn detect(source: &Path, text: &str) -> Result<Foreign, Text> {
    if let Some((head, body)) = front_matter::split(text) {
        let fields = front_matter::fields(&head)?;
        return Ok(Foreign {
            format: markdown_format(source, &fields)?,
            fields,
            body: body.into(),
        });
    }
    let is_toml_file = source
        .extension()
        .is_some_and(|extension| extension == "toml");
    match toml::from_str::<Value>(text) {
        Ok(Value::Object(table)) if table.contains_key("developer_instructions") => Ok(Foreign {
            format: Format::Codex,
            fields: table.into_iter().collect(),
            body: String::new(),
        }),
        Ok(_) if parse::parse(text).is_valid() => Err(t::import::already_a_definition()),
        Err(cause) if is_toml_file && text.contains("developer_instructions") => {
            Err(t::syntax::syntax(paths::name_of(source), cause.message()))
        }
        _ if text.trim_start().starts_with("---") => Err(t::import::front_matter_unusable()),
        _ => Err(t::import::not_an_agent()),
    }
}

/// Three tools use Markdown with front matter, and only some keys and tool names tell them apart.
fn markdown_format(source: &Path, fields: &Fields) -> Result<Format, Text> {
    let get = |key: &str| {
        fields
            .iter()
            .find(|(name, _)| name == key)
            .map(|(_, value)| value)
    };
    let has = |key: &str| get(key).is_some();
    let has_any = |keys: &[&str]| keys.iter().any(|key| has(key));
    let in_folder = |name: &str| {
        source
            .ancestors()
            .any(|dir| paths::name_of(dir).trim_start_matches('.') == name)
    };
    let listed = get("tools").and_then(grants::items).unwrap_or_default();
    let known_to = |format| {
        listed
            .iter()
            .filter(|name| !foreign::granted(format, name).is_empty())
            .count()
    };

    let is_command = !has("name") && has_any(&["argument-hint", "allowed-tools", "agent"]);
    let has_opencode_keys = matches!(
        get("mode").and_then(Value::as_str),
        Some("subagent" | "primary" | "all")
    ) || has_any(&["permission", "permissions", "disable"])
        || get("tools").is_some_and(Value::is_object);
    let has_gemini_keys =
        has_any(&["kind", "max_turns", "timeout_mins"]) && known_to(Format::Claude) == 0;
    if paths::name_of(source) == "SKILL.md" || is_command {
        Err(t::import::skill_or_command())
    } else if has_opencode_keys {
        Ok(Format::OpenCode)
    } else if has_gemini_keys || known_to(Format::Gemini) > known_to(Format::Claude) {
        Ok(Format::Gemini)
    } else if has("name") && has("description") {
        Ok(if in_folder("gemini") {
            Format::Gemini
        } else {
            Format::Claude
        })
    } else if in_folder("opencode") || (has("description") && !has("title")) {
        // Only OpenCode takes an agent without a name, but it has no lists of tools, so a list uses
        // Claude's names.
        Ok(if listed.is_empty() {
            Format::OpenCode
        } else {
            Format::Claude
        })
    } else {
        Err(t::import::front_matter_without_agent())
    }
}
