//! A minimal perfect hash of the boards that can reach one goal, for indexing arrays.

use crate::puzzle::board::Board;
use crate::puzzle::sequence::Sequence;

pub(crate) const SLOTS: usize = 9 * Sequence::PER_PARITY as usize;

/// Returns an index below [`SLOTS`]. It is cheaper to compute than a rank.
#[inline(always)]
pub(crate) fn slot(board: Board) -> u32 {
    board.sequence.half_rank() * 9 + board.blank
}
