//! Diagnostics as SARIF 2.1.0, for code scanning.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use super::located::{Located, RepositoryPath};
use crate::core::diagnostic::Diagnostic;
use crate::core::version::VERSION;

pub fn log(found: &[Located], root: &Path) -> Value {
    let codes: BTreeSet<&str> = found
        .iter()
        .map(|located| located.diagnostic.code.name())
        .collect();
    let rules: Value = codes.into_iter().map(|id| json!({"id": id})).collect();
    let results: Value = found.iter().map(|located| result(located, root)).collect();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "dsh-agents", "version": VERSION, "rules": rules}},
            "columnKind": "unicodeCodePoints",
            "results": results,
        }],
    })
}

fn result(located: &Located, root: &Path) -> Value {
    let Diagnostic {
        code,
        severity,
        position,
        ..
    } = located.diagnostic;
    json!({
        "ruleId": code,
        "level": severity,
        "message": {"text": located.sentence()},
        "locations": [{"physicalLocation": {
            "artifactLocation": {"uri": uri(located.repository_path(root))},
            "region": {"startLine": position.line, "startColumn": position.column},
        }}],
    })
}

fn uri(path: RepositoryPath) -> String {
    match path {
        // In a relative address a colon would be taken for the end of a scheme.
        RepositoryPath::Inside(path) => percent_encoded(&path, b"/-._~"),
        RepositoryPath::Outside(path) => {
            format!(
                "file:///{}",
                percent_encoded(path.trim_start_matches('/'), b"/-._~:")
            )
        }
    }
}

fn percent_encoded(text: &str, also_plain: &[u8]) -> String {
    let mut encoded = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || also_plain.contains(&byte) {
            encoded.push(byte.into());
        } else {
            encoded.push_str(&format!("%{byte:02X}"));
        }
    }
    encoded
}
