//! The workloads for the command line, each with its input and its output check.

use crate::cases::{self, Case};
use eight_bench::reference::Tiles;

#[derive(Clone, Copy)]
pub struct Job {
    pub name: &'static str,
    /// `ANSWERS` stands for a file of correct answers.
    pub args: &'static str,
    pub draw: fn(usize) -> Vec<Case>,
    pub count: usize,
    pub rounds: usize,
    /// The input's file name ends in this.
    pub extension: &'static str,
    pub header: &'static str,
    /// The text of a case, given its number.
    pub write: fn(usize, &Case) -> String,
    /// Whether the whole output is correct.
    pub check: fn(&[Case], &str) -> bool,
    pub comparison: Option<Comparison>,
}

/// What a job is compared with, on the same input.
#[derive(Clone, Copy)]
pub enum Comparison {
    Empty,
    Baseline,
    Join,
    Distance,
}

const PLAIN: Job = Job {
    name: "A million plain boards",
    args: "",
    draw: cases::boards,
    count: 1_000_000,
    rounds: 5,
    extension: "txt",
    header: "",
    write: |_, case| format_board(case.start, " "),
    check: check_solutions,
    comparison: None,
};

const CSV: Job = Job {
    name: "A million rows of CSV",
    extension: "csv",
    header: "id,board\n",
    write: |number, case| format!("{number},{}", format_board(case.start, "")),
    comparison: Some(Comparison::Join),
    ..PLAIN
};

pub const JOBS: [Job; 12] = [
    Job { name: "One board", count: 1, rounds: 501, comparison: Some(Comparison::Empty), ..PLAIN },
    Job { rounds: 15, comparison: Some(Comparison::Baseline), ..PLAIN },
    Job {
        name: "Ten million plain boards",
        count: 10_000_000,
        rounds: 3,
        comparison: Some(Comparison::Baseline),
        ..PLAIN
    },
    Job {
        name: "A million grids with labels",
        write: |number, case| {
            let line = format_board(case.start, " ");
            format!("Case {number}:\n{}\n{}\n{}\n", &line[..5], &line[6..11], &line[12..])
        },
        ..PLAIN
    },
    CSV,
    Job {
        name: "A million JSON lines",
        extension: "jsonl",
        header: "",
        write: |number, case| {
            format!(r#"{{"id": {number}, "board": "{}"}}"#, format_board(case.start, ""))
        },
        ..CSV
    },
    Job {
        name: "A million rows of CSV, with `--json`",
        args: "--json",
        check: check_objects,
        comparison: None,
        ..CSV
    },
    Job {
        name: "A million `--pairs`",
        args: "--pairs",
        draw: cases::pairs,
        write: |_, case| format_board(case.start, "") + " " + &format_board(case.goal, ""),
        ..PLAIN
    },
    Job {
        name: "A million boards, with `--metric multi`",
        args: "--metric multi",
        check: |cases, output| check_lines(cases, output, Case::accepts_multi),
        ..PLAIN
    },
    Job {
        name: "`check` of a million answers",
        args: "check --answers ANSWERS",
        check: |cases, output| {
            check_lines(cases, output, |case, line| {
                line.starts_with(&format!("optimal: {} move", case.moves.len()))
            })
        },
        ..PLAIN
    },
    Job {
        name: "`audit` of a table of every board",
        args: "audit --json",
        draw: |_| cases::every_board(),
        rounds: 31,
        header: "board,h\n",
        write: |_, case| format!("{},{}", format_board(case.start, ""), case.moves.len()),
        check: |cases, report| {
            let fields = [("boards", cases.len()), ("overestimates", 0), ("inconsistent_moves", 0)];
            fields.iter().all(|(name, value)| report.contains(&format!(r#""{name}":{value},"#)))
        },
        comparison: Some(Comparison::Distance),
        ..CSV
    },
    Job {
        name: "`audit --by-depth` of a table of every board, with h = 0",
        args: "audit --by-depth --json",
        draw: |_| cases::every_board(),
        header: "board,h\n",
        write: |_, case| format!("{},0", format_board(case.start, "")),
        check: |cases, report| {
            let last_row = r#"{"depth":31,"starts":2,"expands":["#;
            report.contains(last_row) && report.contains(&format!(",{}.0],", cases.len()))
        },
        comparison: None,
        ..CSV
    },
];

pub fn check_solutions(cases: &[Case], output: &str) -> bool {
    check_lines(cases, output, Case::accepts)
}

pub fn check_distances(cases: &[Case], output: &str) -> bool {
    check_lines(cases, output, Case::has_distance)
}

/// Whether there is one line for each case, and each is correct.
pub fn check_lines(cases: &[Case], output: &str, is_correct: impl Fn(&Case, &str) -> bool) -> bool {
    let mut lines = output.lines();
    cases.iter().all(|case| lines.next().is_some_and(|line| is_correct(case, line)))
        && lines.next().is_none()
}

fn check_objects(cases: &[Case], output: &str) -> bool {
    output.lines().eq((1..).zip(cases).map(|(id, Case { start, moves, .. })| {
        let (board, distance) = (format_board(*start, ""), moves.len());
        format!(r#"{{"id":"{id}","board":"{board}","distance":{distance},"moves":"{moves}"}}"#)
    }))
}

/// With `x` for the blank.
fn format_board(tiles: Tiles, separator: &str) -> String {
    let mut text = String::with_capacity(32);
    for tile in tiles {
        text.push(if tile == 0 { 'x' } else { char::from(b'0' + tile) });
        text.push_str(separator);
    }
    text.truncate(text.len() - separator.len());
    text
}
