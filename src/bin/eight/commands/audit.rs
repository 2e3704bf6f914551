//! `eight audit`: compares a heuristic's values with every true distance.

use super::error_log::ErrorLog;
use super::setup;
use crate::args::audit::AuditArgs;
use crate::batch::{Batch, Case};
use crate::failure::{ExitStatus, Failure};
use crate::input::{BatchEnd, CaseReader, ReadOptions, ValueColumn};
use crate::output::{OutputBuffer, json};
use eight_tablebase::text::Quote;
use eight_tablebase::{Audit, AuditError, Board, DepthRow, DepthTable, Progress, Report, Solver};
use serde::Serialize;
use std::io::{self, IsTerminal, Write};
use std::{error, fmt};

#[derive(Serialize)]
struct JsonReport<'a> {
    #[serde(flatten)]
    report: &'a Report,
    by_depth: Option<&'a [DepthRow]>,
}

pub fn run(args: &AuditArgs) -> Result<ExitStatus, Failure> {
    let goal = setup::load_goal(&args.puzzle)?.unwrap_or(Board::STANDARD);
    let mut audit = Audit::new(goal, args.start).map_err(Failure::other)?;
    if let Some(heuristic) = args.heuristic {
        audit.record_heuristic(heuristic);
    } else if record_table(args, goal, &mut audit)? == ExitStatus::Error {
        return Ok(ExitStatus::Error);
    }
    let report = audit.report();
    let depth_table = if args.by_depth { tabulate_by_depth(&audit) } else { None };

    let mut output = OutputBuffer::stdout();
    if args.json.is_enabled {
        let by_depth = depth_table.as_ref().map(|table| table.h.as_slice());
        json::write_line(&JsonReport { report: &report, by_depth }, &mut output);
    } else {
        writeln!(output, "{report}");
        if let Some(table) = depth_table {
            writeln!(output, "\n{table}");
        }
    }
    output.flush()?;
    Ok(if report.passes { ExitStatus::Success } else { ExitStatus::Rejected })
}

/// Records every row of the input, and prints an error for each invalid one.
fn record_table(args: &AuditArgs, goal: Board, audit: &mut Audit) -> Result<ExitStatus, Failure> {
    if args.table.file.is_none() && io::stdin().is_terminal() {
        return Err(Failure::other(AuditInputError::NoInput));
    }
    let options = ReadOptions {
        value_column: ValueColumn::Named(args.value_column.clone()),
        ..setup::build_table_options(&args.table, &args.puzzle, Some(goal))
    };
    let solver = Solver::new(goal);
    let mut reader = CaseReader::new(setup::open_source(&args.table)?, options);
    let mut errors = ErrorLog::new(reader.source_name());
    let mut batch = Batch::default();
    loop {
        let batch_end = reader.read_batch(&mut batch)?;
        for case in batch.cases() {
            if let Err(error) = record_case(case, &solver, audit) {
                errors.report(case.line_number, error);
            }
        }
        match batch_end {
            BatchEnd::Full | BatchEnd::InputPending => {}
            BatchEnd::Error(error) => errors.report(error.line_number, error.kind),
            BatchEnd::EndOfInput => break,
        }
    }
    errors.print_summary();
    Ok(errors.exit_status())
}

fn record_case(case: Case, solver: &Solver, audit: &mut Audit) -> Result<(), AuditInputError> {
    if let Some(row_goal) = case.goal
        && row_goal != solver.goal()
    {
        return Err(AuditInputError::GoalMismatch { row_goal, audit_goal: solver.goal() });
    }
    let text = case.value.unwrap_or_default().trim_ascii();
    match str::from_utf8(text).ok().and_then(|text| text.parse().ok()) {
        Some(h) => audit.record(case.board, h).map_err(AuditInputError::InvalidValue),
        None if solver.is_solvable(case.board) => {
            Err(AuditInputError::NotANumber { text: Quote::new(text) })
        }
        // An export leaves the values of unsolvable boards empty.
        None => Ok(()),
    }
}

/// Draws a progress bar on stderr if that is a terminal, and erases it afterwards.
fn tabulate_by_depth(audit: &Audit) -> Option<DepthTable> {
    if !io::stderr().is_terminal() {
        return audit.tabulate_by_depth(|_| {});
    }
    let table = audit.tabulate_by_depth(|progress| overwrite_line(&progress.to_string()));
    overwrite_line(&" ".repeat(Progress::WIDTH));
    table
}

fn overwrite_line(text: &str) {
    // A failure to draw the bar must not discard the result.
    _ = io::stderr().write_all(format!("\r{text}\r").as_bytes());
}

#[derive(Debug)]
enum AuditInputError {
    /// Stdin is a terminal, and no option supplies the values.
    NoInput,
    GoalMismatch {
        row_goal: Board,
        audit_goal: Board,
    },
    NotANumber {
        text: Quote,
    },
    InvalidValue(AuditError),
}

impl fmt::Display for AuditInputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AuditInputError::NoInput => f.write_str(
                "audit needs a heuristic: pass --heuristic NAME, such as manhattan, or a table \
                 with the columns board and h through --file or a pipe",
            ),
            AuditInputError::GoalMismatch { row_goal, audit_goal } => write!(
                f,
                "the row's goal {row_goal} differs from the audit's goal {audit_goal}; \
                 pass --goal {row_goal}"
            ),
            AuditInputError::NotANumber { text } => {
                write!(f, "{text} is not a number such as 4 or 2.5")
            }
            AuditInputError::InvalidValue(error) => error.fmt(f),
        }
    }
}

impl error::Error for AuditInputError {}
