//! Stores every solution for one goal, for callers with many boards.

use crate::puzzle::board::Board;
use crate::puzzle::slot::{SLOTS, slot};
use crate::puzzle::solution::Solution;
use crate::solver::Solver;
use crate::solver::fill;
use alloc::{vec, vec::Vec};
use core::{fmt, hint::select_unpredictable};

/// Filling costs as much as thousands of walks, so small inputs never trigger it.
const WALKS_BEFORE_FILLING: u32 = 2000;

/// The number of slots that one vectorised loop computes before any of them is read.
pub(crate) const CHUNK_LEN: usize = 256;

/// A cache for a [`Solver`], which returns the same solutions. After a few thousand boards, it
/// computes and stores every solution, in 1.4 MiB.
///
/// ```
/// use eight_tablebase::{Board, Cache, Solver};
///
/// let mut cache = Cache::new(Solver::STANDARD);
/// let moves: usize = Board::all().filter_map(|board| cache.distance(board)).sum();
/// assert_eq!(moves, 3_986_672);
/// ```
#[derive(Clone)]
pub struct Cache {
    solver: Solver,
    from_goal: bool,
    remaining_walks: u32,
    /// The bits of each [`Solution`], indexed by slot. Empty until `remaining_walks` is zero.
    solutions: Vec<u64>,
    /// The number of shortest solutions, indexed by slot. Zero means not yet computed.
    solution_counts: Vec<u8>,
}

impl Cache {
    /// Creates a cache for [`Solver::solve`].
    pub const fn new(solver: Solver) -> Cache {
        Cache::with_threshold(solver, false, WALKS_BEFORE_FILLING)
    }

    /// Creates a cache for [`Solver::solve_from_goal`].
    pub const fn from_goal(solver: Solver) -> Cache {
        Cache::with_threshold(solver, true, WALKS_BEFORE_FILLING)
    }

    /// Creates a cache that fills itself after `walk_count` boards.
    pub(crate) const fn with_threshold(solver: Solver, from_goal: bool, walk_count: u32) -> Cache {
        Cache {
            solver,
            from_goal,
            remaining_walks: walk_count,
            solutions: Vec::new(),
            solution_counts: Vec::new(),
        }
    }

    /// Returns the solution, or `None` if `board` is unsolvable.
    #[inline]
    pub fn solve(&mut self, board: Board) -> Option<Solution> {
        self.look_up(select_slot(self.solver.is_solvable(board), board), || board)
    }

    /// Writes the solution of `boards[i]` to `solutions[i]`. It is the fastest way to solve many
    /// boards, and vectorises if the caller enables SIMD instructions.
    ///
    /// It stops at the end of the shorter slice, without an error. Any further boards are ignored,
    /// and any further elements of `solutions` are unchanged.
    ///
    /// ```
    /// use eight_tablebase::{Board, Cache, Solver};
    ///
    /// let mut solutions = [None; 2];
    /// Cache::new(Solver::STANDARD).solve_all(&[Board::BLANK_FIRST], &mut solutions);
    /// assert_eq!(solutions, [Board::BLANK_FIRST.solve(), None]);
    /// ```
    #[inline(always)]
    pub fn solve_all(&mut self, boards: &[Board], solutions: &mut [Option<Solution>]) {
        for (boards, solutions) in boards.chunks(CHUNK_LEN).zip(solutions.chunks_mut(CHUNK_LEN)) {
            let mut slots = [0; CHUNK_LEN];
            for (slot, &board) in slots.iter_mut().zip(boards) {
                *slot = select_slot(self.solver.is_solvable(board), board);
            }
            for ((solution, &slot), board) in solutions.iter_mut().zip(&slots).zip(boards) {
                *solution = self.look_up(slot, || *board);
            }
        }
    }

    /// Returns the length of a shortest solution, or `None` if `board` is unsolvable.
    #[inline]
    pub fn distance(&mut self, board: Board) -> Option<usize> {
        self.solve(board).map(Solution::len)
    }

    /// Equivalent to [`Solver::count_solutions`]. The first call allocates 177 KiB.
    pub fn count_solutions(&mut self, board: Board) -> usize {
        if !self.solver.is_solvable(board) {
            return 0;
        }
        if self.solution_counts.is_empty() {
            self.solution_counts = vec![0; SLOTS];
        }
        let slot = slot(board) as usize;
        if self.solution_counts[slot] == 0 {
            let moves = self.solver.hint(board).into_iter().flatten();
            let count: usize = moves.map(|step| self.count_solutions(board.slide(step))).sum();
            // The goal has no parent, and one empty solution.
            self.solution_counts[slot] = count.max(1) as u8;
        }
        self.solution_counts[slot].into()
    }

    /// Returns the solution in `slot`. `get_board` is called only until the cache is filled.
    #[inline(always)]
    pub(crate) fn look_up(
        &mut self,
        slot: u32,
        get_board: impl FnOnce() -> Board,
    ) -> Option<Solution> {
        match self.solutions.get(slot as usize) {
            Some(&bits) => Solution::try_from_bits(bits),
            None => self.solve_uncached(get_board()),
        }
    }

    #[cold]
    fn solve_uncached(&mut self, board: Board) -> Option<Solution> {
        let solver = self.solver;
        self.remaining_walks -= 1;
        if self.remaining_walks == 0 {
            self.solutions =
                fill::compute_all_solutions(solver.goal(), solver.order(), self.from_goal);
        }
        if self.from_goal { solver.solve_from_goal(board) } else { solver.solve(board) }
    }
}

/// Returns the slot of `board`. Unsolvable boards share an extra, empty slot, which avoids a branch.
#[inline(always)]
pub(crate) fn select_slot(is_solvable: bool, board: Board) -> u32 {
    select_unpredictable(is_solvable, slot(board), SLOTS as u32)
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").field("solver", &self.solver).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fills_at_the_threshold_and_then_stops_walking() {
        let mut cache = Cache::new(Solver::STANDARD);
        for _ in 1..WALKS_BEFORE_FILLING {
            cache.solve(Board::BLANK_FIRST);
        }
        assert!(cache.solutions.is_empty());
        for board in Board::all() {
            cache.solve(board);
        }
        assert_eq!((cache.remaining_walks, cache.solutions.len()), (0, SLOTS + 1));
        assert_eq!(alloc::format!("{cache:?}"), "Cache { solver: Solver(12345678x, udlr), .. }");
    }
}
