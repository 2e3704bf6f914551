//! `eight`: the command-line program.
//!
//! Data flows one way. [`input`] fills a [`batch::Batch`], a command in [`commands`] solves it with
//! the [`engine`], and [`output`] formats the results.

mod args;
mod batch;
mod commands;
mod engine;
mod failure;
mod input;
mod output;
mod terminal;

use args::{Cli, Command};
use failure::{ExitStatus, Failure};
use std::process::ExitCode;

// musl's allocator releases pages so eagerly that a million boards take a quarter longer.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> ExitCode {
    let status = run().unwrap_or_else(|failure| {
        terminal::print_error(format_args!("eight: {failure}"));
        ExitStatus::Error
    });
    ExitCode::from(status as u8)
}

fn run() -> Result<ExitStatus, Failure> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    if arguments == ["-h"] {
        return commands::print_text(args::render_short_help().as_bytes());
    }
    match args::parse_arguments(arguments) {
        Ok(Cli { command: Some(command), .. }) => commands::run(command),
        Ok(Cli { command: None, solve }) => {
            args::reject_command_names(&solve.input.boards).map_err(Failure::other)?;
            commands::run(Command::Solve(solve))
        }
        Err(error) if error.use_stderr() => {
            terminal::print_error(error.to_string().trim_end());
            Ok(ExitStatus::Error)
        }
        // clap returns the text of `--help` and `--version` as an error.
        Err(help) => commands::print_text(help.to_string().as_bytes()),
    }
}
