//! The multi-tile tables, and the solver that selects them for a goal.

use crate::multi::solution::Solution;
use crate::multi::walk;
use crate::puzzle::board::Board;
use crate::puzzle::metric::Metric;
use crate::puzzle::symmetry::GoalTransform;
use crate::table::Table;
use crate::table::position::Tables;
use core::fmt;

static CORNER: Table = *include_bytes!(concat!(env!("OUT_DIR"), "/corner-multi.bin"));
static CENTRE: Table = *include_bytes!(concat!(env!("OUT_DIR"), "/centre-multi.bin"));
static RIGHT: Table = *include_bytes!(concat!(env!("OUT_DIR"), "/right-multi.bin"));
static BOTTOM: Table = *include_bytes!(concat!(env!("OUT_DIR"), "/bottom-multi.bin"));

/// Returns the table for a transformed goal with its blank in `blank_cell`.
const fn select_table(blank_cell: u32) -> &'static Table {
    match blank_cell {
        4 => &CENTRE,
        5 => &RIGHT,
        7 => &BOTTOM,
        _ => &CORNER,
    }
}

/// Returns a shortest solution for [`Board::STANDARD`], or `None` if `board` is unsolvable. It
/// links one table.
pub fn solve(board: Board) -> Option<Solution> {
    const { Solver::new(Board::STANDARD) }.solve(board)
}

/// A solver for one goal. A `const` solver links only the tables that its goal needs, and one that
/// is created at run time links all four.
#[derive(Clone, Copy)]
pub struct Solver {
    goal: Board,
    pub(super) transform: GoalTransform,
    pub(super) tables: Tables,
}

impl Solver {
    /// Creates a solver for `goal`, in constant time and without allocating.
    pub const fn new(goal: Board) -> Solver {
        let (transform, [by_rows, by_columns]) = GoalTransform::new(goal);
        Solver { goal, transform, tables: [select_table(by_rows), select_table(by_columns)] }
    }

    /// Returns the goal.
    pub const fn goal(&self) -> Board {
        self.goal
    }

    /// Returns one of the shortest solutions, or `None` if `board` is unsolvable.
    pub fn solve(&self, board: Board) -> Option<Solution> {
        if !self.transform.is_solvable(board) {
            return None;
        }
        let solution = walk::find_shortest(self.transform.views(board), self.tables);
        Some(solution.flipped(self.transform.flip))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver({})", self.goal)
    }
}

impl Metric {
    /// Returns the length of a shortest path from `start` to `goal`, or `None` if there is no path.
    /// It links every table of both metrics.
    pub fn distance(self, start: Board, goal: Board) -> Option<usize> {
        match self {
            Metric::Single => crate::Solver::new(goal).distance(start),
            Metric::Multi => Solver::new(goal).solve(start).map(Solution::len),
        }
    }
}
