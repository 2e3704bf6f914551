//! Solves many boards that each have their own goal.

use crate::puzzle::board::Board;
use crate::puzzle::order::Order;
use crate::puzzle::solution::Solution;
use crate::solver::Solver;
use crate::solver::cache::{CHUNK_LEN, Cache, select_slot};
use core::array;

/// Each cache receives only a ninth of the pairs, so its threshold is higher than a lone cache's.
const WALKS_BEFORE_FILLING: u32 = 4096;

/// A [`Cache`] for boards that each have their own goal.
///
/// Relabelling the tiles reduces any goal to one of nine, one for each cell of the blank. Each of
/// those allocates 1.4 MiB after a few thousand boards, so the maximum is 12.5 MiB.
///
/// ```
/// use eight_tablebase::{Board, Order, PairCache};
///
/// let boards = ["123 456 7x8".parse()?, "283 1x4 765".parse()?];
/// let mut solutions = [None; 2];
/// PairCache::new(Order::UDLR).solve_all(&boards, &[Board::STANDARD, Board::SNAIL], &mut solutions);
/// assert_eq!(solutions.map(|solution| solution.unwrap().to_string()), ["r", "uldr"]);
/// # Ok::<(), eight_tablebase::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PairCache {
    /// Indexed by the blank's cell in the goal.
    caches: [Cache; 9],
}

impl PairCache {
    /// Creates a cache for [`Solver::solve`].
    pub fn new(order: Order) -> PairCache {
        PairCache::with_direction(order, false)
    }

    /// Creates a cache for [`Solver::solve_from_goal`].
    pub fn from_goal(order: Order) -> PairCache {
        PairCache::with_direction(order, true)
    }

    fn with_direction(order: Order, from_goal: bool) -> PairCache {
        let caches = array::from_fn(|blank| {
            let solver = Solver::new(Board::sorted(blank as u32)).with_order(order);
            Cache::with_threshold(solver, from_goal, WALKS_BEFORE_FILLING)
        });
        PairCache { caches }
    }

    /// Writes the solution from `boards[i]` to `goals[i]` to `solutions[i]`. It vectorises if the
    /// caller enables SIMD instructions.
    ///
    /// It stops at the end of the shortest of the three slices, without an error. Any further
    /// boards or goals are ignored, and any further elements of `solutions` are unchanged.
    #[inline(always)]
    pub fn solve_all(
        &mut self,
        boards: &[Board],
        goals: &[Board],
        solutions: &mut [Option<Solution>],
    ) {
        let chunks = boards.chunks(CHUNK_LEN).zip(goals.chunks(CHUNK_LEN));
        for ((boards, goals), solutions) in chunks.zip(solutions.chunks_mut(CHUNK_LEN)) {
            let pairs = boards.iter().zip(goals);
            let mut slots = [0; CHUNK_LEN];
            for (slot, (&board, &goal)) in slots.iter_mut().zip(pairs.clone()) {
                let board = relabel_for_goal(board, goal);
                *slot = select_slot(board.is_solvable(), board);
            }
            for ((solution, &slot), (board, goal)) in solutions.iter_mut().zip(&slots).zip(pairs) {
                let cache = &mut self.caches[goal.blank()];
                *solution = cache.look_up(slot, || relabel_for_goal(*board, *goal));
            }
        }
    }
}

/// Applies to `board` the relabelling that sorts the tiles of `goal`.
#[inline(always)]
fn relabel_for_goal(board: Board, goal: Board) -> Board {
    board.relabel(goal.sequence.inverse())
}
