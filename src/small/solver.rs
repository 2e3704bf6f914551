//! The small table for any goal whose blank is in a corner.

use crate::puzzle::board::Board;
use crate::puzzle::sequence::Sequence;
use crate::puzzle::solution::Solution;
use crate::puzzle::symmetry::Flip;
use crate::scramble::DistanceError;
use core::fmt;
use core::ops::RangeBounds;

/// Solves for a goal whose blank is in a corner, and links only the small table.
///
/// ```
/// use eight_tablebase::{Board, small};
///
/// let solver = small::Solver::new(Board::new([0, 1, 2, 3, 4, 5, 6, 7, 8])?).unwrap();
/// let board = Board::new([1, 4, 2, 3, 0, 5, 6, 7, 8])?;
/// assert_eq!(solver.solve(board).unwrap().to_string(), "ul");
/// assert!(small::Solver::new(Board::SNAIL).is_none());
/// # Ok::<(), eight_tablebase::BoardError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Solver {
    /// Maps the goal's blank to the last cell.
    flip: Flip,
    /// The tiles of the flipped goal.
    labels: Sequence,
}

impl Solver {
    /// Returns a solver for `goal`, or `None` if its blank is not in a corner.
    pub const fn new(goal: Board) -> Option<Solver> {
        let flip = Flip::for_goal(goal);
        let flipped_goal = flip.apply_to_board(goal);
        if flipped_goal.blank != Board::STANDARD.blank {
            return None;
        }
        Some(Solver { flip, labels: flipped_goal.sequence })
    }

    /// Returns a shortest solution, or `None` if `board` cannot reach the goal. Unless the goal's
    /// blank is in the last cell, ties may be broken differently than by [`crate::Solver`].
    pub fn solve(&self, board: Board) -> Option<Solution> {
        let standard_board = self.flip.apply_to_board(board).relabel(self.labels.inverse());
        Some(super::solve(standard_board)?.flipped(self.flip))
    }

    /// [`scramble`](super::scramble) for this solver's goal.
    ///
    /// # Errors
    /// If no board has a distance in `distances`.
    pub fn scramble(
        &self,
        distances: impl RangeBounds<usize>,
        random: impl FnMut() -> u64,
    ) -> Result<Board, DistanceError> {
        let standard_board = super::scramble(distances, random)?;
        Ok(self.flip.apply_to_board(standard_board.relabel(self.labels)))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goal = self.flip.apply_to_board(Board::STANDARD.relabel(self.labels));
        formatter.debug_struct("Solver").field("goal", &goal).finish()
    }
}
