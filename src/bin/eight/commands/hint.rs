//! `eight hint`: prints every move that starts a shortest solution.

use super::case_stream::CaseStream;
use super::setup;
use crate::args::solve::HintArgs;
use crate::engine::{Engine, EngineOptions};
use crate::failure::{ExitStatus, Failure};
use crate::input::ReadOptions;
use crate::output::lines::{LineCache, UNSOLVABLE};
use crate::output::{Layout, Printer, Style};
use eight_tablebase::{Board, Move, MoveSet, Notation, Order};

pub fn run(args: &HintArgs) -> Result<ExitStatus, Failure> {
    let order = args.order.value.unwrap_or_default();
    let is_json = args.json.is_enabled;
    let goal = setup::load_goal(&args.input.puzzle)?;
    let mut engine = Engine::new(EngineOptions { order, ..EngineOptions::new(goal) });
    let style = Style { notation: args.notation.value, blank: args.input.puzzle.blank };
    let mut printer = Printer::new(style, Layout::Plain.or_json(is_json), goal);
    let options =
        ReadOptions { keeps_ids: is_json, ..setup::build_read_options(&args.input, goal, None) };
    let mut line_cache = LineCache::default();

    let mut stream = CaseStream::new(setup::open_reader(&args.input, options)?);
    while let Some(batch) = stream.next_batch(&mut printer)? {
        let hints = engine.find_hints(batch);
        if is_json {
            for ((case, solution), hint) in engine.solve_cases(batch).zip(hints) {
                let moves = format_moves(case.board, hint.unwrap_or_default(), style, order);
                printer.print_record(case, solution, &[("hints", moves.into())]);
            }
        } else if matches!(style.notation, Notation::Numbers | Notation::States) {
            for (&board, hint) in batch.boards.iter().zip(hints) {
                printer.output.push(format_line(board, hint, style, order).as_bytes());
            }
        } else {
            // In the other notations, the line depends on the moves but not on the board.
            printer.output.push_lines(batch.boards.iter().zip(&hints), |(&board, &hint), line| {
                let key = compute_cache_key(hint);
                line_cache.copy_line(key, || format_line(board, hint, style, order), line)
            });
        }
    }
    Ok(stream.exit_status())
}

fn format_moves(board: Board, hint: MoveSet, style: Style, order: Order) -> Vec<String> {
    style.notation.display_hints(board, hint, order).map(|step| style.format(step)).collect()
}

fn format_line(board: Board, hint: Option<MoveSet>, style: Style, order: Order) -> String {
    match hint {
        Some(hint) => format_moves(board, hint, style, order).join(" ") + "\n",
        None => format!("{UNSOLVABLE}\n"),
    }
}

/// Returns a bit mask of the moves, or the next higher number for an unsolvable board.
#[inline(always)]
fn compute_cache_key(hint: Option<MoveSet>) -> usize {
    let Some(hint) = hint else { return 1 << Move::ALL.len() };
    let mut key = 0;
    for step in Move::ALL {
        if hint.contains(step) {
            key |= 1 << step as usize;
        }
    }
    key
}
