//! Applies moves to a board.

use crate::puzzle::Puzzle;
use crate::{answer, type_error, value_error};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

/// Return the board after the moves, as a tuple of nine numbers with 0 for the blank.
///
/// The moves are text or a list, in the given notation, or a list of states. An illegal
/// move raises ValueError, as does any other text among them except a label.
///
/// goal, blank: as for solve(). Here they only give your own values for the tiles.
#[pyfunction]
#[pyo3(signature = (board, moves, *, goal=None, blank=None, notation=None))]
pub fn apply<'py>(
    board: &Bound<'py, PyAny>,
    moves: &Bound<'py, PyAny>,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
    notation: Option<&str>,
) -> PyResult<Bound<'py, PyTuple>> {
    let puzzle = Puzzle::new(goal, blank)?;
    let start = puzzle.parse_board(board)?;
    let notation = puzzle.parse_notation(notation)?;
    let text = answer::extract_text(moves, &puzzle)?
        .ok_or_else(|| type_error("moves are text or a list", moves))?;
    let end = notation.apply(start, &text).map_err(value_error)?;
    puzzle.to_tuple(board.py(), end)
}
