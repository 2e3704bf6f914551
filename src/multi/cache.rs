//! Stores every multi-tile solution, for callers with many boards.

use crate::multi::solution::{Axis, Solution, encode_slide};
use crate::multi::solver::Solver;
use crate::multi::walk::Position;
use crate::puzzle::board::Board;
use crate::puzzle::slot::{SLOTS, slot};
use crate::solver::cache::{CHUNK_LEN, select_slot};
use crate::table::Table;
use alloc::{vec, vec::Vec};
use core::fmt;

/// Filling costs as much as thousands of walks, so small inputs never trigger it.
const WALKS_BEFORE_FILLING: usize = 8192;

/// A cache for [`Solver::solve`], which returns the same solutions.
///
/// One cache serves any number of goals. Symmetry reduces them to four classes. After a few
/// thousand boards of one class, the cache computes every solution for that class, in 1.4 MiB.
///
/// ```
/// use eight_tablebase::{Board, multi};
///
/// let solver = multi::Solver::new(Board::STANDARD);
/// let mut cache = multi::Cache::new();
/// let solutions = Board::all().filter_map(|board| cache.solve(&solver, board));
/// assert_eq!(solutions.map(multi::Solution::len).sum::<usize>(), 3_003_557);
/// ```
#[derive(Clone, Default)]
pub struct Cache {
    /// Indexed by the blank's cell in the flipped goal, which is 4, 5, 7 or 8.
    classes: [GoalClass; 9],
}

#[derive(Clone, Default)]
struct GoalClass {
    board_count: usize,
    /// Indexed by the slot of the transformed board. Empty until it is filled.
    solutions: Vec<Option<Solution>>,
}

impl Cache {
    /// Creates an empty cache, without allocating.
    pub fn new() -> Cache {
        Cache::default()
    }

    /// Returns `solver.solve(board)`.
    #[inline]
    pub fn solve(&mut self, solver: &Solver, board: Board) -> Option<Solution> {
        match self.request_solutions(solver, 1) {
            Some(cached) => look_up(cached, solver, compute_slot(solver, board)),
            None => solver.solve(board),
        }
    }

    /// Writes the solution of `boards[i]` to `solutions[i]`. It vectorises if the caller enables
    /// SIMD instructions.
    ///
    /// It stops at the end of the shorter slice, without an error. Any further boards are ignored,
    /// and any further elements of `solutions` are unchanged.
    #[inline(always)]
    pub fn solve_all(
        &mut self,
        solver: &Solver,
        boards: &[Board],
        solutions: &mut [Option<Solution>],
    ) {
        let Some(cached) = self.request_solutions(solver, boards.len().min(solutions.len())) else {
            for (solution, &board) in solutions.iter_mut().zip(boards) {
                *solution = solver.solve(board);
            }
            return;
        };
        for (boards, solutions) in boards.chunks(CHUNK_LEN).zip(solutions.chunks_mut(CHUNK_LEN)) {
            let mut slots = [0; CHUNK_LEN];
            for (slot, &board) in slots.iter_mut().zip(boards) {
                *slot = compute_slot(solver, board);
            }
            for (solution, &slot) in solutions.iter_mut().zip(&slots[..boards.len()]) {
                *solution = look_up(cached, solver, slot);
            }
        }
    }

    /// Counts `board_count` more boards for the class of the solver's goal, and returns the class's
    /// solutions if it has had enough boards to be filled.
    #[inline]
    fn request_solutions(
        &mut self,
        solver: &Solver,
        board_count: usize,
    ) -> Option<&[Option<Solution>]> {
        let flipped_goal = solver.transform.flip.apply_to_board(solver.goal());
        let class = &mut self.classes[flipped_goal.blank()];
        if class.solutions.is_empty() {
            class.board_count += board_count;
            if class.board_count < WALKS_BEFORE_FILLING {
                return None;
            }
            class.solutions = compute_all_solutions(solver);
        }
        Some(&class.solutions)
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
    }
}

#[inline(always)]
fn compute_slot(solver: &Solver, board: Board) -> u32 {
    let [view, _] = solver.transform.views(board);
    select_slot(solver.transform.is_solvable(board), view)
}

#[inline(always)]
fn look_up(cached: &[Option<Solution>], solver: &Solver, slot: u32) -> Option<Solution> {
    cached[slot as usize].map(|solution| solution.flipped(solver.transform.flip))
}

/// Boards at one distance, each with its solution, oriented for slides along one axis.
type Layer = Vec<(Position, Solution)>;

/// Computes the walk's solution for every slot, by a breadth-first search from the goal. The extra
/// last slot stays `None`.
#[cold]
fn compute_all_solutions(solver: &Solver) -> Vec<Option<Solution>> {
    let [goal, transposed_goal] = solver.transform.views(solver.goal());
    let [row_table, column_table] = solver.tables;
    let mut solutions = vec![None; SLOTS + 1];
    solutions[slot(goal) as usize] = Some(Solution::EMPTY);
    let mut horizontal = vec![(Position::new(goal, transposed_goal), Solution::EMPTY)];
    let mut vertical = vec![(Position::new(transposed_goal, goal), Solution::EMPTY)];
    for _ in 0..Solution::MAX_LEN {
        // The walk prefers a horizontal first slide, so that axis claims its boards first.
        let next_vertical = expand_layer(&horizontal, Axis::Horizontal, row_table, &mut solutions);
        horizontal = expand_layer(&vertical, Axis::Vertical, column_table, &mut solutions);
        vertical = next_vertical;
    }
    solutions
}

/// Solves and returns the unvisited boards from which the walk slides along `axis` into `parents`.
#[inline(always)]
fn expand_layer(
    parents: &Layer,
    axis: Axis,
    table: &Table,
    solutions: &mut [Option<Solution>],
) -> Layer {
    let mut children = Layer::with_capacity(2 * parents.len());
    for &(parent, parent_solution) in parents {
        if parent.read_best_column(table) != parent.column {
            continue;
        }
        for column in [(parent.column + 1) % 3, (parent.column + 2) % 3] {
            let child = parent.slide_and_transpose(column);
            let board = match axis {
                Axis::Horizontal => {
                    Board { sequence: child.by_columns, blank: 3 * child.column + child.row }
                }
                Axis::Vertical => {
                    Board { sequence: child.by_rows, blank: 3 * child.row + child.column }
                }
            };
            let entry = &mut solutions[slot(board) as usize];
            if entry.is_none() {
                let codes = parent_solution.codes() << 2 | encode_slide(column, parent.column);
                let solution = Solution::new(axis, codes);
                *entry = Some(solution);
                children.push((child, solution));
            }
        }
    }
    children
}
