//! The list and the detail pane that every tab is made of.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    Block, BorderType, Padding, Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState,
};

use super::page::{Page, span};
use super::theme::{ACCENT, DIM, HEADING, PLAIN, SELECTED, STRONG, WARY};
use crate::app::state::{App, Geometry};
use crate::text::{t, visible};

/// From here on, a list of long rows fits beside its detail pane.
const WIDE: u16 = 120;

pub fn beside(app: &App, area: Rect) -> [Rect; 2] {
    let list = if app.zoomed {
        0
    } else {
        (area.width * 9 / 20).min(76)
    };
    Layout::horizontal([Constraint::Length(list), Constraint::Fill(1)]).areas(area)
}

/// For a list of long rows: above its detail pane, unless the screen is wide.
pub fn above(app: &App, area: Rect, rows: usize) -> [Rect; 2] {
    if app.zoomed || area.width >= WIDE {
        let list = if app.zoomed { 0 } else { area.width * 3 / 5 };
        return Layout::horizontal([Constraint::Length(list), Constraint::Fill(1)]).areas(area);
    }
    let list = (rows.max(1) + 2).min(usize::from(area.height * 3 / 5));
    Layout::vertical([Constraint::Length(list as u16), Constraint::Fill(1)]).areas(area)
}

pub fn block(title: impl std::fmt::Display, focused: bool) -> Block<'static> {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(if focused { ACCENT } else { DIM });
    block.title(span(
        format!(" {title} "),
        if focused { HEADING } else { STRONG.not_dim() },
    ))
}

/// Cuts a row to `width`, with an ellipsis.
pub fn fit(spans: Vec<Span<'static>>, width: usize) -> Line<'static> {
    let mut room = width;
    let cut = spans.into_iter().map(|piece| {
        let text = visible::clip(&piece.content, room);
        room = if text == piece.content {
            room - piece.width().min(room)
        } else {
            0
        };
        span(text, piece.style)
    });
    Line::from(cut.collect::<Vec<_>>())
}

/// `rows` says which item each row belongs to. Only those on screen are built, by
/// `row(index, width)`.
pub fn list(
    frame: &mut Frame,
    app: &App,
    area: Rect,
    block: Block,
    rows: &[Option<usize>],
    row: impl Fn(usize, usize) -> Vec<Span<'static>>,
    geometry: &mut Geometry,
) {
    let list = app.list();
    let mut block = block;
    if !list.items.is_empty() {
        block = block.title_bottom(
            Line::from(format!(" {}/{} ", list.selected + 1, list.items.len())).right_aligned(),
        );
    }
    if list.is_filtered() {
        block = block.title(
            Line::from(span(
                format!(" /{} ", visible::summary(list.filter.value(), 16)),
                WARY,
            ))
            .right_aligned(),
        );
    }
    let inner = block.inner(area);
    frame.render_widget(block, area);
    if inner.is_empty() {
        return;
    }
    let (width, height) = (usize::from(inner.width), usize::from(inner.height));
    let is_selected = |row: &Option<usize>| *row == Some(list.selected);
    let (first, last) = (
        rows.iter().position(is_selected).unwrap_or(0),
        rows.iter().rposition(is_selected).unwrap_or(0),
    );
    // One row of context on each side, which also keeps a heading with its first item.
    let offset = list
        .offset
        .max((last + 2).saturating_sub(height))
        .min(first.saturating_sub(usize::from(height > 2)))
        .min(rows.len().saturating_sub(height));
    let shown = offset..rows.len().min(offset + height);
    for (index, line_area) in shown.clone().zip(inner.rows()) {
        frame.render_widget(
            fit(row(index, width.saturating_sub(2)), width.saturating_sub(2)),
            line_area.inner(Margin::new(1, 0)),
        );
        if is_selected(&rows[index]) {
            frame.buffer_mut().set_style(line_area, SELECTED);
        }
    }
    if rows.is_empty() && list.is_filtered() {
        frame.render_widget(
            span(format!(" {}", t::common::nothing_matches()), DIM),
            inner,
        );
    }
    scrollbar(
        frame,
        area,
        offset,
        rows.len().saturating_sub(height),
        height,
    );
    geometry.list = inner;
    geometry.rows = rows[shown].into();
    geometry.list_offset = offset;
}

/// A list with one row for each item, built by `row(index into the tab's data, width)`.
pub fn plain_list(
    frame: &mut Frame,
    app: &App,
    area: Rect,
    block: Block,
    row: impl Fn(usize, usize) -> Vec<Span<'static>>,
    geometry: &mut Geometry,
) {
    let items = &app.list().items;
    let rows: Vec<_> = (0..items.len()).map(Some).collect();
    list(
        frame,
        app,
        area,
        block,
        &rows,
        |index, width| row(items[index], width),
        geometry,
    );
}

pub fn detail(
    frame: &mut Frame,
    app: &App,
    area: Rect,
    title: impl std::fmt::Display,
    fill: impl FnOnce(&mut Page),
    geometry: &mut Geometry,
) {
    let mut page = Page::new(area.width.saturating_sub(4).into());
    fill(&mut page);
    let mut block = block(title, app.is_detail_focused());
    if page.lines.len() + 2 > area.height.into() {
        block = block.title_bottom(
            Line::from(span(format!(" {} ", t::screen::scroll_hint()), PLAIN)).right_aligned(),
        );
    }
    geometry.detail_end = scrolled(frame, area, block, page, app.detail_scroll);
    geometry.detail = area;
}

/// Draws a page from its line `scroll` on, and says how far it can be scrolled.
pub fn scrolled(frame: &mut Frame, area: Rect, block: Block, page: Page, scroll: usize) -> usize {
    let height = usize::from(area.height.saturating_sub(2));
    let end = page.lines.len().saturating_sub(height);
    let lines: Vec<_> = page
        .lines
        .into_iter()
        .skip(scroll.min(end))
        .take(height)
        .collect();
    frame.render_widget(
        Paragraph::new(lines).block(block.padding(Padding::horizontal(1))),
        area,
    );
    scrollbar(frame, area, scroll.min(end), end, height);
    end
}

fn scrollbar(frame: &mut Frame, area: Rect, at: usize, end: usize, height: usize) {
    if end > 0 && area.height > 2 && area.width > 0 {
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(None)
            .thumb_symbol("┃")
            .thumb_style(ACCENT.not_dim());
        frame.render_stateful_widget(
            bar,
            area.inner(Margin::new(0, 1)),
            &mut ScrollbarState::new(end + 1)
                .position(at)
                .viewport_content_length(height),
        );
    }
}
