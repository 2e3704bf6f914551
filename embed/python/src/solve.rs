//! Queries about one board.

use crate::puzzle::Puzzle;
use crate::{cache, parse_metric, value_error};
use eight_tablebase::{Board, Metric, Notation, Order, Solution, multi};
use pyo3::prelude::*;
use pyo3::types::PyString;

type Text<'py> = Bound<'py, PyString>;

/// Return a shortest solution: "" if the board is solved, None if it is unsolvable.
///
/// A board is a string such as "23415x768", a flat or nested sequence, or an array.
/// An invalid one raises ValueError.
///
/// goal: "standard" (the default), "blank-first", "snail" or a board.
/// blank: which of the goal's values is the blank. They may be any nine different
///     values, and boards then hold the same ones.
/// metric: "single" (the default) or "multi", where pushing two tiles in a line is
///     one move. It does not support order or from_goal.
/// order: the tie-break order among shortest solutions; "udlr" by default.
/// notation: "blank" (the default: the direction in which the blank moves), "words",
///     "tile", "numbers" or "states".
/// from_goal: break ties as a search that starts at the goal would.
#[pyfunction]
#[pyo3(signature = (board, *, goal=None, blank=None, metric=None, order=None, notation=None, from_goal=false))]
pub fn solve<'py>(
    board: &Bound<'py, PyAny>,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
    metric: Option<&str>,
    order: Option<&str>,
    notation: Option<&str>,
    from_goal: bool,
) -> PyResult<Option<Text<'py>>> {
    let puzzle = Puzzle::new(goal, blank)?;
    let start = puzzle.parse_board(board)?;
    let notation = puzzle.parse_notation(notation)?;
    if parse_metric(metric)? == Metric::Multi {
        if order.is_some() || from_goal {
            return Err(value_error("metric=\"multi\" supports neither order nor from_goal"));
        }
        let solution = multi::Solver::new(puzzle.goal).solve(start);
        let text = solution.map(|solution| notation.display_slides(start, solution.slides()));
        return Ok(text.map(|text| PyString::new(board.py(), &text.to_string())));
    }
    let order = parse_order(order)?;
    let solution = if from_goal {
        puzzle.create_solver().with_order(order).solve_from_goal(start)
    } else {
        cache::with_cache(puzzle.goal, order, |cache| cache.solve(start))
    };
    solution.map(|solution| format_solution(board.py(), notation, start, solution)).transpose()
}

/// Return a list of every shortest solution, or None if the board is unsolvable.
///
/// The arguments are those of solve(), except metric. The result of solve() is the
/// first in the list.
#[pyfunction]
#[pyo3(signature = (board, *, goal=None, blank=None, order=None, notation=None, from_goal=false))]
pub fn solutions<'py>(
    board: &Bound<'py, PyAny>,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
    order: Option<&str>,
    notation: Option<&str>,
    from_goal: bool,
) -> PyResult<Option<Vec<Text<'py>>>> {
    let puzzle = Puzzle::new(goal, blank)?;
    let start = puzzle.parse_board(board)?;
    let solver = puzzle.create_solver().with_order(parse_order(order)?);
    let notation = puzzle.parse_notation(notation)?;
    if !solver.is_solvable(start) {
        return Ok(None);
    }
    let format = |solution| format_solution(board.py(), notation, start, solution);
    let texts: PyResult<_> = if from_goal {
        solver.solutions_from_goal(start).map(format).collect()
    } else {
        solver.solutions(start).map(format).collect()
    };
    texts.map(Some)
}

/// Return the length of a shortest solution, or None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, *, goal=None, blank=None, metric=None))]
pub fn distance<'py>(
    board: &Bound<'py, PyAny>,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
    metric: Option<&str>,
) -> PyResult<Option<usize>> {
    let puzzle = Puzzle::new(goal, blank)?;
    let start = puzzle.parse_board(board)?;
    Ok(match parse_metric(metric)? {
        Metric::Single => {
            cache::with_cache(puzzle.goal, Order::UDLR, |cache| cache.distance(start))
        }
        metric => metric.distance(start, puzzle.goal),
    })
}

/// Return a list of the moves that start a shortest solution, or None if there is none.
///
/// The list is empty if the board is solved. The options are those of solve(), and in
/// the notation "states" a move is the board that it leads to.
#[pyfunction]
#[pyo3(signature = (board, *, goal=None, blank=None, order=None, notation=None))]
pub fn hint<'py>(
    board: &Bound<'py, PyAny>,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
    order: Option<&str>,
    notation: Option<&str>,
) -> PyResult<Option<Vec<String>>> {
    let puzzle = Puzzle::new(goal, blank)?;
    let start = puzzle.parse_board(board)?;
    let solver = puzzle.create_solver().with_order(parse_order(order)?);
    let notation = puzzle.parse_notation(notation)?;
    let Some(best_moves) = solver.hint(start) else { return Ok(None) };
    let hints = notation.display_hints(start, best_moves, solver.order());
    Ok(Some(hints.map(|hint| hint.to_string()).collect()))
}

/// Return whether the board can reach the goal, as half of all boards can.
#[pyfunction]
#[pyo3(signature = (board, *, goal=None, blank=None))]
pub fn is_solvable<'py>(
    board: &Bound<'py, PyAny>,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
) -> PyResult<bool> {
    let puzzle = Puzzle::new(goal, blank)?;
    Ok(puzzle.create_solver().is_solvable(puzzle.parse_board(board)?))
}

#[inline(always)]
fn parse_order(order: Option<&str>) -> PyResult<Order> {
    order.map_or(Ok(Order::UDLR), str::parse).map_err(value_error)
}

#[inline(always)]
fn format_solution(
    py: Python<'_>,
    notation: Notation,
    start: Board,
    solution: Solution,
) -> PyResult<Text<'_>> {
    let mut buffer = [0; Notation::BUFFER_LEN];
    let len = notation.write(start, solution, &mut buffer);
    PyString::from_bytes(py, &buffer[..len])
}
