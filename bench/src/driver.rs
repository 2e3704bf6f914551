//! Drivers: programs that time a solver in-process, in any language.
//!
//! A driver reads boards of nine bytes from standard input. It prints the nanoseconds that
//! answering them all took, and then each answer on a line. Given `import`, a driver that has a
//! package to load prints only the nanoseconds that loading took.

use crate::cases::{self, Case};
use crate::jobs;
use crate::process::{Program, get_scratch_path};
use std::fs;

/// Whether a line is the correct answer.
pub type Check = fn(&Case, &str) -> bool;

pub struct Seconds {
    pub whole_process: f64,
    /// By the driver's own clock.
    pub per_board: f64,
}

/// Runs a driver on fresh boards.
pub fn time(driver: &Program, count: usize, is_correct: Check) -> Seconds {
    let (cases, input) = (cases::boards(count), get_scratch_path("boards"));
    let bytes: Vec<_> = cases.iter().flat_map(|case| case.start).collect();
    fs::write(&input, bytes).expect("the scratch directory is writable");
    let (whole_process, output) = driver.run(&input);
    let (seconds, answers) = parse_output(&output);
    assert!(jobs::check_lines(&cases, answers, is_correct), "a wrong answer from {driver:?}");
    Seconds { whole_process, per_board: seconds / count.max(1) as f64 }
}

/// The seconds by a driver's own clock, and its answers.
pub fn parse_output(output: &str) -> (f64, &str) {
    let (nanoseconds, answers) = output.split_once('\n').unwrap_or_default();
    (nanoseconds.parse::<f64>().expect("a time comes first") / 1e9, answers)
}
