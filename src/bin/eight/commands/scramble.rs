//! `eight scramble`: prints random boards.

use super::setup;
use crate::args::judge::Judge;
use crate::args::scramble::ScrambleArgs;
use crate::batch::{Batch, Case, MAX_BATCH_LEN};
use crate::engine::{Engine, EngineOptions};
use crate::failure::{ExitStatus, Failure};
use crate::output::{Layout, OutputBuffer, Printer, Style, lines};
use eight_tablebase::{Board, Scrambles};
use std::hash::{BuildHasher, RandomState};

pub fn run(args: &ScrambleArgs) -> Result<ExitStatus, Failure> {
    let metric = args.metric.value;
    if let Some(judge) = args.judge {
        if args.pairs && !judge.has_pairs() {
            let other = "a --judge other than hdu3567";
            return Err(Failure::ConflictingOptions { option: "--pairs", other });
        }
        setup::require_single_metric(metric, "--judge")?;
    }
    let goal = setup::load_goal(&args.puzzle)?.unwrap_or(Board::STANDARD);
    let mut cases = sample_cases(args, goal)?;
    let mut engine = Engine::new(EngineOptions { metric, ..EngineOptions::new(Some(goal)) });
    let style = Style { blank: args.puzzle.blank, ..Style::default() };
    let mut printer = Printer::new(style, Layout::Plain.or_json(args.json.is_enabled), Some(goal));

    if args.judge.is_some_and(Judge::has_case_count) {
        writeln!(printer.output, "{}", args.count);
    }
    let mut batch = Batch::default();
    while !printer.output.is_closed() {
        batch.clear();
        for (board, own_goal) in cases.by_ref().take(MAX_BATCH_LEN) {
            batch.push(Case::new(board, own_goal));
        }
        if args.json.is_enabled {
            for (case, solution) in engine.solve_cases(&batch) {
                printer.print_record(case, solution, &[]);
            }
        } else {
            for case in batch.cases() {
                write_case(case, args.judge, style, &mut printer.output);
            }
        }
        if batch.boards.len() < MAX_BATCH_LEN {
            break;
        }
        printer.output.flush_if_full()?;
    }
    printer.output.flush()?;
    Ok(ExitStatus::Success)
}

/// Boards, each with its own goal under `--pairs`.
type SampledCases = Box<dyn Iterator<Item = (Board, Option<Board>)>>;

fn sample_cases(args: &ScrambleArgs, goal: Board) -> Result<SampledCases, Failure> {
    let scrambles = Scrambles {
        goal,
        metric: args.metric.value,
        distances: args.distance.clone(),
        unsolvable: args.unsolvable,
        distinct: args.distinct,
        each: args.each,
        at_most: args.at_most,
        count: args.count,
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
    };
    if args.pairs {
        let pairs = scrambles.pairs().map_err(Failure::other)?;
        Ok(Box::new(pairs.map(|(start, goal)| (start, Some(goal)))))
    } else {
        let boards = scrambles.boards().map_err(Failure::other)?;
        Ok(Box::new(boards.map(|board| (board, None))))
    }
}

#[inline]
fn write_case(case: Case, judge: Option<Judge>, style: Style, output: &mut OutputBuffer) {
    match (judge, case.goal) {
        (Some(Judge::Hdu3567), goal) => {
            let pair = format!("{}\n{}\n", case.board, goal.unwrap_or(Board::STANDARD));
            output.push(pair.to_uppercase().as_bytes());
        }
        (Some(Judge::Uva652), _) => {
            output.push(b"\n");
            lines::write_spaced_board(case.board, style, output);
        }
        (_, Some(goal)) => {
            writeln!(output, "{}", style.format(format_args!("{} {goal}", case.board)));
        }
        (_, None) => lines::write_spaced_board(case.board, style, output),
    }
}
