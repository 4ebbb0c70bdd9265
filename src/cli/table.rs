//! Lines up rows of text in columns.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::style::paint;
use crate::text::visible;

const GAP: &str = "  ";
/// A cell is never cut to less than this width, however narrow the terminal is.
const MIN_CUT_WIDTH: usize = 24;

pub struct Cell {
    style: Style,
    text: String,
    may_be_cut: bool,
    is_on_the_right: bool,
}

impl Cell {
    pub fn new(style: Style, text: impl Into<String>) -> Self {
        Self {
            style,
            text: text.into(),
            may_be_cut: false,
            is_on_the_right: false,
        }
    }

    /// Aligns the cell to the right, as for a number.
    pub fn on_the_right(self) -> Self {
        Self {
            is_on_the_right: true,
            ..self
        }
    }

    /// Cuts the text at the terminal's edge. This applies only to the last column.
    pub fn cut_to_fit(self) -> Self {
        Self {
            may_be_cut: true,
            ..self
        }
    }
}

/// `width` is `None` where there is no terminal, and then nothing is cut.
pub fn lines(rows: &[Vec<Cell>], width: Option<usize>) -> Vec<String> {
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width_of = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &Cell| cell.text.width())
            .max()
    };
    let widths: Vec<usize> = (0..count).filter_map(width_of).collect();
    let before_last: usize = widths
        .iter()
        .rev()
        .skip(1)
        .map(|width| width + GAP.len())
        .sum();
    let room = width.map_or(usize::MAX, |width| {
        width.saturating_sub(before_last).max(MIN_CUT_WIDTH)
    });
    rows.iter().map(|row| line(row, &widths, room)).collect()
}

fn line(row: &[Cell], widths: &[usize], room: usize) -> String {
    // Empty cells at the end are left out, so that no line ends in spaces.
    let filled = row
        .iter()
        .rposition(|cell| !cell.text.is_empty())
        .map_or(0, |last| last + 1);
    let mut parts = Vec::new();
    for (column, cell) in row[..filled].iter().enumerate() {
        let text = if cell.is_on_the_right {
            " ".repeat(widths[column] - cell.text.width()) + &cell.text
        } else if column + 1 < filled {
            visible::pad(&cell.text, widths[column])
        } else if cell.may_be_cut {
            visible::clip(&cell.text, room)
        } else {
            cell.text.clone()
        };
        parts.push(paint(cell.style, text));
    }
    parts.join(GAP)
}
