//! Enumerating and counting the shortest solutions of a board.

use crate::puzzle::board::Board;
use crate::puzzle::moves::MoveSet;
use crate::puzzle::solution::Solution;
use crate::solver::Solver;
use crate::table::position::Position;
use crate::table::walk;
use core::{fmt, iter::FusedIterator};

impl Solver {
    /// Iterates over every shortest solution in this solver's order. The iterator is empty if
    /// `board` is unsolvable.
    pub fn solutions(&self, board: Board) -> Solutions {
        Solutions {
            position: self.look_up_position(board),
            path: Solution::EMPTY,
            untried: [MoveSet(0); Solution::MAX_LEN + 1],
            solver: *self,
        }
    }

    /// Iterates over the shortest paths from the goal to `board` in this solver's order, and yields
    /// the inverse of each.
    pub fn solutions_from_goal(&self, board: Board) -> impl Iterator<Item = Solution> + use<> {
        self.with_goal(board).solutions(self.goal()).map(Solution::inverse)
    }

    /// Returns the number of shortest solutions: 0 if `board` is unsolvable, and at most 86.
    pub fn count_solutions(&self, board: Board) -> usize {
        self.look_up_position(board)
            .map_or(0, |position| walk::count_solutions(position, &self.tables))
    }
}

/// The iterator that [`Solver::solutions`] returns.
#[derive(Clone)]
pub struct Solutions {
    /// The position at the end of `path`, or `None` once the iterator is exhausted.
    position: Option<Position>,
    path: Solution,
    /// For each move of `path`, the alternative moves that are still to be explored.
    untried: [MoveSet; Solution::MAX_LEN + 1],
    solver: Solver,
}

impl Solutions {
    fn follow_first_parent(&mut self, position: &mut Position, parents: MoveSet) {
        let step = self.solver.priority_tables[0].select_move(parents);
        self.untried[self.path.len()] = parents.without(step);
        self.path = self.path.with_move(step);
        position.slide(step, &self.solver.tables);
    }

    /// Backtracks to the deepest board that has an untried move, and applies that move.
    fn backtrack(&mut self, mut position: Position) -> Option<Position> {
        if self.untried.iter().all(|moves| moves.is_empty()) {
            return None;
        }
        loop {
            let (path, step) = self.path.split_last()?;
            self.path = path;
            position.slide(step.opposite(), &self.solver.tables);
            let untried = self.untried[path.len()];
            if !untried.is_empty() {
                self.follow_first_parent(&mut position, untried);
                return Some(position);
            }
        }
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        let mut position = self.position?;
        while let parents @ MoveSet(1..) = position.parents() {
            self.follow_first_parent(&mut position, parents);
        }
        let solution = self.path.flipped(self.solver.transform.flip);
        self.position = self.backtrack(position);
        Some(solution)
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
