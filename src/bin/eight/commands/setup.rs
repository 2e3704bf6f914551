//! Converts shared options into the goal, the engine and the input of a command.

use crate::args::judge::Judge;
use crate::args::render_short_help;
use crate::args::shared::{InputArgs, PuzzleArgs, SolutionArgs, TableArgs};
use crate::engine::{Engine, EngineOptions};
use crate::failure::Failure;
use crate::input::{self, CaseReader, ReadError, ReadOptions, Source};
use crate::terminal::{self, Prompt};
use eight_tablebase::{Board, Metric};
use std::io::{self, IsTerminal};
use std::path::Path;

/// Returns the goal of `--goal` or `--goal-file`, if either is given.
pub fn load_goal(puzzle: &PuzzleArgs) -> Result<Option<Board>, ReadError> {
    match &puzzle.goal_file {
        Some(path) => input::read_goal_file(path, puzzle.hash_is_blank()).map(Some),
        None => Ok(puzzle.goal),
    }
}

/// Fails if `metric` is the multi-tile metric, which `option` does not support.
pub fn require_single_metric(metric: Metric, option: &'static str) -> Result<(), Failure> {
    match metric {
        Metric::Single => Ok(()),
        Metric::Multi => {
            Err(Failure::ConflictingOptions { option: "--metric multi", other: option })
        }
    }
}

/// Creates the engine of a command that takes `--order` and `--from-goal`.
pub fn build_engine(
    goal: Option<Board>,
    metric: Metric,
    solution: &SolutionArgs,
    judge: Option<Judge>,
) -> Result<Engine, Failure> {
    if solution.order.value.is_some() {
        require_single_metric(metric, "--order")?;
    }
    if solution.from_goal {
        require_single_metric(metric, "--from-goal")?;
    }
    let order = solution.order.value.or(judge.and_then(Judge::required_order));
    Ok(Engine::new(EngineOptions {
        metric,
        order: order.unwrap_or_default(),
        from_goal: solution.from_goal,
        ..EngineOptions::new(goal)
    }))
}

/// The read options of a command that takes only a table. `goal` is the result of [`load_goal`].
pub fn build_table_options(
    table: &TableArgs,
    puzzle: &PuzzleArgs,
    goal: Option<Board>,
) -> ReadOptions {
    let has_header = if table.header {
        Some(true)
    } else if table.no_header {
        Some(false)
    } else {
        None
    };
    ReadOptions {
        hash_is_blank: puzzle.hash_is_blank(),
        has_header,
        board_column: table.board_column.clone(),
        goal,
        ..ReadOptions::default()
    }
}

/// The read options of a command that takes any input. `goal` is the result of [`load_goal`].
pub fn build_read_options(
    input: &InputArgs,
    goal: Option<Board>,
    judge: Option<Judge>,
) -> ReadOptions {
    ReadOptions {
        pairs: input.pairs || judge.is_some_and(Judge::has_pairs),
        has_judge_count: judge.is_some_and(Judge::has_case_count),
        goal_column: input.goal_column.clone(),
        ..build_table_options(&input.table, &input.puzzle, goal)
    }
}

/// Opens `--file`, or stdin.
pub fn open_source(table: &TableArgs) -> Result<Source, ReadError> {
    Source::open(table.file.as_deref().unwrap_or(Path::new("-")))
}

/// Opens the board arguments, `--file`, an interactive prompt or stdin, whichever applies first.
pub fn open_reader(input: &InputArgs, options: ReadOptions) -> Result<CaseReader, ReadError> {
    let source = match input.boards.as_slice() {
        // A single multi-line argument is a whole document, which may have a header or a count.
        [text] if text.as_encoded_bytes().contains(&b'\n') => Source::from_text("arguments", text),
        [_, ..] => return Ok(CaseReader::from_arguments(&input.boards, options)),
        [] if input.table.file.is_none()
            && io::stdin().is_terminal()
            && terminal::try_claim_stdin() =>
        {
            Source::from_reader("stdin", Prompt::start(render_short_help()))
        }
        [] => open_source(&input.table)?,
    };
    Ok(CaseReader::new(source, options))
}
