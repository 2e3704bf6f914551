//! Queries for any goal and any tie-break order.

mod bulk;
#[cfg(feature = "cache")]
pub(crate) mod cache;
pub(crate) mod check;
#[cfg(feature = "cache")]
pub(crate) mod fill;
mod hardest;
#[cfg(feature = "cache")]
pub(crate) mod pairs;
pub(crate) mod solutions;
mod standard;

use crate::puzzle::board::Board;
use crate::puzzle::moves::MoveSet;
use crate::puzzle::order::{MovePriorityTable, Order};
use crate::puzzle::solution::Solution;
use crate::puzzle::symmetry::GoalTransform;
use crate::table::position::{Position, Tables};
use crate::table::walk::walk;
use crate::table::{self, Census, Table};
use core::fmt;
use core::hash::{Hash, Hasher};

/// A solver for one goal and one tie-break order. Creating it is cheap and runs no search.
///
/// A `const` solver links only the tables that its goal needs. One that is created at run time
/// links all four.
///
/// ```
/// use eight_tablebase::{Board, Solver};
///
/// let snail = Solver::new(Board::SNAIL).with_order("dlru".parse()?);
/// let board: Board = "283 1x4 765".parse()?;
/// assert_eq!(snail.solve(board).unwrap().to_string(), "uldr");
/// assert!(!board.is_solvable());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Solver {
    goal: Board,
    order: Order,
    transform: GoalTransform,
    /// Both arrays have one element for the flipped board and one for its transpose.
    priority_tables: [MovePriorityTable; 2],
    tables: Tables,
    census: &'static Census,
}

const fn select_table(blank: u32) -> &'static Table {
    match blank {
        4 => &table::CENTRE,
        5 => &table::RIGHT,
        7 => &table::BOTTOM,
        _ => &table::CORNER,
    }
}

impl Solver {
    /// The solver for [`Board::STANDARD`] in the default order.
    pub const STANDARD: Solver = Solver::new(Board::STANDARD);

    /// Creates a solver for `goal`, with the default order.
    pub const fn new(goal: Board) -> Solver {
        let (transform, [by_rows, by_columns]) = GoalTransform::new(goal);
        Solver {
            goal,
            order: Order::UDLR,
            transform,
            priority_tables: Order::UDLR.flipped(transform.flip).priority_tables(),
            tables: [select_table(by_rows), select_table(by_columns)],
            census: match by_rows {
                4 => &table::CENTRE_CENSUS,
                8 => &table::CORNER_CENSUS,
                _ => &table::EDGE_CENSUS,
            },
        }
    }

    /// Returns a solver with the same goal and this tie-break `order`.
    #[must_use]
    pub const fn with_order(self, order: Order) -> Solver {
        Solver {
            order,
            priority_tables: order.flipped(self.transform.flip).priority_tables(),
            ..self
        }
    }

    /// Returns the goal.
    pub const fn goal(&self) -> Board {
        self.goal
    }

    /// Returns the tie-break order.
    pub const fn order(&self) -> Order {
        self.order
    }

    /// Returns whether `board` can reach the goal. Half of all boards can.
    #[inline]
    pub const fn is_solvable(&self, board: Board) -> bool {
        self.transform.is_solvable(board)
    }

    /// Returns the first shortest solution in this solver's order, or `None` if `board` is
    /// unsolvable.
    pub fn solve(&self, board: Board) -> Option<Solution> {
        Some(
            walk(self.look_up_position(board)?, &self.tables, &self.priority_tables)
                .flipped(self.transform.flip),
        )
    }

    /// Returns the inverse of the first shortest path from the goal to `board`. A breadth-first
    /// search from the goal that tries moves in this solver's order gives the same solution.
    pub fn solve_from_goal(&self, board: Board) -> Option<Solution> {
        self.with_goal(board).solve(self.goal).map(Solution::inverse)
    }

    /// Returns the length of a shortest solution, or `None` if `board` is unsolvable.
    pub fn distance(&self, board: Board) -> Option<usize> {
        self.solve(board).map(Solution::len)
    }

    /// Returns every move that starts a shortest solution, or `None` if `board` is unsolvable. The
    /// set is empty for the goal.
    pub fn hint(&self, board: Board) -> Option<MoveSet> {
        Some(self.transform.flip.apply_to_moves(self.look_up_position(board)?.parents()))
    }

    /// Returns the number of boards at each distance, from 0 to the maximum.
    pub fn census(&self) -> &'static [u16] {
        self.census.strip_suffix(&[0]).unwrap_or(self.census)
    }

    pub(crate) const fn with_goal(&self, goal: Board) -> Solver {
        Solver::new(goal).with_order(self.order)
    }

    /// Looks up the transformed board, or returns `None` if it is unsolvable.
    #[cfg_attr(not(for_size), inline(always))]
    fn look_up_position(&self, board: Board) -> Option<Position> {
        if self.is_solvable(board) {
            Some(Position::new(self.transform.views(board), &self.tables))
        } else {
            None
        }
    }
}

/// Solvers are equal if they have the same goal and the same order.
impl PartialEq for Solver {
    fn eq(&self, other: &Solver) -> bool {
        (self.goal, self.order) == (other.goal, other.order)
    }
}

impl Eq for Solver {}

impl Hash for Solver {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.goal, self.order).hash(state);
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::STANDARD
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver({}, {})", self.goal, self.order)
    }
}
