//! Diagnostics, findings and diffs as text for a person.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

use super::located::Located;
use crate::cli::style::{ACCENT, BAD, BOLD, GOOD, PLAIN, paint, severity_style, shown};
use crate::core::code::Code;
use crate::core::diagnostic::{Excerpt, Severity};
use crate::ops::diff::{DiffLine, Mark, of_patch};
use crate::profile::finding::Finding;
use crate::storage::change::Change;
use crate::system::source::Position;
use crate::text::t;

/// The maximum width of each part of an excerpt: before, inside and after the marked text.
const EXCERPT_WIDTH: usize = 60;

/// Formats a diagnostic as a compiler does, with the source line and carets under the problem.
pub fn diagnostic(located: &Located) -> String {
    let Located {
        file,
        text,
        diagnostic,
    } = *located;
    let Position { line, column } = diagnostic.position;
    let gutter = " ".repeat(line.to_string().len());
    let bar = paint(ACCENT, "|");
    let mut lines = vec![
        format!(
            "{}: {}",
            head(diagnostic.severity, diagnostic.code),
            paint(BOLD, &diagnostic.message)
        ),
        format!(
            "{gutter}{} {}:{line}:{column}",
            paint(ACCENT, "-->"),
            shown(file)
        ),
    ];
    if let Some(Excerpt {
        before,
        marked,
        after,
    }) = diagnostic.excerpt(text, EXCERPT_WIDTH)
    {
        let carets = paint(
            severity_style(diagnostic.severity),
            "^".repeat(marked.width().max(1)),
        );
        lines.push(format!("{gutter} {bar}"));
        lines.push(format!(
            "{} {bar} {before}{marked}{after}",
            paint(ACCENT, line)
        ));
        lines.push(format!(
            "{gutter} {bar} {}{carets}",
            " ".repeat(before.width())
        ));
    }
    lines.push(format!(
        "{gutter} {} {}: {}",
        paint(ACCENT, "="),
        paint(BOLD, t::common::help()),
        diagnostic.help
    ));
    lines.join("\n")
}

pub fn finding(finding: &Finding) -> String {
    let head = head(finding.severity, finding.code);
    format!(
        "{head}: {}\n  {}: {}",
        finding.sentence(),
        paint(ACCENT, t::common::help()),
        finding.help
    )
}

fn head(severity: Severity, code: Code) -> String {
    paint(
        severity_style(severity),
        format_args!("{}[{}]", severity.label(), code.name()),
    )
}

pub fn diff(lines: &[DiffLine]) -> String {
    let painted = |line: &DiffLine| match line.mark {
        Mark::Same => paint(PLAIN, &line.text),
        Mark::Removed => paint(BAD, &line.text),
        Mark::Added => paint(GOOD, &line.text),
    };
    lines.iter().map(painted).collect::<Vec<_>>().join("\n")
}

/// Formats the diff that a dry run shows for a patch file.
pub fn patch_change(file: &Path, change: &Change) -> String {
    let lines = diff(&of_patch(change));
    format!("{}\n{lines}", paint(BOLD, shown(file)))
}
