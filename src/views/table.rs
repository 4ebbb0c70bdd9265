//! Columns with headers, which give way one by one as the screen narrows.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::page::{fit, span};
use super::theme::{HEADING, STRONG};
use crate::text::Text;

/// From here on, columns stand two cells apart.
const ROOMY: usize = 110;

pub type Cell = Vec<Span<'static>>;

pub fn cell(text: impl Into<String>, style: Style) -> Cell {
    vec![span(text, style)]
}

pub struct Column {
    title: String,
    /// The least that it needs. It is 0 once the column has given way.
    width: usize,
    is_figure: bool,
    is_flexible: bool,
    /// The lowest goes first.
    gives_way: Option<u8>,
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
            gives_way: None,
            is_sorted: false,
        }
    }

    pub fn of_figures(title: Text, width: usize) -> Self {
        Self {
            is_figure: true,
            ..Self::new(title, width)
        }
    }

    /// It takes all the room that the others leave.
    pub fn flexible(self) -> Self {
        Self {
            is_flexible: true,
            ..self
        }
    }

    pub fn giving_way(self, turn: u8) -> Self {
        Self {
            gives_way: Some(turn),
            ..self
        }
    }

    /// The column by which the rows are sorted is marked, and stays.
    pub fn sorted(self) -> Self {
        let title = format!("{}▾", self.title);
        Self {
            width: self.width.max(title.width()),
            title,
            gives_way: None,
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
            let yielding = columns
                .iter_mut()
                .filter(|column| column.gives_way.is_some());
            let Some(next) = yielding.min_by_key(|column| column.gives_way) else {
                break;
            };
            (next.width, next.gives_way) = (0, None);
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

    /// Where there are fewer cells than columns, the last runs on to the edge.
    pub fn row(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Span<'static>> {
        let mut cells = Vec::from_iter(cells);
        let running_on = (cells.len() < self.columns.len())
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
        match running_on {
            Some(cell) => line.extend(cell),
            None => drop(line.spans.pop()),
        }
        line.spans
    }
}
