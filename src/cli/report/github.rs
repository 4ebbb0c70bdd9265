//! Diagnostics as GitHub's workflow commands.

use std::path::Path;

use super::located::{Located, RepositoryPath};
use crate::core::diagnostic::Severity;
use crate::system::source::Position;
use crate::text::visible;

pub fn annotation(located: &Located, root: &Path) -> String {
    let (RepositoryPath::Inside(path) | RepositoryPath::Outside(path)) =
        located.repository_path(root);
    let file = escape(&path).replace(':', "%3A").replace(',', "%2C");
    let level = match located.diagnostic.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "notice",
    };
    let Position { line, column } = located.diagnostic.position;
    let title = located.diagnostic.code.name();
    format!(
        "::{level} file={file},line={line},col={column},title={title}::{}",
        escape(&located.sentence())
    )
}

/// Without this, a file's name could end one command and start another.
fn escape(text: &str) -> String {
    visible::line(
        &text
            .replace('%', "%25")
            .replace('\r', "%0D")
            .replace('\n', "%0A"),
    )
    .into_owned()
}
