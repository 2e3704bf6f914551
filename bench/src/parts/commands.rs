//! The command line, as a whole process, compared with other ways to do the same work.

use crate::cases::Case;
use crate::jobs::{self, Comparison, JOBS, Job};
use crate::process::{self, Program, build, get_project_path, run_tool};
use crate::timing::Effort;
use crate::{driver, table};
use std::path::{Path, PathBuf};

/// The programs to time instead of the defaults.
#[derive(clap::Args)]
pub struct Programs {
    /// Time this build of `eight` [default: the one in the archives]
    #[arg(long, value_name = "PROGRAM")]
    eight: Option<PathBuf>,
    /// Use this as the baseline. It answers plain boards on standard input
    #[arg(long, value_name = "PROGRAM")]
    against: Option<PathBuf>,
}

impl Programs {
    /// Returns the program of `--eight`, or else builds the one in the archives.
    pub fn get_eight(&self) -> Program {
        let build_shipped = || run_tool(&[&get_project_path("embed/dist/program")]).into();
        Program::new(self.eight.clone().unwrap_or_else(build_shipped))
    }
}

pub fn run(effort: Effort, programs: &Programs) {
    let bench_directory = build(effort.profile());
    let eight = programs.get_eight();
    let baseline =
        Program::new(programs.against.clone().unwrap_or(bench_directory.join("baseline")));
    let export = process::write("export.csv", &eight.with(["export"]).run("/dev/null".as_ref()).1);
    let join = process::prepare_python("bench/join.py");

    let columns = ["Work", "Time", "Memory", "Beside", "Its time", "Speed"];
    table::print_header("The command line", &columns);
    for job in JOBS {
        let cases = (job.draw)(effort.limit_case_count(job.count));
        let input = write_input(&job, &cases);
        let args = job.args.split_whitespace().map(|arg| match arg {
            "ANSWERS" => write_answers(&cases),
            _ => arg.into(),
        });
        let mut candidates = vec![Candidate::new("`eight`", eight.with(args), job.check)];
        candidates.extend(job.comparison.map(|comparison| match comparison {
            Comparison::Empty => {
                let empty = Program::new(bench_directory.join("empty"));
                Candidate::new("An empty Rust program", empty, |_, output| output == "\n")
            }
            Comparison::Baseline => {
                Candidate::new("The baseline", baseline.clone(), jobs::check_solutions)
            }
            Comparison::Join => Candidate {
                is_driver: true,
                ..Candidate::new("DuckDB", join.with([&input, &export]), jobs::check_solutions)
            },
            Comparison::Distance => {
                Candidate::new("`distance`", eight.with(["distance"]), jobs::check_distances)
            }
        }));

        let times =
            effort.sample_interleaved(job.rounds, &candidates, |it| Some(it.time(&input, &cases)));
        let memory =
            table::format_value(Some(candidates[0].program.measure_peak_memory(&input)), " MiB");
        let comparison_cells = candidates.get(1).map_or_else(Default::default, |comparison| {
            let speed = table::format_value(times[1].median_ratio(&times[0]), "x");
            [comparison.name.into(), table::format_milliseconds(&times[1]), speed]
        });
        table::print_row(
            job.name,
            [table::format_milliseconds(&times[0]), memory].into_iter().chain(comparison_cells),
        );
    }
}

fn write_input(job: &Job, cases: &[Case]) -> PathBuf {
    let mut text = job.header.to_owned();
    text.extend((1..).zip(cases).map(|(number, case)| (job.write)(number, case) + "\n"));
    process::write(&format!("cases.{}", job.extension), &text)
}

fn write_answers(cases: &[Case]) -> PathBuf {
    process::write("answers", &cases.iter().flat_map(|case| [case.moves, "\n"]).collect::<String>())
}

struct Candidate {
    name: &'static str,
    program: Program,
    check: fn(&[Case], &str) -> bool,
    /// Whether it reports its own timing, which excludes its start-up.
    is_driver: bool,
}

impl Candidate {
    fn new(name: &'static str, program: Program, check: fn(&[Case], &str) -> bool) -> Candidate {
        Candidate { name, program, check, is_driver: false }
    }

    fn time(&self, input: &Path, cases: &[Case]) -> f64 {
        let (whole_process, output) = self.program.run(input);
        let (seconds, answers) =
            if self.is_driver { driver::parse_output(&output) } else { (whole_process, &*output) };
        assert!((self.check)(cases, answers), "a wrong answer from {:?}", self.program);
        seconds
    }
}
