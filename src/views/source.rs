//! A definition's text, with each problem underlined.

use std::iter::once;
use std::ops::Range;

use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::page::{Page, span, wrap};
use super::theme::{self, ACCENT, DIM, PLAIN};
use crate::app::tabs::agents::Highlight;
use crate::core::catalog::entry::Entry;
use crate::core::diagnostic::{Diagnostic, Excerpt};
use crate::text::visible;

fn underlined(excerpt: Excerpt, diagnostic: &Diagnostic) -> Vec<Span<'static>> {
    let style = theme::severity(diagnostic.severity).underlined();
    vec![
        span(excerpt.before, PLAIN),
        span(excerpt.marked, style),
        span(excerpt.after, PLAIN),
    ]
}

/// Shows a diagnostic's message, its source line and its fix.
pub fn diagnostic(page: &mut Page, entry: &Entry, diagnostic: &Diagnostic) {
    let symbol = theme::severity_symbol(diagnostic.severity);
    let style = theme::severity(diagnostic.severity);
    page.gap();
    page.hanging(
        span(format!("{symbol} "), style),
        &[
            span(diagnostic.message.clone(), style.bold()),
            span(format!(" [{}]", diagnostic.code.name()), DIM),
        ],
    );
    if let Some(mut excerpt) = diagnostic.excerpt(&entry.text, page.width) {
        if excerpt.marked.is_empty() {
            excerpt.marked = " ".into();
        }
        let spans = underlined(excerpt, diagnostic);
        numbered(page, diagnostic.position.line, &spans);
    }
    page.advice(&diagnostic.help);
}

/// Stops after `needed` lines, as a file can be a thousand screens long.
pub fn listing(
    page: &mut Page,
    entry: &Entry,
    highlights: &[(Range<usize>, Highlight)],
    needed: usize,
) {
    let mut start = 0;
    for (number, line) in (1..).zip(entry.text.split_terminator('\n')) {
        if page.lines.len() > needed {
            break;
        }
        let error = entry
            .diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.position.line == number)
            .find_map(|diagnostic| {
                Some((diagnostic, diagnostic.excerpt(&entry.text, usize::MAX)?))
            });
        let spans = match error {
            Some((diagnostic, excerpt)) => underlined(excerpt, diagnostic),
            None => highlighted(&entry.text, start..start + line.len(), highlights),
        };
        numbered(page, number, &spans);
        start += line.len() + 1;
    }
}

fn highlighted(
    text: &str,
    line: Range<usize>,
    highlights: &[(Range<usize>, Highlight)],
) -> Vec<Span<'static>> {
    let piece = |part: Range<usize>, style| span(visible::line(&text[part]), style);
    let first = highlights.partition_point(|(part, _)| part.start < line.start);
    let mut spans = Vec::new();
    let mut done = line.start;
    for (part, highlight) in &highlights[first..] {
        if part.start < done || part.end > line.end {
            break;
        }
        let style = match highlight {
            Highlight::Comment => DIM,
            Highlight::Header => ACCENT.bold(),
            Highlight::Key => ACCENT,
        };
        spans.extend([piece(done..part.start, PLAIN), piece(part.clone(), style)]);
        done = part.end;
    }
    spans.push(piece(done..line.end, PLAIN));
    spans
}

/// Adds a numbered line. Underlined text also gets carets, for terminals that cannot underline.
fn numbered(page: &mut Page, number: usize, spans: &[Span]) {
    let mut gutter = format!("{number:>3} │ ");
    let blank = format!("{:>1$} │ ", "", number.to_string().len().max(3));
    let is_marked = |piece: &Span| piece.style.add_modifier.contains(Modifier::UNDERLINED);
    let caret = |piece: &Span| {
        let sign = if is_marked(piece) { "^" } else { " " };
        span(sign.repeat(piece.width()), piece.style.not_underlined())
    };
    for row in wrap(spans, page.width.saturating_sub(blank.chars().count())) {
        let carets = row
            .iter()
            .any(is_marked)
            .then(|| Line::from_iter(once(span(&blank, DIM)).chain(row.iter().map(caret))));
        page.lines
            .push(once(span(gutter, DIM)).chain(row).collect());
        page.lines.extend(carets);
        gutter = blank.clone();
    }
}
