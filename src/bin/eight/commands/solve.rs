//! `eight solve`: prints a shortest solution of each board.

use super::case_stream::CaseStream;
use super::setup;
use crate::args::judge::Judge;
use crate::args::solve::SolveArgs;
use crate::batch::Batch;
use crate::engine::{AnySolution, Engine};
use crate::failure::{ExitStatus, Failure};
use crate::input::ReadOptions;
use crate::output::{Layout, Printer, Style, lines};
use eight_tablebase::{Metric, Notation};

pub fn run(args: &SolveArgs) -> Result<ExitStatus, Failure> {
    let metric = args.metric.value;
    if args.all {
        setup::require_single_metric(metric, "--all")?;
    }
    if args.judge.is_some() {
        setup::require_single_metric(metric, "--judge")?;
    }
    let goal = setup::load_goal(&args.input.puzzle)?;
    let mut engine = setup::build_engine(goal, metric, &args.solution, args.judge)?;
    let style = Style { notation: args.solution.notation.value, blank: args.input.puzzle.blank };
    let mut printer = Printer::new(style, select_layout(args), goal);
    let options = ReadOptions {
        keeps_ids: args.json.is_enabled,
        ..setup::build_read_options(&args.input, goal, args.judge)
    };

    let mut stream = CaseStream::new(setup::open_reader(&args.input, options)?);
    while let Some(batch) = stream.next_batch(&mut printer)? {
        if args.all {
            print_all_solutions(batch, &engine, &mut printer);
        } else {
            print_solutions(batch, &mut engine, &mut printer);
        }
    }
    Ok(stream.exit_status())
}

fn select_layout(args: &SolveArgs) -> Layout {
    let layout = match args.judge {
        Some(Judge::Hdu3567) => Layout::Numbered,
        Some(Judge::Uva652) => Layout::Separated,
        Some(Judge::Hdu1043 | Judge::Poj1077) => Layout::Plain,
        None if args.all => Layout::Separated,
        None => Layout::Plain,
    };
    layout.or_json(args.json.is_enabled)
}

fn print_solutions(batch: &Batch, engine: &mut Engine, printer: &mut Printer) {
    let notation = printer.style.notation;
    let is_plain = printer.layout == Layout::Plain;
    match engine.options().metric {
        // Only `states` contains the blank's character, which the bulk formatter cannot replace.
        Metric::Single if is_plain && notation != Notation::States => {
            let solutions = engine.solve_single(&batch.boards, &batch.goals);
            lines::write_solutions(notation, &batch.boards, solutions, &mut printer.output);
        }
        Metric::Multi if is_plain && notation == Notation::Blank => {
            let solutions = engine.solve_multi(&batch.boards, &batch.goals);
            lines::write_multi_solutions(solutions, &mut printer.output);
        }
        _ => {
            for (case, solution) in engine.solve_cases(batch) {
                printer.begin_case(solution);
                printer.print_solution(case, solution);
            }
        }
    }
}

fn print_all_solutions(batch: &Batch, engine: &Engine, printer: &mut Printer) {
    for case in batch.cases() {
        printer.begin_case(None);
        let solutions = engine.find_all_solutions(case);
        if solutions.is_empty() {
            printer.print_solution(case, None);
        }
        for solution in solutions {
            printer.print_solution(case, Some(AnySolution::Single(solution)));
        }
    }
}
