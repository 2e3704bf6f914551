//! The distances of an array of boards.

use crate::array::CHUNK_LEN;
use crate::batch::{Batch, Chunks, InvalidRow};
use crate::{cache, parse_metric};
use eight_tablebase::{Board, Cache, Metric, Order, PairCache, Solution, multi};
use fearless_simd::{Level, dispatch};
use numpy::PyArrayDyn;
use pyo3::prelude::*;

/// Return an int32 numpy array of the boards' distances, with -1 for an unsolvable board.
///
/// array: integers of shape (..., 9) or (..., 3, 3), or anything that numpy.asarray
///     converts to that. The result has the leading shape. An invalid board raises a
///     ValueError that names its row, counting from 0.
/// goal: as for solve(), or an array with a goal for each board. The two leading
///     shapes are broadcast together.
/// blank, metric: as for solve(). With your own tile values, the array may have any dtype.
///
/// The GIL is released during the call.
#[pyfunction]
#[pyo3(signature = (array, *, goal=None, blank=None, metric=None))]
pub fn distances<'py>(
    array: &Bound<'py, PyAny>,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
    metric: Option<&str>,
) -> PyResult<Bound<'py, PyArrayDyn<i32>>> {
    let metric = parse_metric(metric)?;
    let batch = Batch::new(array, goal, blank)?;
    let shared_goal = batch.shared_goal;
    batch.run(&[], |chunks, output| match (metric, shared_goal) {
        (Metric::Single, Some(goal)) => {
            cache::with_cache(goal, Order::UDLR, |cache| solve_boards(chunks, cache, output))
        }
        (Metric::Single, None) => {
            cache::with_pair_cache(|cache| solve_pairs(chunks, cache, output))
        }
        (Metric::Multi, Some(goal)) => {
            cache::with_multi_cache(|cache| solve_multi_boards(chunks, cache, goal, output))
        }
        (Metric::Multi, None) => {
            cache::with_multi_cache(|cache| solve_multi_pairs(chunks, cache, output))
        }
    })
}

fn solve_boards(chunks: &Chunks, cache: &mut Cache, output: &mut [i32]) -> Result<(), InvalidRow> {
    let mut solutions = [None; CHUNK_LEN];
    chunks.for_each(output, |boards, _, distances| {
        dispatch!(Level::new(), _simd => {
            cache.solve_all(boards, &mut solutions);
            write_lengths(&solutions, distances);
        });
    })
}

fn solve_pairs(
    chunks: &Chunks,
    cache: &mut PairCache,
    output: &mut [i32],
) -> Result<(), InvalidRow> {
    let mut solutions = [None; CHUNK_LEN];
    chunks.for_each(output, |boards, goals, distances| {
        dispatch!(Level::new(), _simd => {
            cache.solve_all(boards, goals, &mut solutions);
            write_lengths(&solutions, distances);
        });
    })
}

fn solve_multi_boards(
    chunks: &Chunks,
    cache: &mut multi::Cache,
    goal: Board,
    output: &mut [i32],
) -> Result<(), InvalidRow> {
    let solver = multi::Solver::new(goal);
    let mut solutions = [None; CHUNK_LEN];
    chunks.for_each(output, |boards, _, distances| {
        dispatch!(Level::new(), _simd => cache.solve_all(&solver, boards, &mut solutions));
        for (distance, solution) in distances.iter_mut().zip(&solutions) {
            *distance = encode_distance(solution.map(multi::Solution::len));
        }
    })
}

fn solve_multi_pairs(
    chunks: &Chunks,
    cache: &mut multi::Cache,
    output: &mut [i32],
) -> Result<(), InvalidRow> {
    chunks.for_each(output, |boards, goals, distances| {
        for (distance, (&board, &goal)) in distances.iter_mut().zip(boards.iter().zip(goals)) {
            let solution = cache.solve(&multi::Solver::new(goal), board);
            *distance = encode_distance(solution.map(multi::Solution::len));
        }
    })
}

#[inline(always)]
fn write_lengths(solutions: &[Option<Solution>], distances: &mut [i32]) {
    for (distance, solution) in distances.iter_mut().zip(solutions) {
        *distance = encode_distance(solution.map(Solution::len));
    }
}

#[inline(always)]
fn encode_distance(distance: Option<usize>) -> i32 {
    distance.map_or(-1, |distance| distance as i32)
}
