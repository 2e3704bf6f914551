//! Tables with one entry per solvable board.

use crate::heuristic::Heuristic;
use crate::puzzle::board::Board;
use crate::puzzle::order::Order;
use crate::puzzle::sequence::Sequence;
use crate::puzzle::slot::SLOTS;
use crate::puzzle::solution::Solution;
use crate::solver::{Solver, fill::compute_all_solutions};
use alloc::vec::Vec;

/// Visits the boards that can reach `goal`, in slot order.
#[inline]
pub(super) fn for_each_solvable_board(goal: Board, mut visit: impl FnMut(Board)) {
    let solver = Solver::new(goal);
    // The lowest ranks have the blank in cell 0, so they contain each tile sequence once.
    let representatives = Board::all().take(2 * Sequence::PER_PARITY as usize);
    for representative in representatives.filter(|&board| solver.is_solvable(board)) {
        for blank in 0..9 {
            visit(Board { blank, ..representative });
        }
    }
}

/// Each board's distance to `goal`, indexed by slot.
pub(super) fn tabulate_distances(goal: Board) -> Vec<u8> {
    let solutions = compute_all_solutions(goal, Order::UDLR, false);
    solutions.iter().map(|&bits| Solution::from_bits(bits).len() as u8).collect()
}

/// Each board's estimate, indexed by slot.
pub(super) fn tabulate_heuristic(heuristic: Heuristic, goal: Board) -> Vec<f64> {
    let mut values = Vec::with_capacity(SLOTS);
    for_each_solvable_board(goal, |board| values.push(heuristic.estimate(board, goal) as f64));
    values
}
