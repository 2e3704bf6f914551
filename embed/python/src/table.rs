//! Arrays that describe every solvable board.

use crate::best_moves::to_move_mask;
use crate::cache;
use crate::puzzle::Puzzle;
use eight_tablebase::{Board, Move};
use fearless_simd::{Level, dispatch};
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2};
use pyo3::prelude::*;

/// Return a named tuple of numpy arrays, with a row for each solvable board.
///
/// boards (n, 9): the tiles, with 0 for the blank. The rows are in sorted order.
/// distances (n,): the length of a shortest solution.
/// successors (n, 4): the row after the move u, d, l or r, or -1 if it is illegal.
/// best (n, 4): whether that move starts a shortest solution.
#[pyfunction]
#[pyo3(signature = (*, goal=None, blank=None))]
pub fn table<'py>(
    py: Python<'py>,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let puzzle = Puzzle::new(goal, blank)?;
    // This comes first because it raises ImportError without numpy, where the crate would panic.
    let table_module = py.import("eight_tablebase._table")?;
    let solver = puzzle.create_solver();
    let mut boards = Vec::new();
    let mut row_by_rank = vec![-1; Board::COUNT as usize];
    for (board, row) in Board::all().zip(&mut row_by_rank) {
        if solver.is_solvable(board) {
            *row = boards.len() as i32;
            boards.push(board);
        }
    }
    let mut solutions = vec![None; boards.len()];
    cache::with_cache(puzzle.goal, solver.order(), |cache| {
        cache.solve_all(&boards, &mut solutions)
    });
    let mut hints = vec![None; boards.len()];
    dispatch!(Level::new(), _simd => solver.hint_all(&boards, &mut hints));

    let mut tiles = create_matrix(py, &boards, Board::tiles)?.into_any();
    if let Some(names) = &puzzle.names {
        tiles = names.to_array()?.get_item(tiles)?;
    }
    let distances = solutions.iter().flatten().map(|solution| solution.len() as i32);
    let find_row = |board: Board| row_by_rank[board.rank() as usize];
    let list_successors =
        |board: Board| Move::ALL.map(|step| board.apply(step).map_or(-1, find_row));
    let successors = create_matrix(py, &boards, list_successors)?;
    let best = create_matrix(py, &hints, to_move_mask)?;
    table_module
        .call_method1("Table", (tiles, PyArray1::from_iter(py, distances), successors, best))
}

fn create_matrix<'py, T: Copy, E: Element, const N: usize>(
    py: Python<'py>,
    items: &[T],
    to_row: impl Fn(T) -> [E; N],
) -> PyResult<Bound<'py, PyArray2<E>>> {
    let rows: Vec<_> = items.iter().copied().map(to_row).collect();
    PyArray1::from_vec(py, rows.into_flattened()).reshape([items.len(), N])
}
