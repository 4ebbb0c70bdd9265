//! Turns any schema into one that the host understands, and that takes every answer which the
//! original takes. What has to be left out is added to a `description`, so the model still reads it.

use serde_json::{Map, Value, json};

/// References that refer to each other could otherwise expand to any size.
const MAX_EXPANDED_BYTES: usize = 200_000;
const MAX_OPEN: usize = 12;
/// These say nothing about an answer.
const DROPPED: [&str; 7] = [
    "$schema",
    "$id",
    "$defs",
    "$comment",
    "definitions",
    "discriminator",
    "id",
];

pub fn for_host(schema: &Value) -> Value {
    let mut expander = Expander {
        root: schema,
        open: Vec::new(),
        bytes: 0,
    };
    simplify(&expander.expand(schema))
}

struct Expander<'a> {
    root: &'a Value,
    /// The references that are being expanded.
    open: Vec<&'a str>,
    bytes: usize,
}

impl<'a> Expander<'a> {
    fn expand(&mut self, node: &'a Value) -> Value {
        let Some(keywords) = node.as_object() else {
            return match node.as_array() {
                Some(items) => items.iter().map(|item| self.expand(item)).collect(),
                None => node.clone(),
            };
        };
        let mut expanded = Map::new();
        for (keyword, value) in keywords
            .iter()
            .filter(|it| !DROPPED.contains(&it.0.as_str()))
        {
            match (keyword.as_str(), value) {
                ("$ref", Value::String(reference)) => {
                    for (keyword, value) in self.target_of(reference) {
                        expanded.entry(keyword).or_insert(value);
                    }
                }
                ("properties", Value::Object(properties)) => {
                    let each = properties
                        .iter()
                        .map(|(name, it)| (name.clone(), self.expand(it)));
                    expanded.insert(keyword.clone(), each.collect());
                }
                ("const" | "enum" | "default" | "examples", _) => {
                    drop(expanded.insert(keyword.clone(), value.clone()))
                }
                _ => drop(expanded.insert(keyword.clone(), self.expand(value))),
            }
        }
        expanded.into()
    }

    fn target_of(&mut self, reference: &'a str) -> Map<String, Value> {
        let target = reference
            .strip_prefix('#')
            .and_then(|path| self.root.pointer(path));
        self.bytes += target.map_or(0, |it| it.to_string().len());
        let expanded = match target {
            Some(target)
                if !self.open.contains(&reference)
                    && self.open.len() < MAX_OPEN
                    && self.bytes < MAX_EXPANDED_BYTES =>
            {
                self.open.push(reference);
                let expanded = self.expand(target);
                self.open.pop();
                expanded
            }
            _ => json!({"description": format!("Of the same shape as {reference}.")}),
        };
        expanded.as_object().cloned().unwrap_or_default()
    }
}

fn simplify(node: &Value) -> Value {
    let mut rest = node.as_object().cloned().unwrap_or_default();
    if let Some(kind) = rest
        .get("const")
        .or(rest.get("enum"))
        .and_then(type_of_values)
    {
        rest.entry("type").or_insert(kind.into());
    }
    let mut kept = Map::from_iter(
        ["title", "default", "examples"]
            .into_iter()
            .filter_map(|it| rest.shift_remove_entry(it)),
    );
    let description = rest.shift_remove("description");
    if let Some(branches) = take_branches(&mut rest) {
        kept.insert("oneOf".into(), branches.into());
    } else if let Some(kind) = rest.get("type").and_then(Value::as_str).map(String::from) {
        kept.extend(rest.shift_remove_entry("type"));
        move_known_keywords(&kind, &mut rest, &mut kept);
    }
    // zod gives every integer these bounds.
    rest.retain(|_, value| {
        value
            .as_f64()
            .is_none_or(|it| it.abs() != 9_007_199_254_740_991.0)
    });
    let more = (!rest.is_empty()).then(|| format!("It must also fit: {}", Value::from(rest)));
    let texts = Vec::from_iter(
        description
            .iter()
            .filter_map(Value::as_str)
            .chain(more.as_deref()),
    );
    kept.extend((!texts.is_empty()).then(|| ("description".into(), texts.join(" ").into())));
    kept.into()
}

/// The host takes `oneOf`. A union can become one only if no value could fit two of its branches.
fn take_branches(rest: &mut Map<String, Value>) -> Option<Vec<Value>> {
    let (keyword, branches) = match rest.get("type") {
        Some(Value::Array(kinds)) if rest.len() == 1 => (
            "type",
            Vec::from_iter(kinds.iter().map(|it| json!({"type": it}))),
        ),
        Some(_) => return None,
        None => {
            let found = ["oneOf", "anyOf"]
                .into_iter()
                .find_map(|it| Some((it, rest.get(it)?.as_array()?)))?;
            (found.0, found.1.iter().map(simplify).collect())
        }
    };
    let kinds = branches
        .iter()
        .map(|it| Some(it["type"].as_str()?.replace("integer", "number")));
    let are_distinct = Option::<std::collections::HashSet<_>>::from_iter(kinds)
        .is_some_and(|it| it.len() == branches.len());
    let is_unchanged = keyword == "oneOf" && rest[keyword].as_array() == Some(&branches);
    (branches.len() > 1 && (are_distinct || is_unchanged)).then(|| {
        rest.shift_remove(keyword);
        branches
    })
}

