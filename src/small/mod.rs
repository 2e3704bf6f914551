//! A solver for the standard goal with a 3 KB table, for programs where 15 KB is too large.
//!
//! It returns the same solutions as [`Board::solve`], more slowly. A program that calls only these
//! functions links no other table.

mod descent;
mod layout;
mod solver;

pub use descent::solve;
pub use solver::Solver;

use crate::puzzle::board::Board;
use crate::puzzle::solution::Solution;
use crate::scramble::DistanceError;
use crate::scramble::draw::{DistanceRange, Tablebase};
use crate::scramble::random::SplitMix64;
use crate::table::{CORNER_CENSUS, CORNER_HARDEST};
use core::ops::RangeBounds;

/// Draws uniformly from the boards whose distance is in `distances`. Given the same numbers from
/// `random`, it returns the same board as [`Scrambler::draw`](crate::Scrambler::draw) for the
/// standard goal.
///
/// ```
/// use eight_tablebase::small;
///
/// let board = small::scramble(5..=5, || fastrand::u32(..).into())?;
/// assert_eq!(small::solve(board).unwrap().len(), 5);
/// # Ok::<(), eight_tablebase::DistanceError>(())
/// ```
///
/// # Errors
/// If no board has a distance in the range.
pub fn scramble(
    distances: impl RangeBounds<usize>,
    random: impl FnMut() -> u64,
) -> Result<Board, DistanceError> {
    Ok(DistanceRange::new(&CORNER_CENSUS, distances)?
        .draw(&SmallTablebase, SplitMix64::from_source(random)))
}

struct SmallTablebase;

impl Tablebase for SmallTablebase {
    fn goal(&self) -> Board {
        Board::STANDARD
    }

    fn census(&self) -> &[u16] {
        &CORNER_CENSUS
    }

    fn hardest(&self, index: usize) -> Option<Board> {
        CORNER_HARDEST.get(index).copied()
    }

    fn solve(&self, board: Board) -> Option<Solution> {
        solve(board)
    }
}
