//! A board with its table entries, and its parents: the neighbours that are closer to the goal.
//!
//! Every move connects an edge cell to a *junction*, which is a corner or the centre. The blank's
//! cell is unpredictable, so this code computes every case and selects one without a branch.

use crate::puzzle::board::Board;
use crate::puzzle::moves::{Move, MoveSet};
use crate::puzzle::sequence::Sequence;
use crate::table::Table;
use crate::table::layout::{Address, Entry, Side};
use core::hint::select_unpredictable as select;

/// The table of a goal, and the table of its transpose.
pub(crate) type Tables = [&'static Table; 2];

/// The middle row or column.
const MIDDLE: u32 = 1;

/// A walk represents moves as integers, because the compiler turns a [`Move`] into jump tables.
pub(super) const UP: u32 = Move::Up as u32;
pub(super) const DOWN: u32 = Move::Down as u32;

/// Returns the sequence that indexes the table. A corner has no entry, so it uses the sequence of
/// the adjacent side.
#[cfg_attr(not(for_size), inline(always))]
fn stored_sequence(Board { sequence, blank }: Board) -> Sequence {
    const CORNERS: u32 = 0b101_000_101;
    let down = sequence.slide(blank, Move::Down);
    let up = sequence.slide(blank.wrapping_sub(3), Move::Up);
    select(CORNERS.wrapping_shr(blank) & 1 != 0, select(blank < 3, down, up), sequence)
}

/// Returns the address of the entry that describes `board`.
#[inline(always)]
pub(crate) fn address(board: Board) -> Address {
    Address::from_sequence(stored_sequence(board))
}

/// A board in row-major or column-major order, with each tile relabelled by its index in the goal.
#[derive(Clone, Copy)]
struct View {
    /// The [`stored_sequence`].
    sequence: Sequence,
    entry: Entry,
}

/// A solvable board in both views.
///
/// A table stores only the sides, which are the ends of the middle row. With the blank on an edge,
/// the primary view is the one that has it at a side, and the secondary view's entry is unused.
/// Rows, columns and moves are in the primary view's coordinates, except in `parents` and `slide`.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    primary: View,
    secondary: View,
    row: u32,
    pub(super) column: u32,
    /// True if the primary view is the column-major one.
    pub(super) transposed: bool,
}

impl Position {
    /// Looks up a board and its transpose, both already relabelled.
    #[inline(always)]
    pub(crate) fn new(boards: [Board; 2], tables: &Tables) -> Position {
        let entries = [address(boards[0]).read(tables[0]), address(boards[1]).read(tables[1])];
        Position::with_entries(boards, entries)
    }

    /// Equivalent to `new`, given the entry at each board's [`address`].
    #[inline(always)]
    pub(crate) fn with_entries(boards: [Board; 2], entries: [Entry; 2]) -> Position {
        let primary = View { sequence: stored_sequence(boards[0]), entry: entries[0] };
        let secondary = View { sequence: stored_sequence(boards[1]), entry: entries[1] };
        let row = boards[0].blank_row();
        let column = boards[1].blank_row();
        let mut position = Position { primary, secondary, row, column, transposed: false };
        position.transpose_if((column == MIDDLE) & (row != MIDDLE));
        position
    }

    /// Returns the moves that lead to parents.
    #[cfg_attr(not(for_size), inline(always))]
    pub(crate) fn parents(&self) -> MoveSet {
        let parents = select(self.is_on_edge(), self.edge_parents(), self.junction_parents());
        select(self.transposed, parents.transposed(), parents)
    }

    /// Applies `step`, which must be legal.
    #[inline]
    pub(crate) fn slide(&mut self, step: Move, tables: &Tables) {
        self.advance(self.convert_move(step as u32), tables);
    }

    /// Converts a move between the board's coordinates and the primary view's. It is its own
    /// inverse.
    #[inline(always)]
    pub(super) fn convert_move(&self, step: u32) -> u32 {
        step ^ if self.transposed { Move::Up.transposed() as u32 } else { 0 }
    }

    #[inline(always)]
    pub(super) fn is_on_edge(&self) -> bool {
        (self.row ^ self.column) & 1 != 0
    }

    /// With the blank on an edge, returns whether a move down would give the sorted sequence with
    /// the blank in the last cell.
    #[inline(always)]
    pub(super) fn is_above_sorted(&self) -> bool {
        self.column == 2 && self.secondary.sequence == Sequence::SORTED
    }

    #[inline(always)]
    pub(super) fn edge_parents(&self) -> MoveSet {
        self.primary.entry.parents(Side::in_column(self.column))
    }

    #[inline(always)]
    pub(super) fn junction_parents(&self) -> MoveSet {
        let parents_at_sides = |entry: Entry, row: u32, column: u32| {
            let from_corner = entry.corner_parents(row / 2, Side::in_column(column));
            select(row == MIDDLE, entry.centre_parents(), from_corner)
        };
        let secondary = parents_at_sides(self.secondary.entry, self.column, self.row);
        parents_at_sides(self.primary.entry, self.row, self.column).union(secondary.transposed())
    }

    #[cfg_attr(not(for_size), inline(always))]
    pub(super) fn advance(&mut self, step: u32, tables: &Tables) {
        if self.is_on_edge() { self.leave_edge(step, tables) } else { self.leave_junction(step) }
    }

    /// The primary view's entry also describes the junction, so two moves need one lookup.
    #[inline(always)]
    pub(super) fn leave_edge(&mut self, step: u32, tables: &Tables) {
        let side = Side::in_column(self.column);
        self.row = select(step <= DOWN, 2 * step, MIDDLE);
        self.column = select(step <= DOWN, self.column, MIDDLE);
        self.slide_secondary(side, side.inward());
        let table = tables[usize::from(!self.transposed)];
        self.secondary.entry = Address::from_sequence(self.secondary.sequence).read(table);
    }

    #[inline(always)]
    pub(super) fn leave_junction(&mut self, step: u32) {
        // A side is one horizontal move from the centre, and one vertical move from a corner.
        let in_centre = self.row == MIDDLE;
        self.transpose_if((step <= DOWN) == in_centre);
        self.column = select(in_centre, 2 * (step & 1), self.column);
        let side = Side::in_column(self.column);
        self.slide_secondary(side, side.inward().opposite());
        self.row = MIDDLE;
    }

    /// Applies a move between the column of `side` and the middle column, which is a vertical move
    /// in the secondary view.
    #[inline(always)]
    fn slide_secondary(&mut self, side: Side, step: Move) {
        self.secondary.sequence =
            self.secondary.sequence.slide(3 * side as u32 + self.row, step.transposed());
    }

    #[inline(always)]
    fn transpose_if(&mut self, condition: bool) {
        let Position { primary, secondary, row, column, transposed } = *self;
        self.primary = select(condition, secondary, primary);
        self.secondary = select(condition, primary, secondary);
        self.row = select(condition, column, row);
        self.column = select(condition, row, column);
        self.transposed = transposed ^ condition;
    }
}
