//! `eight show`: draws each step of a solution.

use super::case_stream::CaseStream;
use super::setup;
use crate::args::show::ShowArgs;
use crate::failure::{ExitStatus, Failure};
use crate::output::diagram::{self, Frame};
use crate::output::grid::GridRenderer;
use crate::output::{Layout, OutputBuffer, Printer, Style, svg};
use crate::terminal;
use anstream::{AutoStream, ColorChoice};
use eight_tablebase::{Board, Solver};
use std::io;

pub fn run(args: &ShowArgs) -> Result<ExitStatus, Failure> {
    let goal = setup::load_goal(&args.input.puzzle)?;
    let mut engine = setup::build_engine(goal, args.metric.value, &args.solution, None)?;
    let default_goal = engine.options().goal;
    let style = Style { notation: args.solution.notation.value, blank: args.input.puzzle.blank };
    let layout = if args.svg { Layout::Plain } else { Layout::Separated };
    let mut printer = Printer::new(style, layout, goal);
    let has_color = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    // anstream scans every byte for escape sequences, so it is used only when there are some.
    if has_color {
        printer.output = OutputBuffer::new(anstream::stdout());
    }
    let grid = GridRenderer { width: terminal::get_width(), has_color, blank: style.blank };
    let options = setup::build_read_options(&args.input, goal, None);

    let mut stream = CaseStream::new(setup::open_reader(&args.input, options)?);
    while let Some(batch) = stream.next_batch(&mut printer)? {
        for (case, solution) in engine.solve_cases(batch) {
            printer.begin_case(solution);
            let frames = if args.no_solution {
                vec![Frame::new(case.board, "")]
            } else {
                diagram::build_frames(case.board, solution, style.notation)
            };
            if args.svg {
                svg::draw_frames(case.board, &frames, style, &mut printer.output);
                continue;
            }
            grid.draw_frames(&frames, &mut printer.output);
            if solution.is_none() && !args.no_solution {
                let goal = case.goal.unwrap_or(default_goal);
                explain_unsolvable(case.board, goal, &mut printer.output);
            }
        }
    }
    Ok(stream.exit_status())
}

fn explain_unsolvable(board: Board, goal: Board, output: &mut OutputBuffer) {
    writeln!(
        output,
        "Inversions (pairs of tiles out of order): {} in this board, {} in the goal.",
        board.inversions(),
        goal.inversions()
    );
    writeln!(output, "No move changes the parity of that count.");
    let reachable_goal =
        Board::GOALS.into_iter().find(|&(_, goal)| Solver::new(goal).is_solvable(board));
    if let Some((name, _)) = reachable_goal {
        writeln!(output, "This board can reach --goal {name}.");
    }
}
