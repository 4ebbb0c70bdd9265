//! A table whose columns are dropped one by one as the screen narrows.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::page::{fit, span};
use super::theme::{HEADING, STRONG};
use crate::text::Text;

/// The minimum table width at which columns are two cells apart instead of one.
const ROOMY: usize = 110;

pub type Cell = Vec<Span<'static>>;

pub fn cell(text: impl Into<String>, style: Style) -> Cell {
    vec![span(text, style)]
}

pub struct Column {
    title: String,
    /// The minimum width, or 0 once the column has been dropped.
    width: usize,
    is_figure: bool,
    is_flexible: bool,
    /// When space runs out, the column with the lowest number is dropped first.
    drop_order: Option<u8>,
    is_sorted: bool,
}

impl Column {
    pub fn new(title: Text, width: usize) -> Self {
        let title = String::from(title);
        Self {
            width: width.max(title.width()),
            title,
            is_figure: false,
            is_flexible: false,
            drop_order: None,
            is_sorted: false,
        }
    }

    pub fn of_figures(title: Text, width: usize) -> Self {
        Self {
            is_figure: true,
            ..Self::new(title, width)
        }
    }

    /// Makes the column take all the remaining width.
    pub fn flexible(self) -> Self {
        Self {
            is_flexible: true,
            ..self
        }
    }

    pub fn drop_order(self, order: u8) -> Self {
        Self {
            drop_order: Some(order),
            ..self
        }
    }

    /// Marks this as the sort column, which is never dropped.
    pub fn sorted(self) -> Self {
        let title = format!("{}▾", self.title);
        Self {
            width: self.width.max(title.width()),
            title,
            drop_order: None,
            is_sorted: true,
            ..self
        }
    }
}

pub struct Table {
    columns: Vec<Column>,
    gap: usize,
}

impl Table {
    pub fn new(mut columns: Vec<Column>, width: usize) -> Self {
        let gap = if width >= ROOMY { 2 } else { 1 };
        let needed = |columns: &[Column]| {
            let shown = columns.iter().filter(|column| column.width > 0);
            shown.map(|column| column.width + gap).sum::<usize>() - gap
        };
        while needed(&columns) > width {
            let droppable = columns
                .iter_mut()
                .filter(|column| column.drop_order.is_some());
            let Some(next) = droppable.min_by_key(|column| column.drop_order) else {
                break;
            };
            (next.width, next.drop_order) = (0, None);
        }
        let rest = width as isize - needed(&columns) as isize;
        if let Some(column) = columns.iter_mut().find(|column| column.is_flexible) {
            column.width = column.width.saturating_add_signed(rest);
        }
        Self { columns, gap }
    }

    pub fn header(&self) -> Vec<Span<'static>> {
        self.row(self.columns.iter().map(|column| {
            let style = if column.is_sorted { HEADING } else { STRONG };
            cell(&column.title, style)
        }))
    }

    /// If there are fewer cells than columns, the last cell extends to the edge.
    pub fn row(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Span<'static>> {
        let mut cells = Vec::from_iter(cells);
        let overflowing = (cells.len() < self.columns.len())
            .then(|| cells.pop())
            .flatten();
        let mut line = Line::default();
        for (column, cell) in self.columns.iter().zip(cells) {
            if column.width == 0 {
                continue;
            }
            let text = fit(cell, column.width);
            let room = column.width.saturating_sub(text.width());
            let before = if column.is_figure { room } else { 0 };
            line.push_span(" ".repeat(before));
            line.extend(text);
            line.push_span(" ".repeat(room - before + self.gap));
        }
        match overflowing {
            Some(cell) => line.extend(cell),
            None => drop(line.spans.pop()),
        }
        line.spans
    }
}
