//! Random boards.

use crate::puzzle::Puzzle;
use crate::{parse_metric, type_error, value_error};
use eight_tablebase::{Board, Metric, Scrambler, Scrambles};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyRange, PyRangeMethods, PyTuple};
use std::ops::RangeInclusive;

/// Return a random board, or a list of boards if `count` or `each` is given.
///
/// A board is a tuple of nine numbers with 0 for the blank. It is drawn uniformly from
/// the boards that qualify: by default, those that are solvable and not solved.
///
/// distance: a number of moves, an inclusive pair, or a range.
/// unsolvable: draw boards that cannot reach the goal.
/// distinct: never repeat a board.
/// each: draw `count` boards at each distance, in ascending order of distance.
/// at_most: with `distinct`, return all the boards if fewer than `count` qualify.
/// goal, blank, metric: as for solve().
/// seed: from 0 to 2**64 - 1. It gives the boards of `eight scramble --seed`.
#[pyfunction]
#[pyo3(signature = (count=None, *, distance=None, unsolvable=false, distinct=false, each=false, at_most=false, goal=None, blank=None, metric=None, seed=None))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keyword arguments")]
pub fn scramble<'py>(
    py: Python<'py>,
    count: Option<&Bound<PyAny>>,
    distance: Option<&Bound<PyAny>>,
    unsolvable: bool,
    distinct: bool,
    each: bool,
    at_most: bool,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
    metric: Option<&str>,
    seed: Option<&Bound<PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    if at_most && !distinct {
        return Err(value_error("at_most=True requires distinct=True"));
    }
    let puzzle = Puzzle::new(goal, blank)?;
    let request = Scrambles {
        goal: puzzle.goal,
        metric: parse_metric(metric)?,
        distances: distance.map(parse_distances).transpose()?,
        unsolvable,
        distinct,
        each,
        at_most,
        count: count.map_or(Ok(1), |count| extract_u64("count", count))?,
        seed: seed.map_or_else(|| generate_seed(py), |seed| extract_u64("seed", seed))?,
    };
    let returns_list = count.is_some() || each;
    // One unseeded board can be drawn without first listing every board at its distance.
    if let Some(distances) = &request.distances
        && !returns_list
        && !unsolvable
        && seed.is_none()
        && request.metric == Metric::Single
    {
        let scrambler =
            Scrambler::at(puzzle.create_solver(), distances.clone()).map_err(value_error)?;
        return Ok(puzzle.to_tuple(py, scrambler.draw(|| request.seed))?.into_any());
    }
    let list = collect_boards(request.boards().map_err(value_error)?, &puzzle.list_values(py)?)?;
    if returns_list { Ok(list.into_any()) } else { list.get_item(0) }
}

/// Asks the operating system on every call, so that forked workers do not draw the same boards.
fn generate_seed(py: Python) -> PyResult<u64> {
    let bytes = py.import("os")?.call_method1("urandom", (8,))?.extract()?;
    Ok(u64::from_le_bytes(bytes))
}

/// PyO3 panics if it cannot allocate a tuple, so Python creates each one and can raise MemoryError.
fn collect_boards<'py>(
    boards: impl Iterator<Item = Board>,
    values: &Bound<'py, PyList>,
) -> PyResult<Bound<'py, PyList>> {
    let py = values.py();
    let list = PyList::empty(py);
    let cells = values.get_slice(0, 9);
    let tuple_type = py.get_type::<PyTuple>();
    let arguments = PyTuple::new(py, [&cells])?;
    for board in boards {
        py.check_signals()?;
        for (cell, tile) in board.tiles().into_iter().enumerate() {
            cells.set_item(cell, values.get_item(tile.into())?)?;
        }
        list.append(tuple_type.call1(&arguments)?)?;
    }
    Ok(list)
}

fn parse_distances(value: &Bound<PyAny>) -> PyResult<RangeInclusive<usize>> {
    let order_error = || {
        value_error(format_args!(
            "distance must be an ascending pair or a non-empty range with step 1, not {value:?}"
        ))
    };
    let [min, max] = if let Ok(range) = value.cast::<PyRange>() {
        if range.step()? != 1 || range.is_empty()? {
            return Err(order_error());
        }
        [range.get_item(0)?, range.get_item(-1)?]
    } else if value.hasattr("__len__")? {
        let expected = "distance must be a number, a pair of numbers or a range";
        value.extract().map_err(|_| type_error(expected, value))?
    } else {
        [value.clone(), value.clone()]
    };
    let distances = extract_distance(&min)?..=extract_distance(&max)?;
    if distances.is_empty() {
        return Err(order_error());
    }
    Ok(distances)
}

fn extract_distance(value: &Bound<PyAny>) -> PyResult<usize> {
    Ok(usize::try_from(extract_u64("distance", value)?).unwrap_or(usize::MAX))
}

fn extract_u64(parameter: &str, value: &Bound<PyAny>) -> PyResult<u64> {
    if !value.hasattr("__index__")? {
        return Err(type_error(&format!("{parameter} must be an integer"), value));
    }
    value.extract().map_err(|_| {
        value_error(format_args!("{parameter} must be from 0 to 2**64 - 1, not {value}"))
    })
}
