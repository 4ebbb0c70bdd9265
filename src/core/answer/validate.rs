//! Checks an answer against the whole schema.

use jsonschema::{ValidationError, Validator};
use serde_json::Value;

/// More would bury the first ones.
const MAX_MISMATCHES: usize = 5;

/// The library is built without the means to fetch, so a reference to another document is an error.
pub fn compile(schema: &Value) -> Result<Validator, ValidationError<'static>> {
    jsonschema::options()
        .should_validate_formats(true)
        .build(schema)
}

/// Returns what does not fit. The text is recorded, so it leaves out the answer's own values.
pub fn mismatch(schema: &Value, answer: &Value) -> Option<String> {
    let validator = match compile(schema) {
        Ok(validator) => validator,
        Err(error) => return Some(error.to_string()),
    };
    let errors = validator.iter_errors(answer).take(MAX_MISMATCHES);
    let each = Vec::from_iter(errors.map(|error| match error.instance_path().as_str() {
        "" => error.masked_with("the answer").to_string(),
        path => format!("at {path}: {}", error.masked()),
    }));
    (!each.is_empty()).then(|| each.join("; "))
}

/// Finds the object in a reply that is JSON, or that has one code fence with JSON. Returns it with
/// the rest of the reply.
pub fn json_in(reply: &str) -> Option<(Value, String)> {
    let parse = |text: &str| serde_json::from_str(text).ok().filter(Value::is_object);
    if let Some(value) = parse(reply) {
        return Some((value, String::new()));
    }
    // The JSON may have a fence in one of its strings, so the outermost marks count.
    let (before, rest) = reply.split_once("```")?;
    let (fenced, after) = rest.rsplit_once("```")?;
    let value = parse(fenced.trim_start_matches(char::is_alphabetic))?;
    Some((
        value,
        format!("{}\n\n{}", before.trim(), after.trim())
            .trim()
            .into(),
    ))
}

#[test]
fn json_is_found_as_models_write_it() {
    let found = |reply| json_in(reply).map(|(value, rest)| format!("{value} {rest}"));
    assert_eq!(found(" {\"a\": 1}\n").unwrap(), "{\"a\":1} ");
    assert_eq!(
        found("Here:\r\n```json\r\n{\"a\": \"```\"}\r\n```").unwrap(),
        "{\"a\":\"```\"} Here:"
    );
    for reply in ["a {}", "[1]", "```\n{}\n``` or ```\n{}\n```", "```json\n{"] {
        assert_eq!(found(reply), None, "{reply}");
    }
}

#[test]
fn a_mismatch_names_its_place_and_not_its_value() {
    let schema = serde_json::json!({"properties": {"a": {"maxLength": 2}}, "required": ["b"]});
    let found = mismatch(&schema, &serde_json::json!({"a": "private"})).unwrap();
    assert!(
        found.contains("at /a: ") && found.contains("\"b\"") && !found.contains("private"),
        "{found}"
    );
    for place in [
        "https://example.invalid/a.json",
        "file:///etc/hosts",
        "a.json",
    ] {
        assert!(compile(&serde_json::json!({"$ref": place})).is_err());
    }
}
