//! A definition's text, with each fault underlined.

use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::page::{Page, span, wrap};
use super::theme::{self, ACCENT, DIM, PLAIN};
use crate::core::catalog::entry::Entry;
use crate::core::definition::fields::Field;
use crate::core::diagnostic::Diagnostic;
use crate::text::{t, visible};

fn marked(diagnostic: &Diagnostic) -> Style {
    theme::severity(diagnostic.severity).add_modifier(Modifier::UNDERLINED)
}

/// The cause, the line at fault and the fix.
pub fn diagnostic(page: &mut Page, entry: &Entry, diagnostic: &Diagnostic) {
    let (symbol, style) = (
        theme::severity_symbol(diagnostic.severity),
        theme::severity(diagnostic.severity),
    );
    page.gap();
    page.hanging(
        span(format!("{symbol} "), style),
        &[
            span(diagnostic.message.clone(), style.bold()),
            span(format!(" [{}]", diagnostic.code.name()), DIM),
        ],
    );
    if let Some(excerpt) = diagnostic.excerpt(&entry.text, page.width) {
        let fault = if excerpt.marked.is_empty() {
            " ".into()
        } else {
            excerpt.marked
        };
        numbered(
            page,
            diagnostic.position.line,
            &[
                span(excerpt.before, PLAIN),
                span(fault, marked(diagnostic)),
                span(excerpt.after, PLAIN),
            ],
        );
    }
    page.hanging(span("→ ", ACCENT), &[span(diagnostic.help.clone(), PLAIN)]);
}

/// Stops after `needed` lines, as a file can be a thousand screens long.
pub fn listing(page: &mut Page, entry: &Entry, needed: usize) {
    if entry.text.is_empty() {
        return;
    }
    page.heading(t::agents_tab::source());
    for (number, line) in (1..).zip(entry.text.split_terminator('\n')) {
        if page.lines.len() > needed {
            break;
        }
        let fault = entry
            .diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.position.line == number)
            .find_map(|diagnostic| {
                Some((diagnostic, diagnostic.excerpt(&entry.text, usize::MAX)?))
            });
        match fault {
            Some((diagnostic, excerpt)) => numbered(
                page,
                number,
                &[
                    span(excerpt.before, PLAIN),
                    span(excerpt.marked, marked(diagnostic)),
                    span(excerpt.after, PLAIN),
                ],
            ),
            None => numbered(page, number, &highlighted(&visible::line(line))),
        }
    }
}

fn highlighted(line: &str) -> Vec<Span<'static>> {
    let is_key =
        |key: &str| Field::named(key.trim()).is_some() || matches!(key.trim(), "allow" | "deny");
    match line.split_once('=') {
        _ if line.starts_with('#') => vec![span(line, DIM)],
        _ if line.starts_with("[tools") || line.starts_with("[output") => {
            vec![span(line, ACCENT.bold())]
        }
        Some((key, _)) if is_key(key) => vec![span(key, ACCENT), span(&line[key.len()..], PLAIN)],
        _ => vec![span(line, PLAIN)],
    }
}

/// Carets go under what is underlined, for terminals that cannot underline.
fn numbered(page: &mut Page, number: usize, spans: &[Span]) {
    let gutter = format!("{number:>3} │ ");
    let blank = format!("{:>1$} │ ", "", number.to_string().len().max(3));
    for (index, row) in wrap(spans, page.width.saturating_sub(blank.chars().count()))
        .into_iter()
        .enumerate()
    {
        let is_marked = |piece: &Span| piece.style.add_modifier.contains(Modifier::UNDERLINED);
        let caret = |piece: &Span| {
            span(
                if is_marked(piece) { "^" } else { " " }.repeat(piece.width()),
                piece.style.not_underlined(),
            )
        };
        let carets = row
            .iter()
            .any(is_marked)
            .then(|| Line::from_iter([span(&blank, DIM)].into_iter().chain(row.iter().map(caret))));
        page.lines.push(Line::from_iter(
            [span(if index == 0 { &gutter } else { &blank }, DIM)]
                .into_iter()
                .chain(row),
        ));
        page.lines.extend(carets);
    }
}
