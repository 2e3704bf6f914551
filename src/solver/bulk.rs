//! Computes hints for many boards. Only the second of three stages reads the tables, so the other
//! two vectorise.

use crate::puzzle::board::Board;
use crate::puzzle::moves::MoveSet;
use crate::solver::Solver;
use crate::table::layout::{Address, Entry};
use crate::table::position::{Position, address};

/// The number of boards that pass through each stage together.
const CHUNK_LEN: usize = 64;

impl Solver {
    /// Writes the [`hint`](Solver::hint) for `boards[i]` to `hints[i]`. It vectorises if the caller
    /// enables SIMD instructions.
    ///
    /// It stops at the end of the shorter slice, without an error. Any further boards are ignored,
    /// and any further elements of `hints` are unchanged.
    ///
    /// ```
    /// use eight_tablebase::{Board, Solver};
    ///
    /// let mut hints = [None; 1];
    /// Solver::STANDARD.hint_all(&[Board::BLANK_FIRST, Board::STANDARD], &mut hints);
    /// assert_eq!(hints, [Solver::STANDARD.hint(Board::BLANK_FIRST)]);
    /// ```
    #[inline(always)]
    pub fn hint_all(&self, boards: &[Board], hints: &mut [Option<MoveSet>]) {
        let solver = *self;
        for (boards, hints) in boards.chunks(CHUNK_LEN).zip(hints.chunks_mut(CHUNK_LEN)) {
            let board_count = boards.len().min(hints.len()).min(CHUNK_LEN);
            let mut addresses = [[Address::default(); CHUNK_LEN]; 2];
            for index in 0..board_count {
                let [by_rows, by_columns] = solver.transform.views(boards[index]);
                addresses[0][index] = address(by_rows);
                addresses[1][index] = address(by_columns);
            }
            let mut entries = [[Entry::default(); CHUNK_LEN]; 2];
            for index in 0..board_count {
                entries[0][index] = addresses[0][index].read(solver.tables[0]);
                entries[1][index] = addresses[1][index].read(solver.tables[1]);
            }
            for index in 0..board_count {
                let views = solver.transform.views(boards[index]);
                let position =
                    Position::with_entries(views, [entries[0][index], entries[1][index]]);
                let hint = solver.transform.flip.apply_to_moves(position.parents());
                hints[index] = solver.is_solvable(boards[index]).then_some(hint);
            }
        }
    }
}
