//! The rows of a board that spans several lines.

use super::cells::{BLANK, CELL_COUNT, Cells, SIDE};
use super::error::ParseError;
use super::line::Fragment;
use super::quote::Quote;
use crate::puzzle::board::Board;
use core::ops::Deref;

/// One tile a line, and a size above them.
const MAX_ROWS: usize = CELL_COUNT + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Row {
    pub fragment: Fragment,
    pub quote: Quote,
    pub line_number: u64,
    pub empty_lines_above: u64,
}

/// A queue of at most [`MAX_ROWS`] rows.
#[derive(Clone, Default)]
pub(crate) struct Rows {
    rows: [Row; MAX_ROWS],
    len: usize,
}

impl Rows {
    /// The reader emits a board before the queue is full, so no row is dropped.
    pub fn push(&mut self, row: Row) {
        if let Some(slot) = self.rows.get_mut(self.len) {
            *slot = row;
            self.len += 1;
        }
    }

    pub fn pop(&mut self) {
        self.len = self.len.saturating_sub(1);
    }

    pub fn remove_first(&mut self, count: usize) {
        self.rows.copy_within(count..self.len, 0);
        self.len -= count;
    }
}

impl Deref for Rows {
    type Target = [Row];

    fn deref(&self) -> &[Row] {
        &self.rows[..self.len]
    }
}

impl PartialEq for Rows {
    fn eq(&self, other: &Rows) -> bool {
        **self == **other
    }
}

/// Parses the cells of `rows` as one board.
pub(crate) fn join_rows(rows: &[Row]) -> Result<Board, ParseError> {
    join_cells(rows)
        .and_then(Cells::to_board)
        .map_err(|error| diagnose_shape(rows).unwrap_or(error))
}

fn join_cells(rows: &[Row]) -> Result<Cells, ParseError> {
    check_edge_blank(rows)?;
    let mut cells = Cells::default();
    for Row { fragment, .. } in rows {
        if let Some(error) = fragment.token_error {
            return Err(error);
        }
        cells.append(&fill_gap(fragment, rows).unwrap_or(fragment.cells));
    }
    Ok(cells)
}

/// In `1, 4,` the last comma is a blank only if every row has as many commas.
fn check_edge_blank(rows: &[Row]) -> Result<(), ParseError> {
    let has_edge_blank = rows.iter().any(|row| row.fragment.has_edge_blank);
    let is_uneven = rows
        .array_windows()
        .any(|[row, next]| row.fragment.comma_count != next.fragment.comma_count);
    if has_edge_blank && is_uneven { Err(ParseError::UnevenRows) } else { Ok(()) }
}

/// A row of two tiles takes its blank from a space in the columns of a full row.
fn fill_gap(fragment: &Fragment, rows: &[Row]) -> Option<Cells> {
    if rows.len() != SIDE || fragment.cells.len() != SIDE - 1 {
        return None;
    }
    let full_row = rows.iter().find(|row| row.fragment.cells.len() == SIDE)?;
    let columns = full_row.fragment.columns;
    if fragment.width <= columns[SIDE - 1]? {
        return None;
    }
    let mut cells = Cells::default();
    for column in columns {
        let index = fragment.columns.iter().position(|&own_column| own_column == column);
        let value = index.and_then(|index| fragment.cells.as_slice().get(index));
        cells.push(value.copied().unwrap_or(BLANK));
    }
    let blank_count = cells.as_slice().iter().filter(|&&value| value == BLANK).count();
    (blank_count == 1).then_some(cells)
}

/// A more specific error for invalid rows, if their shape suggests one.
fn diagnose_shape(rows: &[Row]) -> Option<ParseError> {
    let is_grid_of_width =
        |width| rows.len() > 1 && rows.iter().all(|row| row.fragment.cells.len() == width);
    let has_blank = rows.iter().any(|row| row.fragment.cells.has_blank());
    let is_cut_by_comment = |row: &Row| row.fragment.has_comment && row.fragment.cells.len() < SIDE;
    if is_grid_of_width(2 * SIDE) {
        Some(ParseError::SideBySide)
    } else if is_grid_of_width(SIDE + 1) {
        Some(ParseError::LargerGrid { width: SIDE + 1 })
    } else if rows.iter().any(is_cut_by_comment) && (!has_blank || rows.len() == SIDE) {
        Some(ParseError::HashForBlank)
    } else {
        None
    }
}