fn move_known_keywords(kind: &str, rest: &mut Map<String, Value>, kept: &mut Map<String, Value>) {
    let all = rest.clone();
    let is_property = |name: &Value| {
        name.as_str().is_some_and(|it| {
            all.get("properties")
                .is_some_and(|known| known.get(it).is_some())
        })
    };
    for (keyword, value) in &all {
        let understood = match (kind, keyword.as_str(), value) {
            ("object", "properties", Value::Object(properties)) => properties
                .iter()
                .map(|(name, it)| (name.clone(), simplify(it)))
                .collect(),
            ("object", "required", Value::Array(names)) if names.iter().all(is_property) => {
                value.clone()
            }
            ("object", "additionalProperties", Value::Bool(_))
                if !all.contains_key("patternProperties") =>
            {
                value.clone()
            }
            ("array", "items", Value::Object(_)) if !all.contains_key("prefixItems") => {
                simplify(value)
            }
            (_, "enum" | "const", _)
                if type_of_values(value)
                    .is_some_and(|it| it == kind || (it, kind) == ("integer", "number")) =>
            {
                // The host wants a `const` to be in the `enum`, and either is enough for the model.
                if kept.contains_key("enum")
                    || kept.contains_key("const")
                    || value.is_array() != (keyword == "enum")
                {
                    continue;
                }
                value.clone()
            }
            _ => continue,
        };
        rest.shift_remove(keyword);
        kept.insert(keyword.clone(), understood);
    }
}

/// Returns the type of a scalar, or of a list of scalars that share one.
fn type_of_values(values: &Value) -> Option<&'static str> {
    let values = values
        .as_array()
        .map_or(std::slice::from_ref(values), Vec::as_slice);
    let kinds = [
        ("string", Value::is_string as fn(&Value) -> bool),
        ("boolean", Value::is_boolean),
        ("null", Value::is_null),
        ("integer", Value::is_i64),
        ("number", Value::is_number),
    ];
    let found = kinds
        .into_iter()
        .find(|(_, is_of_kind)| !values.is_empty() && values.iter().all(is_of_kind));
    found.map(|(kind, _)| kind)
}

#[test]
fn the_host_gets_what_it_understands_and_the_model_reads_the_rest() {
    let node = json!({"type": "object", "properties": {"next": {"$ref": "#/$defs/Node"}}});
    let two_objects = json!([{"type": "object", "required": ["a"]}, {"type": "object"}]);
    for (written, given) in [
        (
            json!({"type": ["string", "null"]}),
            json!({"oneOf": [{"type": "string"}, {"type": "null"}]}),
        ),
        (
            json!({"anyOf": [{"type": "integer", "minimum": 1}, {"type": "null"}]}),
            json!({"oneOf": [{"type": "integer", "description": "It must also fit: {\"minimum\":1}"}, {"type": "null"}]}),
        ),
        (
            json!({"anyOf": two_objects}),
            json!({"description": format!("It must also fit: {{\"anyOf\":{two_objects}}}")}),
        ),
        (
            json!({"enum": ["a"], "description": "A."}),
            json!({"type": "string", "enum": ["a"], "description": "A."}),
        ),
        (
            json!({"type": "integer", "maximum": 9_007_199_254_740_991_i64}),
            json!({"type": "integer"}),
        ),
        (
            json!({"$ref": "#/$defs/Node", "$defs": {"Node": node}}),
            json!({"type": "object", "properties": {"next": {"description": "Of the same shape as #/$defs/Node."}}}),
        ),
        (
            json!({"type": "object", "properties": {"id": true, "$ref": {"const": 1}}}),
            json!({"type": "object", "properties": {"id": {}, "$ref": {"type": "integer", "const": 1}}}),
        ),
    ] {
        assert_eq!(for_host(&written), given, "{written}");
    }
}

#[test]
fn references_that_multiply_stay_small() {
    let level = |n: usize| {
        (
            n.to_string(),
            json!({"type": "object", "properties": {"a": {"$ref": format!("#/$defs/{}", n + 1)}, "b": {"$ref": format!("#/$defs/{}", n + 1)}}}),
        )
    };
    let schema = json!({"$ref": "#/$defs/0", "$defs": Map::from_iter((0..5000).map(level))});
    assert!(for_host(&schema).to_string().len() < 2 * MAX_EXPANDED_BYTES);
}
