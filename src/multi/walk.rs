//! Decodes a solution by sliding along rows and columns alternately, each time to the cell that the
//! table stores. See docs/encoding.md.

use crate::multi::solution::{Axis, Solution, encode_slide};
use crate::puzzle::board::Board;
use crate::puzzle::sequence::Sequence;
use crate::table::Table;
use crate::table::layout::best_column;
use crate::table::position::Tables;
use core::{hint::select_unpredictable, mem};

/// Returns the shorter of the walk that starts horizontally and the walk that starts vertically,
/// preferring the first. Interleaving them hides the latency of their table reads.
#[inline(always)]
pub(super) fn find_shortest([board, transposed]: [Board; 2], tables: Tables) -> Solution {
    let mut horizontal = Walk::new(Position::new(board, transposed));
    let mut vertical = Walk::new(Position::new(transposed, board));
    let [mut horizontal_table, mut vertical_table] = tables;
    // A walk whose first slide is empty would only duplicate the other walk.
    let horizontal_started = horizontal.advance(horizontal_table, 0);
    let vertical_started = vertical.advance(vertical_table, 0);
    if !horizontal_started && !vertical_started {
        return Solution::EMPTY;
    }
    let mut slide_count = 1;
    loop {
        mem::swap(&mut horizontal_table, &mut vertical_table);
        if horizontal_started && !horizontal.advance(horizontal_table, slide_count) {
            return horizontal.finish(Axis::Horizontal, slide_count);
        }
        if vertical_started && !vertical.advance(vertical_table, slide_count) {
            return vertical.finish(Axis::Vertical, slide_count);
        }
        slide_count += 1;
    }
}

struct Walk {
    position: Position,
    /// The codes of the slides so far, the first in the least significant bits.
    codes: u64,
}

impl Walk {
    #[inline(always)]
    fn new(position: Position) -> Walk {
        Walk { position, codes: 0 }
    }

    /// Makes slide number `slide_index`. Returns false if the blank is already in its best column.
    #[inline(always)]
    fn advance(&mut self, table: &Table, slide_index: u32) -> bool {
        let column = self.position.read_best_column(table);
        if column == self.position.column {
            return false;
        }
        self.codes |= encode_slide(self.position.column, column).wrapping_shl(2 * slide_index);
        self.position = self.position.slide_and_transpose(column);
        true
    }

    #[inline(always)]
    fn finish(self, first_axis: Axis, slide_count: u32) -> Solution {
        let sentinel = 1_u64.wrapping_shl(2 * slide_count);
        Solution::new(first_axis, self.codes | sentinel)
    }
}

/// A board and its transpose, oriented so that the next slide is along a row.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub(super) by_rows: Sequence,
    pub(super) by_columns: Sequence,
    /// The blank's coordinates.
    pub(super) row: u32,
    pub(super) column: u32,
}

impl Position {
    #[inline(always)]
    pub(super) fn new(board: Board, transposed: Board) -> Position {
        Position {
            by_rows: board.sequence,
            by_columns: transposed.sequence,
            row: board.blank_row(),
            column: transposed.blank_row(),
        }
    }

    #[inline(always)]
    pub(super) fn read_best_column(self, table: &Table) -> u32 {
        best_column(table, self.by_rows, self.row)
    }

    /// Moves the blank to `column`, and transposes the result.
    #[inline(always)]
    pub(super) fn slide_and_transpose(self, column: u32) -> Position {
        Position {
            by_rows: slide_vertically(self.by_columns, self.row, self.column, column),
            by_columns: self.by_rows,
            row: column,
            column: self.row,
        }
    }
}

/// Generalises [`Sequence::slide`] to any two rows. A slide of two tiles rotates two disjoint
/// triples.
#[inline(always)]
fn slide_vertically(
    Sequence(tiles): Sequence,
    column: u32,
    from_row: u32,
    to_row: u32,
) -> Sequence {
    /// For each row, a mask of the first tile of each triple above it.
    const TRIPLE_STARTS: [u32; 4] = [0, 0xf, 0xf00f, 0];
    let starts = TRIPLE_STARTS[from_row as usize % 4] ^ TRIPLE_STARTS[to_row as usize % 4];
    let starts = starts.wrapping_shl(4 * column);
    let (shifted, low_mask) = select_unpredictable(
        to_row > from_row,
        (u64::from(tiles), starts),
        (u64::from(tiles) << 4, starts * 0x11),
    );
    let rotated = (shifted >> 8) as u32 & low_mask | (shifted << 4) as u32 & !low_mask;
    Sequence(tiles ^ (tiles ^ rotated) & (starts * 0x111))
}
