//! The definition format as a JSON Schema, for TOML editors.

use serde_json::{Map, Value, json};

use super::fields::{KEYS, MAX_INTEGER};

pub const SCALAR_TYPES: [&str; 5] = ["string", "number", "integer", "boolean", "null"];
pub const TYPES: [&str; 7] = ["object", "array", "string", "number", "integer", "boolean", "null"];
pub const FIELD_REFERENCE: &str = include_str!("../../../guide/fields.md");

pub fn definition_schema() -> Value {
    let mut properties = Map::new();
    let not_in_background =
        |key| json!({"not": {"required": ["mode", key], "properties": {"mode": {"const": "continuable"}}}});
    let mut rules = Vec::from(["output_schema", "output-schema"].map(not_in_background));
    for key in KEYS {
        let mut schema = field(key);
        schema["description"] = meaning(key).into();
        properties.insert(key.into(), schema.clone());
        if key.contains('_') {
            let dashed = key.replace('_', "-");
            rules.push(json!({"not": {"required": [key, dashed]}}));
            properties.insert(dashed, schema);
        }
    }
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "dsh-agents subagent definition",
        "type": "object",
        "required": ["name", "description"],
        "additionalProperties": false,
        "properties": properties,
        "allOf": rules,
        "definitions": {"schema": output_schema()},
    })
}

/// The last cell of the key's row in the field reference.
fn meaning(key: &str) -> &'static str {
    let row = FIELD_REFERENCE.lines().find(|line| line.starts_with(&format!("| `{key}` |")));
    row.and_then(|row| row.rsplit('|').nth(1)).unwrap_or_default().trim()
}

fn field(key: &str) -> Value {
    let text = json!({"type": "string", "pattern": "\\S"});
    let names = json!({"type": "array", "items": text});
    match key {
        "name" => json!({"type": "string", "pattern": "^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$"}),
        "enabled" | "read_only" => json!({"type": "boolean", "default": key == "enabled"}),
        "mode" => json!({"enum": ["one-shot", "continuable"], "default": "one-shot"}),
        "max_tokens" | "max_depth" => json!({"type": "integer", "minimum": 1, "maximum": MAX_INTEGER}),
        "output_schema" => json!({
            "allOf": [{"$ref": "#/definitions/schema"}],
            "required": ["type"],
            "properties": {"type": {"const": "object"}},
        }),
        "tools" => {
            json!({"type": "object", "additionalProperties": false, "properties": {"allow": names, "deny": names}})
        }
        _ => text,
    }
}

fn output_schema() -> Value {
    let nested = json!({"$ref": "#/definitions/schema"});
    let needs = |types: &[&str]| json!({"required": ["type"], "properties": {"type": {"enum": types}}});
    json!({
        "type": "object",
        "additionalProperties": false,
        "properties": {
            "type": {"enum": TYPES},
            "oneOf": {"type": "array", "minItems": 2, "items": nested},
            "properties": {"type": "object", "additionalProperties": nested},
            "required": {"type": "array", "items": {"type": "string"}},
            "additionalProperties": {"type": "boolean"},
            "items": nested,
            "enum": {"type": "array", "minItems": 1},
            "const": {},
            "description": {"type": "string"},
            "title": {"type": "string"},
            "default": {},
            "examples": {},
        },
        "dependencies": {
            "oneOf": {"not": {"required": ["type"]}},
            "properties": needs(&["object"]),
            "required": needs(&["object"]),
            "additionalProperties": needs(&["object"]),
            "items": needs(&["array"]),
            "enum": needs(&SCALAR_TYPES),
            "const": needs(&SCALAR_TYPES),
        },
    })
}

#[test]
fn the_field_reference_explains_every_key() {
    for key in KEYS {
        assert!(meaning(key).ends_with('.'), "{key}");
    }
}
