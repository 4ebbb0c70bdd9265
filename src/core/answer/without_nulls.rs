//! TOML has no `null`, so a schema that comes as JSON is rewritten to mean the same without one.

use serde_json::{Value, json};

use crate::core::definition::json_schema::{Holds, holds};

pub fn without_nulls(mut node: Value) -> Value {
    if let Value::Array(schemas) = node {
        return schemas.into_iter().map(without_nulls).collect();
    }
    let Some(keywords) = node.as_object_mut() else {
        return node;
    };
    keywords.retain(|key, value| {
        !(matches!(key.as_str(), "default" | "examples" | "example") && has_null(value))
    });
    if keywords.get("const").is_some_and(Value::is_null) {
        keywords.shift_remove("const");
        keywords.insert("type".into(), "null".into());
    }
    let choices = keywords.get("enum").and_then(Value::as_array);
    if let Some(choices) =
        choices.filter(|it| it.contains(&Value::Null) && !keywords.contains_key("anyOf"))
    {
        let others = Vec::from_iter(choices.iter().filter(|it| !it.is_null()));
        keywords.insert("anyOf".into(), json!([{"enum": others}, {"type": "null"}]));
        keywords.shift_remove("enum");
    }
    for (keyword, value) in keywords {
        match (holds(keyword), value) {
            (Some(Holds::Schemas), schemas) => *schemas = without_nulls(schemas.take()),
            (Some(Holds::NamedSchemas), Value::Object(named)) => named
                .values_mut()
                .for_each(|it| *it = without_nulls(it.take())),
            _ => {}
        }
    }
    node
}

fn has_null(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(has_null),
        Value::Object(all) => all.values().any(has_null),
        other => other.is_null(),
    }
}

#[test]
fn each_null_is_written_in_another_way() {
    let written = json!({"properties": {"default": {"enum": ["a", null], "default": null}, "b": {"const": null}}});
    let choices = json!([{"enum": ["a"]}, {"type": "null"}]);
    assert_eq!(
        without_nulls(written),
        json!({"properties": {"default": {"anyOf": choices}, "b": {"type": "null"}}})
    );
}
