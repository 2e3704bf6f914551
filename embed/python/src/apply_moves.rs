//! Applies one move to each board of an array.

use crate::array::{self, Array, BoardArray, CHUNK_LEN, Cell, call_with_cell_type};
use crate::puzzle::Puzzle;
use eight_tablebase::{Board, Move};
use numpy::prelude::*;
use numpy::{PyArrayDyn, PyReadonlyArrayDyn};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use std::sync::LazyLock;

/// The next boards, and whether each move was legal.
type Step<'py> = (Bound<'py, PyAny>, Bound<'py, PyArrayDyn<bool>>);

/// The blank's cell after a move, indexed by its cell before the move and by the move. An illegal
/// move leaves it where it is. A lookup avoids a branch that random moves would mispredict.
static NEXT_BLANKS: LazyLock<[[u8; 4]; 9]> = LazyLock::new(|| {
    let mut next_blanks = [[0; 4]; 9];
    let mut tiles = Board::BLANK_FIRST.tiles();
    for _ in 0..9 {
        let board = Board::new(tiles).expect("a rotation is a permutation");
        next_blanks[board.blank()] =
            Move::ALL.map(|step| board.apply(step).unwrap_or(board).blank() as u8);
        tiles.rotate_right(1);
    }
    next_blanks
});

/// Apply one move to each board, and return the next boards and a mask of the legal moves.
///
/// boards: as for distances(). The next boards are a new array with the same dtype,
///     board shape and value for the blank. An illegal move leaves its board unchanged.
/// moves: integers from 0 to 3, for u, d, l and r. Their shape is broadcast with the
///     boards' leading shape, which gives the shape of the mask.
/// goal, blank: as for solve(). Here they only define your own values for the tiles.
///
/// The GIL is released during the call.
#[pyfunction]
#[pyo3(signature = (boards, moves, *, goal=None, blank=None))]
pub fn apply_moves<'py>(
    boards: &Bound<'py, PyAny>,
    moves: &Bound<'py, PyAny>,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
) -> PyResult<Step<'py>> {
    let names = Puzzle::new(goal, blank)?.names;
    let boards = BoardArray::new("boards", array::to_array(boards)?, names.as_ref())?;
    let moves = array::to_array(moves)?;
    let shape = array::broadcast_shapes(&boards, "moves", moves.shape())?;
    let moves = borrow_moves(&moves, &shape)?;
    let (mut next_boards, legal) =
        call_with_cell_type!(boards, apply_to_array(&boards, moves.as_slice()?, &shape))?;
    if let Some(names) = names {
        let values = names.to_array()?.call_method1("astype", (boards.source.dtype(),))?;
        next_boards = values.get_item(next_boards)?;
    }
    Ok((next_boards, legal))
}

/// Returns the moves broadcast to `shape`, after checking that each is from 0 to 3.
fn borrow_moves<'py>(
    moves: &Array<'py>,
    shape: &[usize],
) -> PyResult<PyReadonlyArrayDyn<'py, i64>> {
    // numpy gives an empty list a floating-point dtype.
    if !PyUntypedArrayMethods::is_empty(moves) {
        array::require_integers("moves", moves)?;
    }
    let borrowed = array::borrow_contiguous(moves, shape)?;
    let Some(index) = borrowed.as_slice()?.iter().position(|step| !(0..4).contains(step)) else {
        return Ok(borrowed);
    };
    let indices = array::unravel_index(index, shape, moves.ndim());
    let value = moves.get_item(PyTuple::new(moves.py(), &indices)?)?;
    let cause = format_args!("a move must be 0, 1, 2 or 3, for u, d, l or r, not {value}");
    Err(array::row_error("row", &indices, cause))
}

fn apply_to_array<'py, T: Cell>(
    boards: &BoardArray<'py>,
    moves: &[i64],
    shape: &[usize],
) -> PyResult<Step<'py>> {
    let py = boards.source.py();
    let cells = boards.borrow_cells::<T>(shape)?;
    let (rows, _) = cells.as_slice()?.as_chunks();
    let next_boards = array::allocate::<T>(py, cells.shape())?;
    let mut board_writer = next_boards.try_readwrite()?;
    let (next_rows, _) = board_writer.as_slice_mut()?.as_chunks_mut();
    let legal = array::allocate(py, shape)?;
    let mut legal_writer = legal.try_readwrite()?;
    let mask = legal_writer.as_slice_mut()?;
    py.detach(|| apply_to_rows(rows, moves, next_rows, mask))
        .map_err(|index| boards.describe_invalid_row("row", index, shape))?;
    Ok((next_boards.into_any(), legal))
}

/// The error is the index of the first invalid row.
///
/// It swaps the caller's own cells, which preserves their value for the blank and is faster than
/// unpacking a [`Board`].
fn apply_to_rows<T: Cell>(
    rows: &[[T; 9]],
    moves: &[i64],
    next_rows: &mut [[T; 9]],
    legal: &mut [bool],
) -> Result<(), usize> {
    let next_blanks = &*NEXT_BLANKS;
    let mut board_buffer = [Board::STANDARD; CHUNK_LEN];
    for (start, rows) in (0..).step_by(CHUNK_LEN).zip(rows.chunks(CHUNK_LEN)) {
        let boards = &mut board_buffer[..rows.len()];
        array::decode_rows(rows, boards).map_err(|row| start + row)?;
        let next_rows = &mut next_rows[start..][..rows.len()];
        next_rows.copy_from_slice(rows);
        let inputs = boards.iter().zip(&moves[start..]);
        let outputs = next_rows.iter_mut().zip(&mut legal[start..]);
        for ((board, &step), (next_row, is_legal)) in inputs.zip(outputs) {
            let next_blank = usize::from(next_blanks[board.blank()][step as usize]);
            next_row.swap(board.blank(), next_blank);
            *is_legal = next_blank != board.blank();
        }
    }
    Ok(())
}
