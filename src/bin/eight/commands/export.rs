//! `eight export`: every board with its solution, for offline lookups.

use super::setup;
use crate::args::export::{ExportArgs, ExportFormat};
use crate::batch::MAX_BATCH_LEN;
use crate::engine::Engine;
use crate::failure::{ExitStatus, Failure};
use crate::output::export::{
    CsvWriter, DirectionTableWriter, JsonLinesWriter, Row, RowWriter, SqlWriter,
};
use crate::output::{Destination, OutputBuffer, Style, WriteError};
use crate::terminal;
use eight_tablebase::{Board, Metric};
use std::path::PathBuf;
use std::{error::Error, fmt, io};

/// A spreadsheet evaluates a cell that starts with one of these characters as a formula.
const FORMULA_PREFIXES: [char; 4] = ['=', '+', '-', '@'];

pub fn run(args: &ExportArgs) -> Result<ExitStatus, Failure> {
    validate_options(args)?;
    let goal = setup::load_goal(&args.puzzle)?;
    let engine = setup::build_engine(goal, Metric::Single, &args.solution, None)?;

    let path = args.output.as_deref().filter(|path| path.as_os_str() != "-");
    let to_failure = |source: io::Error| match path {
        Some(path) => Failure::other(ExportError::Write { path: path.into(), source }),
        None => Failure::Write(WriteError { source }),
    };
    let destination = match path {
        Some(path) => Destination::open(path).map_err(to_failure)?,
        None => Destination::Stdout,
    };
    let is_text =
        matches!(args.format, ExportFormat::Csv | ExportFormat::Jsonl | ExportFormat::Sql);
    if !is_text && destination.is_terminal() {
        return Err(Failure::other(ExportError::BinaryToTerminal));
    }
    if let Some(goal_file) = &args.puzzle.goal_file
        && destination.replaces(goal_file)
    {
        return Err(Failure::other(ExportError::ReplacesGoalFile { path: goal_file.clone() }));
    }

    let output = OutputBuffer::new(destination.create_writer().map_err(to_failure)?);
    write_export(args, engine, output).map_err(|error| to_failure(error.source))?;
    destination.commit().map_err(to_failure)?;
    Ok(ExitStatus::Success)
}

fn validate_options(args: &ExportArgs) -> Result<(), Failure> {
    // The table stores only first moves, and following them gives the forward tie-break.
    if args.format == ExportFormat::Table && args.solution.from_goal {
        return Err(Failure::ConflictingOptions { option: "--from-goal", other: "--format table" });
    }
    if args.format == ExportFormat::Csv
        && let Some(blank) = args.puzzle.blank
        && FORMULA_PREFIXES.contains(&blank)
    {
        return Err(Failure::other(ExportError::FormulaBlank { blank }));
    }
    Ok(())
}

fn write_export(args: &ExportArgs, engine: Engine, output: OutputBuffer) -> Result<(), WriteError> {
    let style = Style { notation: args.solution.notation.value, blank: args.puzzle.blank };
    let options = engine.options();
    let writer: &mut dyn RowWriter = match args.format {
        ExportFormat::Csv => &mut CsvWriter { style },
        ExportFormat::Jsonl => &mut JsonLinesWriter { style },
        ExportFormat::Sql => &mut SqlWriter { style },
        ExportFormat::Table => &mut DirectionTableWriter::new(options.goal),
        #[cfg(feature = "bincode")]
        ExportFormat::Bincode => &mut crate::output::export::BincodeWriter { options },
    };
    write_rows(writer, engine, output)
}

fn write_rows(
    writer: &mut dyn RowWriter,
    mut engine: Engine,
    mut output: OutputBuffer,
) -> Result<(), WriteError> {
    writer.write_header(&mut output);
    for first_rank in (0..Board::COUNT).step_by(MAX_BATCH_LEN) {
        output.flush_if_full()?;
        if output.is_closed() {
            return Ok(());
        }
        let boards: Vec<_> =
            (first_rank..).map_while(Board::from_rank).take(MAX_BATCH_LEN).collect();
        let solutions = engine.solve_single(&boards, &[]).to_vec();
        for ((rank, board), solution) in (first_rank..).zip(boards).zip(solutions) {
            let solution_count = engine.count_solutions(board);
            writer.write_row(&Row { rank, board, solution, solution_count }, &mut output);
        }
    }
    writer.write_footer(&mut output);
    output.flush()
}

#[derive(Debug)]
enum ExportError {
    FormulaBlank { blank: char },
    BinaryToTerminal,
    ReplacesGoalFile { path: PathBuf },
    Write { path: PathBuf, source: io::Error },
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ExportError::FormulaBlank { blank } => write!(
                f,
                "--blank {blank} cannot be used with --format csv: a spreadsheet evaluates a cell \
                 that starts with {blank} as a formula; pass another --blank or --format"
            ),
            ExportError::BinaryToTerminal => f.write_str(
                "cannot write a binary format to a terminal; pass --output with a file, such as eight.bin",
            ),
            ExportError::ReplacesGoalFile { path } => write!(
                f,
                "--output would replace the goal file {}; pass another path",
                terminal::escape(&path.to_string_lossy())
            ),
            ExportError::Write { path, source } => {
                write!(f, "cannot write {}: {source}", terminal::escape(&path.to_string_lossy()))
            }
        }
    }
}

impl Error for ExportError {}
