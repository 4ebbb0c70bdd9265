//! Styled text wrapped to a width, so that its height is known before it is drawn.

use std::path::Path;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::{self, ACCENT, DIM, HEADING, PLAIN};
use crate::app::prose::Paragraph;
use crate::app::state::App;
use crate::text::{Text, visible};

pub fn span(text: impl Into<String>, style: Style) -> Span<'static> {
    Span::styled(text.into(), style)
}

/// Abbreviates the user's home folder to `~`.
pub fn short_path(app: &App, path: &Path) -> String {
    // If the home folder is `/`, every path would start with `~`.
    if let Some(home) = &app.invocation.user_home
        && home.parent().is_some()
        && let Ok(rest) = path.strip_prefix(home)
    {
        return Text::verbatim(Path::new("~").join(rest)).into();
    }
    Text::verbatim(path).into()
}

/// Cuts a row to `width`, with an ellipsis.
pub fn fit(spans: Vec<Span<'static>>, width: usize) -> Line<'static> {
    if spans.iter().map(Span::width).sum::<usize>() <= width {
        return spans.into();
    }
    let mut line = Line::default();
    for piece in spans {
        let room = width - line.width();
        if piece.width() >= room {
            // A span that fits exactly is cut too, because more text follows it.
            let text = visible::clip(&format!("{} ", piece.content), room);
            line.push_span(span(text, piece.style));
            break;
        }
        line.push_span(piece);
    }
    line
}

/// The width of the longest label, plus a gap.
const LABEL_WIDTH: usize = 14;

pub struct Page {
    pub width: usize,
    pub lines: Vec<Line<'static>>,
}

impl Page {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            lines: Vec::new(),
        }
    }

    pub fn text(&mut self, text: impl Into<String>, style: Style) {
        self.item(Span::default(), text, style);
    }

    /// Adds an empty line, unless the page is empty or already ends with one.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| line.width() > 0) {
            self.lines.push(Line::default());
        }
    }

    pub fn heading(&mut self, text: Text) {
        self.gap();
        self.text(text, HEADING);
    }

    pub fn field(&mut self, label: Text, value: impl Into<String>) {
        self.labelled(label, &[span(value, PLAIN)]);
    }

    pub fn labelled(&mut self, label: Text, value: &[Span]) {
        self.hanging(span(visible::pad(label.local(), LABEL_WIDTH), DIM), value);
    }

    /// Like `hanging`, for text in one style.
    pub fn item(&mut self, lead: Span<'static>, text: impl Into<String>, style: Style) {
        self.hanging(lead, &[span(text, style)]);
    }

    /// Says what to do about the problem above.
    pub fn advice(&mut self, help: &Text) {
        self.item(span("→ ", ACCENT), help.local(), PLAIN);
    }

    /// Adds wrapped text, with its continuation lines indented by the width of `lead`.
    pub fn hanging(&mut self, mut lead: Span<'static>, spans: &[Span]) {
        let indent = lead.width();
        for mut row in wrap(spans, self.width.saturating_sub(indent)) {
            row.insert(0, lead);
            self.lines.push(row.into());
            lead = Span::raw(" ".repeat(indent));
        }
    }

    pub fn paragraphs(&mut self, paragraphs: &[Paragraph]) {
        for Paragraph { tone, text } in paragraphs {
            // Continuation lines are indented, so a file's text cannot pose as a diff's + or -.
            let lead = ["  ", "+ ", "- ", "! ", "· "]
                .into_iter()
                .find(|lead| text.starts_with(lead))
                .unwrap_or_default();
            let style = theme::tone(*tone);
            self.item(span(lead, style), &text[lead.len()..], style);
        }
    }
}

/// Breaks after a space or a wide character, and inside a word only if it fills a row.
pub fn wrap(spans: &[Span], width: usize) -> Vec<Vec<Span<'static>>> {
    let width = width.max(2);
    if spans.iter().map(|span| span.content.width()).sum::<usize>() <= width {
        let owned = |piece: &Span| span(piece.content.as_ref(), piece.style);
        return vec![spans.iter().map(owned).collect()];
    }
    let cells: Vec<(char, Style)> = spans
        .iter()
        .flat_map(|span| span.content.chars().map(|c| (c, span.style)))
        .collect();
    let mut rows = Vec::new();
    let (mut start, mut used, mut last_break) = (0, 0, 0);
    for (at, (c, _)) in cells.iter().enumerate() {
        let columns = c.width().unwrap_or(0);
        // Chinese punctuation never starts a line.
        if at > 0
            && (cells[at - 1].0 == ' ' || columns == 2 || cells[at - 1].0.width() == Some(2))
            && !"，。；：、）！？".contains(*c)
        {
            last_break = at;
        }
        while used + columns > width && *c != ' ' {
            let end = if last_break > start { last_break } else { at };
            rows.push(&cells[start..end]);
            start = end;
            used = cells[start..at]
                .iter()
                .map(|(c, _)| c.width().unwrap_or(0))
                .sum();
        }
        used += columns;
    }
    rows.push(&cells[start..]);
    let runs = |row: &[(char, Style)]| {
        row.chunk_by(|a, b| a.1 == b.1)
            .map(|run| span(run.iter().map(|(c, _)| c).collect::<String>(), run[0].1))
            .collect()
    };
    rows.into_iter().map(runs).collect()
}

#[test]
fn wrapping_keeps_every_character_within_the_width() {
    for text in [
        "one two three-four five",
        "探索代码库，可以反复追问 and more",
        "aaaaaaaaaaaaaaaaaaaaaaa b",
    ] {
        for width in 2..30 {
            let rows: Vec<String> = wrap(&[Span::raw(text)], width)
                .into_iter()
                .map(|row| Line::from(row).to_string())
                .collect();
            assert_eq!(rows.concat(), text);
            assert!(
                rows.iter().all(|row| row.trim_end().width() <= width),
                "{rows:?} at {width}"
            );
        }
    }
}
