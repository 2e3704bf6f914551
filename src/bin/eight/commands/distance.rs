//! `eight distance`: prints the length of each board's shortest solution.

use super::case_stream::CaseStream;
use super::setup;
use crate::args::solve::DistanceArgs;
use crate::engine::{Engine, EngineOptions};
use crate::failure::{ExitStatus, Failure};
use crate::input::ReadOptions;
use crate::output::{Layout, Printer, Style, lines};
use eight_tablebase::{Metric, Solution, multi};

pub fn run(args: &DistanceArgs) -> Result<ExitStatus, Failure> {
    let metric = args.metric.value;
    let is_json = args.json.is_enabled;
    let goal = setup::load_goal(&args.input.puzzle)?;
    let mut engine = Engine::new(EngineOptions { metric, ..EngineOptions::new(goal) });
    let style = Style { blank: args.input.puzzle.blank, ..Style::default() };
    let mut printer = Printer::new(style, Layout::Plain.or_json(is_json), goal);
    let options =
        ReadOptions { keeps_ids: is_json, ..setup::build_read_options(&args.input, goal, None) };

    let mut stream = CaseStream::new(setup::open_reader(&args.input, options)?);
    while let Some(batch) = stream.next_batch(&mut printer)? {
        if is_json {
            for (case, solution) in engine.solve_cases(batch) {
                printer.print_record(case, solution, &[]);
            }
        } else if metric == Metric::Single {
            let solutions = engine.solve_single(&batch.boards, &batch.goals);
            let distances = solutions.iter().map(|solution| solution.map(Solution::len));
            lines::write_distances(distances, &mut printer.output);
        } else {
            let solutions = engine.solve_multi(&batch.boards, &batch.goals);
            let distances = solutions.iter().map(|solution| solution.map(multi::Solution::len));
            lines::write_distances(distances, &mut printer.output);
        }
    }
    Ok(stream.exit_status())
}
