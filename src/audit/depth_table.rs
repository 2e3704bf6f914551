//! A*'s expansions and effective branching factor by solution depth.

use crate::audit::expansions::{CostLimits, MAX_STARTS, MultiSourceSearch};
use crate::audit::tables::tabulate_heuristic;
use crate::heuristic::Heuristic;
use crate::puzzle::board::Board;
use crate::scramble::request::Scrambles;
use crate::solver::Solver;
use alloc::{format, string::String, vec, vec::Vec};
use core::fmt;

const SAMPLE_SIZE: usize = 100;
const SAMPLE_SEED: u64 = 0;
const _: () = assert!(SAMPLE_SIZE <= MAX_STARTS);

/// The result of [`Audit::tabulate_by_depth`](crate::Audit::tabulate_by_depth). It displays as a
/// text table.
///
/// Each field has one row per depth, from 1 to the goal's maximum. The starts of a depth are all
/// of its boards, or a sample of 100 if it has more: those that
/// `eight scramble --each --distinct --at-most -n 100 --seed 0` prints for the same goal.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DepthTable {
    /// The rows of the audited heuristic.
    pub h: Vec<DepthRow>,
    /// The rows of [`Heuristic::Misplaced`], for the same starts.
    pub misplaced: Vec<DepthRow>,
    /// The rows of [`Heuristic::Manhattan`], for the same starts.
    pub manhattan: Vec<DepthRow>,
}

/// The search cost of A* with one heuristic, for the starts of one depth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
#[non_exhaustive]
pub struct DepthRow {
    /// The distance from each start to the goal.
    pub depth: usize,
    /// The number of starts.
    pub starts: usize,
    /// The means over the starts of the two bounds of [`Report::expands`](crate::Report::expands).
    pub expands: [f64; 2],
    /// For each mean N, the b for which N + 1 = 1 + b + … + b^depth.
    pub branching_factor: [f64; 2],
}

/// How much of a [`DepthTable`] has been computed. It displays as a progress bar of
/// [`Progress::WIDTH`] characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The number of completed depths.
    pub completed: usize,
    /// The number of depths in the table.
    pub total: usize,
}

impl Progress {
    /// The length of the displayed text.
    pub const WIDTH: usize = Progress::BAR_WIDTH + "[] depth 00/00".len();

    const BAR_WIDTH: usize = 30;
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Progress { completed, total } = *self;
        let width = Progress::BAR_WIDTH;
        let bar = "#".repeat(width * completed.min(total) / total.max(1));
        write!(f, "[{bar:width$}] depth {completed:2}/{total:2}")
    }
}

impl DepthTable {
    /// `values` is a consistent heuristic, indexed by slot.
    pub(super) fn compute(
        goal: Board,
        values: &[f64],
        mut on_progress: impl FnMut(Progress),
    ) -> DepthTable {
        let misplaced = tabulate_heuristic(Heuristic::Misplaced, goal);
        let manhattan = tabulate_heuristic(Heuristic::Manhattan, goal);
        let limits = [values, &misplaced, &manhattan].map(|h| CostLimits::for_both_bounds(h, goal));
        let samples = sample_starts(goal);
        let mut search = MultiSourceSearch::new(goal);
        let mut table = DepthTable::default();
        for (depth, starts) in (1..).zip(&samples) {
            on_progress(Progress { completed: depth - 1, total: samples.len() });
            let sums = search.sum_bounds(starts, depth, &limits);
            let [h, misplaced, manhattan] = sums.map(|sum| DepthRow::new(depth, starts.len(), sum));
            table.h.push(h);
            table.misplaced.push(misplaced);
            table.manhattan.push(manhattan);
        }
        table
    }
}

impl DepthRow {
    fn new(depth: usize, start_count: usize, bound_sums: [u32; 2]) -> DepthRow {
        let expands = bound_sums.map(|sum| f64::from(sum) / start_count as f64);
        let branching_factor = expands.map(|mean| find_branching_factor(mean, depth));
        DepthRow { depth, starts: start_count, expands, branching_factor }
    }
}

/// Returns the starts of each depth, beginning with depth 1.
fn sample_starts(goal: Board) -> Vec<Vec<Board>> {
    let request = Scrambles {
        goal,
        each: true,
        distinct: true,
        at_most: true,
        count: SAMPLE_SIZE as u64,
        seed: SAMPLE_SEED,
        ..Scrambles::ONE
    };
    let solver = Solver::new(goal);
    let mut samples = vec![Vec::new(); solver.census().len() - 1];
    // With `at_most` and no range of distances, the request cannot fail.
    for board in request.boards().into_iter().flatten() {
        if let Some(depth) = solver.distance(board) {
            samples[depth - 1].push(board);
        }
    }
    samples
}

/// Solves `node_count` = b + b² + … + b^`depth` for b, by bisection.
fn find_branching_factor(node_count: f64, depth: usize) -> f64 {
    let mut low = 0.0;
    let mut high = node_count + 1.0;
    // This reduces the widest interval, below 2^18, to less than the precision of an `f64`.
    for _ in 0..80 {
        let middle = f64::midpoint(low, high);
        let tree_size = (0..depth).fold(0.0, |size, _| (size + 1.0) * middle);
        if tree_size <= node_count {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

/// A heading, and then one cell per depth.
type Column = Vec<String>;

fn format_column(heading: &str, rows: &[DepthRow], format: fn(&DepthRow) -> String) -> Column {
    let mut column = vec![String::from(heading)];
    column.extend(rows.iter().map(format));
    column
}

fn format_expansions(row: &DepthRow) -> String {
    format!("{:.1}-{:.1}", row.expands[0], row.expands[1])
}

fn format_branching_factors(row: &DepthRow) -> String {
    format!("{:.2}-{:.2}", row.branching_factor[0], row.branching_factor[1])
}

impl fmt::Display for DepthTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = [
            format_column("depth", &self.h, |row| format!("{}", row.depth)),
            format_column("starts", &self.h, |row| format!("{}", row.starts)),
            format_column("h", &self.h, format_expansions),
            format_column("misplaced", &self.misplaced, format_expansions),
            format_column("manhattan", &self.manhattan, format_expansions),
            format_column("h", &self.h, format_branching_factors),
            format_column("misplaced", &self.misplaced, format_branching_factors),
            format_column("manhattan", &self.manhattan, format_branching_factors),
        ];
        let mut widths =
            columns.each_ref().map(|column| column.iter().map(String::len).max().unwrap_or(0));
        for width in &mut widths[1..] {
            *width += 2;
        }
        let expansions_end: usize = widths[..5].iter().sum();
        let branching_width: usize = widths[5..].iter().sum();
        write!(f, "{:>expansions_end$}", "Mean boards expanded (lower-upper bound)")?;
        write!(f, "{:>branching_width$}", "Effective branching factor")?;
        for index in 0..=self.h.len() {
            writeln!(f)?;
            for (column, width) in columns.iter().zip(widths) {
                write!(f, "{:>width$}", column.get(index).map_or("", String::as_str))?;
            }
        }
        Ok(())
    }
}
