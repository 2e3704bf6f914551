//! The calls that cover every solvable board at once.

use crate::cases::search;
use crate::process::{self, Program};
use crate::timing::Effort;
use crate::{driver, table};
use eight_tablebase::{Audit, Board, Heuristic};
use std::path::Path;
use std::time::Instant;

/// The heuristic's value for every board, which is `len` in Python.
const H: usize = 9;

/// A name, a function that returns the seconds and two totals, and the expected totals.
type Call<'a> = (&'static str, &'a dyn Fn() -> (f64, Vec<usize>), [usize; 2]);

pub fn run(effort: Effort) {
    let boards = &search().boards;
    let distances = boards.iter().filter_map(|&board| search().distance(board));
    let audited = [boards.len(), distances.clone().filter(|&distance| distance < H).count()];
    let best_moves = boards.iter().map(|&board| search().parents(board, "udlr").len()).sum();
    let mut boards_by_depth = [0; 32];
    for distance in distances.clone() {
        boards_by_depth[distance] += 1;
    }
    let start_counts = boards_by_depth[1..].iter().map(|&count: &usize| count.min(100));
    let depth_totals = [start_counts.len(), start_counts.sum()];

    let python = process::prepare_python("embed/python/timing.py");
    let calls: [Call; 5] = [
        ("Rust: `Audit`", &audit, audited),
        ("Python: `audit`", &|| time_python(&python, "audit"), audited),
        ("Rust: `Audit::tabulate_by_depth`, with h = 0", &tabulate_by_depth, depth_totals),
        (
            "Python: `audit` with `by_depth=True`",
            &|| time_python(&python, "by_depth"),
            depth_totals,
        ),
        ("Python: `table`", &|| time_python(&python, "table"), [distances.sum(), best_moves]),
    ];
    let times = effort.sample_interleaved(9, &calls, |(name, call, expected)| {
        let (seconds, totals) = call();
        assert_eq!(totals, expected, "a wrong answer from {name}");
        Some(seconds)
    });
    table::print_header("The whole puzzle", &["Call", "Time"]);
    for ((name, ..), time) in calls.iter().zip(&times) {
        table::print_row(name, [table::format_milliseconds(time)]);
    }
}

fn audit() -> (f64, Vec<usize>) {
    let hardest = "8672543x1".parse().ok();
    let start = Instant::now();
    let mut audit = Audit::new(Board::STANDARD, hardest).expect("the board is solvable");
    Board::all().try_for_each(|board| audit.record(board, H as f64)).expect("H is finite");
    let report = audit.report();
    (start.elapsed().as_secs_f64(), vec![report.boards, report.overestimates])
}

fn tabulate_by_depth() -> (f64, Vec<usize>) {
    let start = Instant::now();
    let mut audit = Audit::new(Board::STANDARD, None).expect("there is no start to reject");
    audit.record_heuristic(Heuristic::Zero);
    let rows = audit.tabulate_by_depth(|_| {}).expect("h = 0 is consistent").h;
    (start.elapsed().as_secs_f64(), vec![rows.len(), rows.iter().map(|row| row.starts).sum()])
}

fn time_python(script: &Program, call: &str) -> (f64, Vec<usize>) {
    let (_, output) = script.with([call]).run(Path::new("/dev/null"));
    let (seconds, totals) = driver::parse_output(&output);
    (seconds, totals.lines().map(|total| total.parse().expect("a total")).collect())
}
