//! How the host interprets YAML values.

use serde_json::Value;

/// The key under which the host holds the source of a `!!js` value.
pub const EXPRESSION: &str = "__jsExpr";

/// The source of a `!!js` value. It is never evaluated.
pub fn expression(value: &Value) -> Option<&str> {
    value.get(EXPRESSION)?.as_str()
}

/// JavaScript truthiness, under which the host reads `disabled: "false"` as disabled.
pub fn is_truthy(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty(),
        _ => true,
    }
}
