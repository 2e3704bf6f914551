//! Reflection, transposition and relabelling, which reduce every goal to one of four tables.

use crate::puzzle::board::Board;
use crate::puzzle::moves::{Move, MoveSet};
use crate::puzzle::sequence::Sequence;

impl Board {
    /// Applies [`Sequence::relabel`] to the tiles. The blank does not move.
    #[inline(always)]
    pub(crate) const fn relabel(self, labels: Sequence) -> Board {
        Board { sequence: self.sequence.relabel(labels), blank: self.blank }
    }

    /// Returns the blank's row. Two comparisons avoid a division, and vectorise.
    #[inline]
    pub(crate) const fn blank_row(self) -> u32 {
        (self.blank > 2) as u32 + (self.blank > 5) as u32
    }

    #[inline]
    const fn blank_column(self) -> u32 {
        self.blank - 3 * self.blank_row()
    }

    /// Returns the board with rows and columns exchanged.
    #[inline]
    pub(crate) const fn transposed(self) -> Board {
        let (border, centre) = self.split_border();
        let border = delta_swap(delta_swap(border, 0xf_00f0, 8), 0xf00, 12);
        Board::from_border(border, centre, 3 * self.blank_column() + self.blank_row())
    }

    /// Returns the eight border cells in row-major order, one nibble each, and the centre cell,
    /// which no symmetry moves. Unlike nine cells, the border fits in 32 bits. The value in the
    /// blank's cell is unspecified.
    #[inline(always)]
    const fn split_border(self) -> (u32, u32) {
        let tiles = self.sequence.0;
        let (before_centre, after_centre) = get_shift_masks(self.blank);
        let border = tiles & !(before_centre | after_centre)
            | tiles << 4 & before_centre
            | tiles >> 4 & after_centre;
        let centre = if self.blank < 4 { tiles >> 12 } else { tiles >> 16 };
        (border, centre & 0xf)
    }

    #[inline(always)]
    const fn from_border(border: u32, centre: u32, blank: u32) -> Board {
        let (before_centre, after_centre) = get_shift_masks(blank);
        let first_five = border & 0xffff | centre << 16;
        let last_five = border & !0xffff | centre << 12;
        let tiles = border & !(before_centre | after_centre)
            | first_five >> 4 & before_centre
            | last_five << 4 & after_centre;
        Board { sequence: Sequence(tiles), blank }
    }
}

/// Returns masks of the nibbles that differ between a sequence and its border: those between the
/// blank and the centre, if the blank is before the centre and if it is after.
#[inline(always)]
const fn get_shift_masks(blank: u32) -> (u32, u32) {
    let from_blank = u32::MAX.wrapping_shl(2 * blank).wrapping_shl(2 * blank);
    (from_blank & 0xffff, !from_blank & !0xffff)
}

/// Swaps each bit in `mask` with the bit that is `shift` positions higher.
#[inline]
pub(crate) const fn delta_swap(bits: u32, mask: u32, shift: u32) -> u32 {
    let difference = (bits ^ bits >> shift) & mask;
    bits ^ difference ^ difference << shift
}

/// Maps boards to the coordinates and labels that the tables of one goal use.
#[derive(Clone, Copy)]
pub(crate) struct GoalTransform {
    /// Applied to each board before a lookup, and to the moves after it.
    pub(crate) flip: Flip,
    /// The labels for the flipped board and for its transpose.
    labels: [Sequence; 2],
    is_odd: bool,
}

impl GoalTransform {
    /// Returns the transform for `goal`, and the blank's cell in the flipped goal and in its
    /// transpose. Each cell selects a table.
    pub(crate) const fn new(goal: Board) -> (GoalTransform, [u32; 2]) {
        let flip = Flip::for_goal(goal);
        let by_rows = flip.apply_to_board(goal);
        let by_columns = by_rows.transposed();
        let labels = [by_rows.sequence.inverse(), by_columns.sequence.inverse()];
        (
            GoalTransform { flip, labels, is_odd: goal.sequence.is_odd() },
            [by_rows.blank, by_columns.blank],
        )
    }

    #[inline]
    pub(crate) const fn is_solvable(&self, board: Board) -> bool {
        board.sequence.is_odd() == self.is_odd
    }

    /// Returns the flipped board and its transpose, relabelled so that the goal's sequence is
    /// sorted.
    #[inline(always)]
    pub(crate) fn views(&self, board: Board) -> [Board; 2] {
        let flipped = self.flip.apply_to_board(board);
        [flipped.relabel(self.labels[0]), flipped.transposed().relabel(self.labels[1])]
    }
}

/// A reflection of the board about its middle row, its middle column, both or neither.
/// Each is its own inverse.
#[derive(Clone, Copy)]
pub(crate) struct Flip {
    pub(crate) vertical: bool,
    pub(crate) horizontal: bool,
}

impl Flip {
    /// Returns the flip that moves the blank of `goal` out of the top row and the left column.
    pub(crate) const fn for_goal(goal: Board) -> Flip {
        Flip { vertical: goal.blank < 3, horizontal: matches!(goal.blank, 0 | 3 | 6) }
    }

    #[inline]
    pub(crate) const fn apply_to_board(self, board: Board) -> Board {
        let (mut border, centre) = board.split_border();
        let mut blank = board.blank;
        if self.vertical {
            border = delta_swap(border, 0xfff, 20);
            blank = blank + 6 - 6 * board.blank_row();
        }
        if self.horizontal {
            border = delta_swap(delta_swap(border, 0xf0_000f, 8), 0xf000, 4);
            blank = blank + 2 - 2 * board.blank_column();
        }
        Board::from_border(border, centre, blank)
    }

    #[inline]
    pub(crate) const fn apply_to_move(self, step: Move) -> Move {
        let is_flipped = if step.is_vertical() { self.vertical } else { self.horizontal };
        if is_flipped { step.opposite() } else { step }
    }

    #[inline]
    pub(crate) const fn apply_to_moves(self, MoveSet(moves): MoveSet) -> MoveSet {
        let up = if self.vertical { 1 << Move::Up as u32 } else { 0 };
        let left = if self.horizontal { 1 << Move::Left as u32 } else { 0 };
        MoveSet(delta_swap(moves, up | left, 1))
    }
}
