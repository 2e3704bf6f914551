//! The optimal first moves of an array of boards.

use crate::array::CHUNK_LEN;
use crate::batch::Batch;
use eight_tablebase::{Move, MoveSet, Solver};
use fearless_simd::{Level, dispatch};
use numpy::PyArrayDyn;
use pyo3::prelude::*;

/// Return a bool numpy array that marks the moves that start a shortest solution.
///
/// The result has the boards' leading shape and a last axis for u, d, l and r, like
/// table().best. All four are False for a board that is solved or unsolvable.
///
/// boards, goal, blank: as for distances().
#[pyfunction]
#[pyo3(signature = (boards, *, goal=None, blank=None))]
pub fn find_best_moves<'py>(
    boards: &Bound<'py, PyAny>,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
    let batch = Batch::new(boards, goal, blank)?;
    let shared_solver = batch.shared_goal.map(Solver::new);
    batch.run(&[Move::ALL.len()], |chunks, output| {
        let mut hints = [None; CHUNK_LEN];
        chunks.for_each(output.as_chunks_mut().0, |boards, goals, masks| {
            if let Some(solver) = &shared_solver {
                dispatch!(Level::new(), _simd => solver.hint_all(boards, &mut hints));
            } else {
                for (hint, (&board, &goal)) in hints.iter_mut().zip(boards.iter().zip(goals)) {
                    *hint = Solver::new(goal).hint(board);
                }
            }
            for (mask, &hint) in masks.iter_mut().zip(&hints) {
                *mask = to_move_mask(hint);
            }
        })
    })
}

#[inline]
pub fn to_move_mask(hint: Option<MoveSet>) -> [bool; 4] {
    let moves = hint.unwrap_or_default();
    Move::ALL.map(|step| moves.contains(step))
}
