//! One step of a reinforcement-learning environment in Python: a move on each of many boards.

use crate::cases::Case;
use crate::timing::Effort;
use crate::{driver, process, table};
use eight_bench::reference::slide;

/// Each row's label, and its job in embed/python/timing.py.
const ROWS: [(&str, &str); 3] = [
    ("Python: `apply_moves`", "apply_moves"),
    ("Python: a sorted index into `table().successors`", "apply_by_index"),
    ("Python: `apply` in a loop", "apply"),
];

pub fn run(effort: Effort) {
    let python = process::prepare_python("embed/python/timing.py");
    let board_count = effort.limit_case_count(100_000);
    let times = effort.sample_interleaved(9, &ROWS, |(_, job)| {
        let seconds = driver::time(&python.with([job]), board_count, is_next_board);
        Some(seconds.per_board * board_count as f64)
    });
    table::print_header("One move on each of 100,000 boards", &["Call", "Time"]);
    for ((label, _), time) in ROWS.iter().zip(&times) {
        table::print_row(label, [table::format_milliseconds(time)]);
    }
}

/// The driver derives each board's move from the tile in its first cell.
fn is_next_board(case: &Case, line: &str) -> bool {
    let letter = ['u', 'd', 'l', 'r'][usize::from(case.start[0] % 4)];
    let expected = slide(case.start, letter).unwrap_or(case.start);
    line.as_bytes() == expected.map(|tile| b'0' + tile)
}
