//! Diagnostics as text for a person, laid out as a compiler does.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

use crate::cli::out::{self, ACCENT, BOLD, paint, severity_style};
use crate::core::diagnostic::Diagnostic;
use crate::text::t;

pub fn render(file: &Path, text: &str, diagnostic: &Diagnostic) -> String {
    let style = severity_style(diagnostic.severity);
    let head = paint(style, format_args!("{}[{}]", diagnostic.severity.label(), diagnostic.code.name()));
    let gutter = " ".repeat(diagnostic.line.to_string().len());
    let bar = paint(ACCENT, "|");
    let mut lines = vec![
        format!("{head}: {}", paint(BOLD, &diagnostic.message)),
        format!("{gutter}{} {}:{}:{}", paint(ACCENT, "-->"), out::path(file), diagnostic.line, diagnostic.column),
    ];
    if let Some(excerpt) = diagnostic.excerpt(text, 60) {
        lines.push(format!("{gutter} {bar}"));
        lines.push(format!(
            "{} {bar} {}{}{}",
            paint(ACCENT, diagnostic.line),
            excerpt.before,
            excerpt.marked,
            excerpt.after
        ));
        lines.push(format!(
            "{gutter} {bar} {}{}",
            " ".repeat(excerpt.before.width()),
            paint(style, "^".repeat(excerpt.marked.width().max(1)))
        ));
    }
    lines.push(format!("{gutter} {} {}: {}", paint(ACCENT, "="), paint(BOLD, t::help()), diagnostic.help));
    lines.join("\n")
}
