//! What each solver adds to a Rust program, and how soon and how fast that program answers.

use crate::cases::Case;
use crate::driver::{self, Check};
use crate::process::{Program, build, run_tool};
use crate::table;
use crate::timing::Effort;

/// A name, a driver, whether it needs a heap, how many boards a round has, and their check.
type Solver = (&'static str, &'static str, bool, usize, Check);

const SINGLE: Check = Case::accepts;
const MULTI: Check = Case::accepts_multi;

const SOLVERS: [Solver; 9] = [
    ("**`Board::solve`**", "with-eight", false, 100_000, SINGLE),
    ("**`small::solve`**", "with-small", false, 100_000, SINGLE),
    ("IDA\\* with the Manhattan distance", "with-ida", false, 5000, SINGLE),
    ("A\\* from the `pathfinding` crate", "with-astar", true, 1000, SINGLE),
    ("A search of all boards at start-up", "with-search", true, 100_000, SINGLE),
    ("slidy 0.7.0, its table embedded", "with-slidy-table", true, 50_000, SINGLE),
    ("Multi-tile: **`multi::solve`**", "with-multi", false, 100_000, MULTI),
    ("Multi-tile: slidy 0.7.0, its table embedded", "with-slidy-multi", true, 50_000, MULTI),
    ("No solver", "with-nothing", false, 0, |_, line| line.is_empty()),
];

pub fn run(effort: Effort) {
    let [fast, small] = [effort.profile(), "size"].map(build);
    let first_answers = effort.sample_interleaved(41, &SOLVERS, |&(_, driver, .., check)| {
        Some(driver::time(&Program::new(fast.join(driver)), 1, check).whole_process)
    });
    let [fast_solves, small_solves] = [&fast, &small].map(|directory| {
        effort.sample_interleaved(7, &SOLVERS, |&(_, driver, _, boards, check)| {
            let program = Program::new(directory.join(driver));
            (boards > 0)
                .then(|| driver::time(&program, effort.limit_case_count(boards), check).per_board)
        })
    });
    // Code and data, as `size` counts them. A file's length would hide some in its padding.
    let bytes = |driver| -> u64 {
        let report = run_tool(&[&"size", &small.join(driver)]);
        let columns = report.lines().last().unwrap_or_default().split_whitespace();
        columns.take(2).map(|bytes| bytes.parse::<u64>().expect("size prints numbers")).sum()
    };

    table::print_header(
        "Choosing a solver",
        &[
            "Solver",
            "Bytes added",
            "Heap",
            "Process, one board",
            "One solve",
            "One solve, built for size",
        ],
    );
    for (index, &(name, driver, needs_heap, ..)) in SOLVERS.iter().enumerate() {
        let cells = [
            table::format_integer(bytes(driver) - bytes("with-nothing")),
            if needs_heap { "yes" } else { "no" }.into(),
            table::format_milliseconds(&first_answers[index]),
            table::format_nanoseconds(&fast_solves[index]),
            table::format_nanoseconds(&small_solves[index]),
        ];
        table::print_row(name, cells);
    }
}
