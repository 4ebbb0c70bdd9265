//! Diagnostics in the formats that CI systems read. Both are always English.

use std::path::Path;

use serde_json::{Value, json};

use crate::core::diagnostic::{Diagnostic, Severity};
use crate::core::version::VERSION;
use crate::system::{disk, paths};
use crate::text::visible;

/// A diagnostic with its file and that file's text.
pub type Placed<'a> = (&'a Path, &'a str, &'a Diagnostic);

/// From the repository's root where it lies below it, with `/`.
fn repository_path(file: &Path, root: &Path) -> (String, bool) {
    let real = disk::real(paths::folder_of(file)).join(file.file_name().unwrap_or_default());
    let inside = real.strip_prefix(root).ok();
    let text = inside.unwrap_or(file).to_string_lossy();
    (text.replace(std::path::MAIN_SEPARATOR, "/"), inside.is_some())
}

fn sentence(diagnostic: &Diagnostic) -> String {
    format!("{}\nhelp: {}", diagnostic.message.english(), diagnostic.help.english())
}

/// A GitHub workflow command. Unescaped, a file's name could end it and start another.
pub fn annotation((file, _, diagnostic): &Placed, root: &Path) -> String {
    let escape =
        |text: &str| visible::line(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned();
    let file = escape(&repository_path(file, root).0).replace(':', "%3A").replace(',', "%2C");
    let level = match diagnostic.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "notice",
    };
    format!(
        "::{level} file={file},line={},col={},title={}::{}",
        diagnostic.line,
        diagnostic.column,
        diagnostic.code.name(),
        escape(&sentence(diagnostic))
    )
}

pub fn sarif(found: &[Placed], root: &Path) -> Value {
    let mut rules: Vec<&str> = found.iter().map(|(.., diagnostic)| diagnostic.code.name()).collect();
    rules.sort_unstable();
    rules.dedup();
    let result = |(file, _, diagnostic): &Placed| {
        json!({
            "ruleId": diagnostic.code,
            "level": diagnostic.severity,
            "message": {"text": sentence(diagnostic)},
            "locations": [{"physicalLocation": {
                "artifactLocation": {"uri": uri(file, root)},
                "region": {"startLine": diagnostic.line, "startColumn": diagnostic.column},
            }}],
        })
    };
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "dsh-agents", "version": VERSION, "rules": rules.iter().map(|id| json!({"id": id})).collect::<Value>()}},
            "columnKind": "unicodeCodePoints",
            "results": found.iter().map(result).collect::<Value>(),
        }],
    })
}

fn uri(file: &Path, root: &Path) -> String {
    let (path, relative) = repository_path(file, root);
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) || (byte == b':' && !relative);
    let encoded: String = path
        .bytes()
        .map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") })
        .collect();
    if relative { encoded } else { format!("file:///{}", encoded.trim_start_matches('/')) }
}
