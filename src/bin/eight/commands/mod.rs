//! The commands. Each owns its loop, its output and its exit status.
//!
//! To add one, define its options in `args`, add a module here, and dispatch to it in [`run`].

mod audit;
mod case_stream;
mod check;
mod distance;
mod error_log;
mod export;
mod hint;
mod scramble;
mod setup;
mod show;
mod solve;
mod stats;

use crate::args::{Cli, Command};
use crate::failure::{ExitStatus, Failure};
use crate::output::OutputBuffer;
use clap::CommandFactory;

pub fn run(command: Command) -> Result<ExitStatus, Failure> {
    match command {
        Command::Solve(args) => solve::run(&args),
        Command::Distance(args) => distance::run(&args),
        Command::Hint(args) => hint::run(&args),
        Command::Check(args) => check::run(args),
        Command::Audit(args) => audit::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Scramble(args) => scramble::run(&args),
        Command::Stats(args) => stats::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Completions { shell } => {
            // The generator panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "eight", &mut script);
            print_text(&script)
        }
    }
}

/// Writes `text` to stdout, as the whole output of a run.
pub fn print_text(text: &[u8]) -> Result<ExitStatus, Failure> {
    let mut output = OutputBuffer::stdout();
    output.push(text);
    output.flush()?;
    Ok(ExitStatus::Success)
}
