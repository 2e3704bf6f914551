//! Checks a heuristic against the true distance of every board.

mod builder;
pub(crate) mod depth_table;
pub(crate) mod error;
mod expansions;
pub(crate) mod report;
mod tables;

use crate::heuristic::Heuristic;
use crate::puzzle::board::Board;
use crate::puzzle::moves::Move;
use crate::puzzle::slot::{SLOTS, slot};
use crate::solver::Solver;
use alloc::{vec, vec::Vec};
use builder::ReportBuilder;
use depth_table::{DepthTable, Progress};
use error::AuditError;
use report::{Judged, Report};
use tables::{for_each_solvable_board, tabulate_distances, tabulate_heuristic};

/// Collects a heuristic's value for each board, and reports whether it is admissible and
/// consistent.
///
/// ```
/// use eight_tablebase::{Audit, Board};
///
/// let mut audit = Audit::new(Board::STANDARD, None)?;
/// for board in Board::all() {
///     let cells = board.tiles().into_iter().zip(Board::STANDARD.tiles());
///     // Bug: this counts the blank as a misplaced tile.
///     audit.record(board, cells.filter(|(tile, expected)| tile != expected).count() as f64)?;
/// }
/// assert_eq!(audit.report().nearest_overestimate.unwrap().distance, 1);
/// # Ok::<(), eight_tablebase::AuditError>(())
/// ```
#[derive(Clone)]
pub struct Audit {
    solver: Solver,
    start: Option<Board>,
    /// Indexed by slot. A missing value is NaN, so every comparison with it is false.
    values: Vec<f64>,
}

impl Audit {
    /// Values that differ by at most this much are equal, which allows for `f32` rounding errors.
    pub const TOLERANCE: f64 = 1e-5;

    /// Creates an audit with no values. With a `start`, the report also bounds the number of boards
    /// that A* expands from it.
    ///
    /// # Errors
    /// If `start` cannot reach `goal`.
    pub fn new(goal: Board, start: Option<Board>) -> Result<Audit, AuditError> {
        let solver = Solver::new(goal);
        if let Some(start) = start
            && !solver.is_solvable(start)
        {
            return Err(AuditError::UnsolvableStart { start, goal });
        }
        Ok(Audit { solver, start, values: vec![f64::NAN; SLOTS] })
    }

    /// Records the heuristic's value for `board`. An unsolvable board is ignored.
    ///
    /// # Errors
    /// If `h` is negative or not finite, or `board` already has a different value.
    #[inline]
    pub fn record(&mut self, board: Board, h: f64) -> Result<(), AuditError> {
        if !self.solver.is_solvable(board) {
            return Ok(());
        }
        if !h.is_finite() {
            return Err(AuditError::NotFinite { board, h });
        }
        if exceeds(0.0, h) {
            return Err(AuditError::Negative { board, h });
        }
        let value = &mut self.values[slot(board) as usize];
        if !value.is_nan() && *value != h {
            return Err(AuditError::ConflictingValues { board, recorded: *value, h });
        }
        *value = h;
        Ok(())
    }

    /// Sets every board's value to that of a built-in heuristic, replacing any recorded values.
    pub fn record_heuristic(&mut self, heuristic: Heuristic) {
        self.values = tabulate_heuristic(heuristic, self.solver.goal());
    }

    /// Checks the values recorded so far.
    pub fn report(&self) -> Report {
        let goal = self.solver.goal();
        let distances = tabulate_distances(goal);
        let look_up = |board| {
            let index = slot(board) as usize;
            Judged { distance: distances[index].into(), board, h: self.values[index] }
        };
        let mut builder = ReportBuilder::default();
        for_each_solvable_board(goal, |board| {
            let entry = look_up(board);
            if entry.h.is_nan() {
                return;
            }
            builder.add_board(entry, goal);
            // These two directions visit each pair of neighbors once.
            for direction in [Move::Right, Move::Down] {
                if let Some(neighbor) = board.apply(direction) {
                    builder.add_neighbors(entry, look_up(neighbor));
                }
            }
        });
        let mut report = builder.finish();
        if report.has_expansion_bounds() {
            report.expands = self.start.map(|start| self.bound_expansions(start));
        }
        report
    }

    /// Computes A*'s mean expansions and effective branching factor for each solution depth, and
    /// calls `on_progress` before each depth.
    ///
    /// Returns `None` if h is inconsistent or lacks a value for some board.
    ///
    /// ```
    /// use eight_tablebase::{Audit, Board, Heuristic};
    ///
    /// let mut audit = Audit::new(Board::STANDARD, None)?;
    /// audit.record_heuristic(Heuristic::LinearConflict);
    /// let table = audit.tabulate_by_depth(|_| {}).unwrap();
    /// assert_eq!((table.h[5].depth, table.h[5].starts), (6, 39));
    /// assert!(table.h[19].expands[1] < table.manhattan[19].expands[1]);
    /// # Ok::<(), eight_tablebase::AuditError>(())
    /// ```
    pub fn tabulate_by_depth(&self, on_progress: impl FnMut(Progress)) -> Option<DepthTable> {
        if !self.report().has_expansion_bounds() {
            return None;
        }
        Some(DepthTable::compute(self.solver.goal(), &self.values, on_progress))
    }

    /// Counts the boards whose f = g + h is below the goal's, and those at or below it.
    fn bound_expansions(&self, start: Board) -> [usize; 2] {
        let distances = tabulate_distances(start);
        let compute_f = |index: usize| f64::from(distances[index]) + self.values[index];
        let goal_f = compute_f(slot(self.solver.goal()) as usize);
        let lower = (0..SLOTS).filter(|&index| exceeds(goal_f, compute_f(index))).count();
        let upper = (0..SLOTS).filter(|&index| !exceeds(compute_f(index), goal_f)).count();
        [lower, upper]
    }
}

fn exceeds(value: f64, limit: f64) -> bool {
    value - limit > Audit::TOLERANCE
}
