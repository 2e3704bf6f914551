//! Queries for the standard goal, which needs no flip and so less code than a `Solver`.

use crate::puzzle::board::Board;
use crate::puzzle::moves::MoveSet;
use crate::puzzle::order::{MovePriorityTable, Order};
use crate::puzzle::sequence::Sequence;
use crate::puzzle::solution::Solution;
use crate::table;
use crate::table::position::{Position, Tables};
use crate::table::walk::walk;

const TABLES: Tables = [&table::CORNER; 2];

impl Board {
    /// Returns whether the board can reach [`Board::STANDARD`]. Half of all boards can.
    #[inline]
    pub const fn is_solvable(self) -> bool {
        !self.sequence.is_odd()
    }

    /// Returns a shortest solution for [`Board::STANDARD`], or `None` if the board is unsolvable.
    ///
    /// The result is the lexicographically first shortest solution in the order u, d, l, r. For
    /// other goals and orders, use a [`Solver`](crate::Solver).
    pub fn solve(self) -> Option<Solution> {
        const PRIORITY_TABLES: [MovePriorityTable; 2] = Order::UDLR.priority_tables();
        self.is_solvable().then(|| walk(self.look_up_position(), &TABLES, &PRIORITY_TABLES))
    }

    /// Returns the distance to [`Board::STANDARD`], or `None` if the board is unsolvable.
    pub fn distance(self) -> Option<usize> {
        self.solve().map(Solution::len)
    }

    /// Returns every move that starts a shortest solution for [`Board::STANDARD`], or `None` if the
    /// board is unsolvable. The set is empty for the goal.
    pub fn hint(self) -> Option<MoveSet> {
        self.is_solvable().then(|| self.look_up_position().parents())
    }

    #[cfg_attr(not(for_size), inline(always))]
    fn look_up_position(self) -> Position {
        const LABELS: Sequence = Board::STANDARD.transposed().sequence.inverse();
        Position::new([self, self.transposed().relabel(LABELS)], &TABLES)
    }
}
