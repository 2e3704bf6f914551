//! Times every interface, checks each answer, and prints the tables of docs/benchmarks.md. A wrong
//! answer ends the run with a panic.

mod cases;
mod driver;
mod jobs;
mod process;
mod table;
mod timing;

/// What each table measures.
mod parts {
    pub mod batches;
    pub mod commands;
    pub mod exports;
    pub mod languages;
    pub mod library;
    pub mod solvers;
    pub mod whole_puzzle;
}

use clap::{Parser, ValueEnum};
use parts::{batches, commands, exports, languages, library, solvers, whole_puzzle};
use std::fs;
use timing::Effort;

#[derive(Parser)]
struct Args {
    #[command(flatten)]
    programs: commands::Programs,
    /// Print only these tables
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
    /// Use few boards, rounds and builds: enough to check the answers, not for reliable timings
    #[arg(long)]
    quick: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Solvers,
    Library,
    Languages,
    WholePuzzle,
    Batches,
    Commands,
    Exports,
}

fn main() {
    let args = Args::parse();
    let effort = if args.quick { Effort::Quick } else { Effort::Full };
    fs::create_dir_all(process::get_scratch_path("")).expect("the project is writable");
    for part in if args.only.is_empty() { Part::value_variants() } else { &args.only } {
        match part {
            Part::Solvers => solvers::run(effort),
            Part::Library => library::run(effort),
            Part::Languages => languages::run(effort),
            Part::WholePuzzle => whole_puzzle::run(effort),
            Part::Batches => batches::run(effort),
            Part::Commands => commands::run(effort, &args.programs),
            Part::Exports => exports::run(effort, &args.programs.get_eight()),
        }
    }
    fs::remove_dir_all(process::get_scratch_path(""))
        .expect("this run created the scratch directory");
}
