//! The boards at the maximum distance from a goal.

use crate::puzzle::board::Board;
use crate::solver::Solver;
use crate::table;

impl Solver {
    /// Iterates over the boards at the maximum distance from the goal, in unspecified order. There
    /// are 148 if the goal's blank is in the centre, and otherwise two.
    ///
    /// ```
    /// use eight_tablebase::Solver;
    ///
    /// assert!(Solver::STANDARD.hardest().all(|board| board.distance() == Some(31)));
    /// ```
    #[inline]
    pub fn hardest(&self) -> impl ExactSizeIterator<Item = Board> + Clone + use<> {
        let flip = self.transform.flip;
        let goal = flip.apply_to_board(self.goal());
        let boards = match goal.blank {
            4 => table::CENTRE_HARDEST,
            5 => table::RIGHT_HARDEST,
            7 => table::BOTTOM_HARDEST,
            _ => table::CORNER_HARDEST,
        };
        boards.iter().map(move |&board| {
            flip.apply_to_board(Board { sequence: board.sequence.relabel(goal.sequence), ..board })
        })
    }
}
