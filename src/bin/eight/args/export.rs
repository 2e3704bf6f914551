//! The options of `eight export`.

use super::shared::{PuzzleArgs, SolutionArgs};
use clap::{Args, ValueEnum};
use std::path::PathBuf;

pub const HELP: &str = "\
The columns of csv, jsonl and sql are rank, board, distance, moves and solutions. sql is a script
for sqlite3. table is binary: the first move of each board, in two bits.

Example:
  eight export --format csv --output eight.csv";

#[derive(Args)]
pub struct ExportArgs {
    /// The file format
    #[arg(long, default_value = "csv")]
    pub format: ExportFormat,
    /// Write to this file, and replace it only if the export succeeds [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub solution: SolutionArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ExportFormat {
    Csv,
    Jsonl,
    Sql,
    Table,
    #[cfg(feature = "bincode")]
    Bincode,
}
