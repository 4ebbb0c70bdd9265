//! Gives a scalar the type that js-yaml's JSON schema gives it.

use serde_json::{Number, Value, json};

use super::value::EXPRESSION;

/// `tag` is the part after `!!`. `None` means that the host rejects the scalar.
pub fn tagged(tag: &str, text: &str) -> Option<Value> {
    let value = plain(text);
    match tag {
        "str" => Some(text.into()),
        "js" => Some(json!({EXPRESSION: text})),
        "bool" => value.is_boolean().then_some(value),
        "null" => value.is_null().then_some(value),
        "int" => integer(text),
        "float" => float(text),
        "map" if text.is_empty() => Some(json!({})),
        "seq" if text.is_empty() => Some(json!([])),
        _ => None,
    }
}

pub fn plain(text: &str) -> Value {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" => true.into(),
        "false" | "False" | "FALSE" => false.into(),
        _ => integer(text)
            .or_else(|| float(text))
            .unwrap_or_else(|| text.into()),
    }
}

fn integer(text: &str) -> Option<Value> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (digits, radix) = [("0x", 16), ("0o", 8), ("0b", 2)]
        .into_iter()
        .find_map(|(prefix, radix)| Some((unsigned.strip_prefix(prefix)?, radix)))
        .unwrap_or((unsigned, 10));
    // Rust would take a second sign here, and the host would not.
    if digits.starts_with(['-', '+']) {
        return None;
    }
    let number = i64::from_str_radix(digits, radix).ok()?;
    let sign = if text.starts_with('-') { -1 } else { 1 };
    Some((sign * number).into())
}

fn float(text: &str) -> Option<Value> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    if matches!(unsigned, ".inf" | ".Inf" | ".INF") || matches!(text, ".nan" | ".NaN" | ".NAN") {
        // JSON has no infinity or NaN. Any number will do, because no setting accepts one.
        return Some(f64::MAX.into());
    }
    let numeric = unsigned.starts_with(|c: char| c.is_ascii_digit()) || text.starts_with('.');
    if !numeric {
        return None;
    }
    Number::from_f64(text.parse().ok()?).map(Value::Number)
}

/// Whether js-yaml rejects this character. It accepts a few more inside quotes.
pub fn is_unprintable(c: char, quoted: bool) -> bool {
    matches!(c, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f')
        || (!quoted
            && matches!(c, '\x7f'..='\u{84}' | '\u{86}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}'))
}
