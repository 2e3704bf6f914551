//! The options of `eight check`.

use super::judge::Judge;
use super::shared::{InputArgs, JsonArg, MetricArg, NotationArg};
use clap::Args;
use regex_lite::{Regex, RegexBuilder};
use std::ffi::OsString;
use std::path::PathBuf;

pub const HELP: &str = "\
Each line starts with a verdict: optimal, longer, illegal, unfinished, wrong or unreadable. The exit
status is 0 if every answer passes, 1 if one fails, and 2 for an invalid board, no boards or
unequal counts.

Example:
  eight check x13425786 --answer 'Right, Down, Right, Down'";

#[derive(Args)]
pub struct CheckArgs {
    /// The answer for one board
    #[arg(long, value_name = "TEXT", group = "source", allow_hyphen_values = true)]
    pub answer: Option<OsString>,
    /// Files that each contain one answer for the same board; - is standard input
    #[arg(long, value_name = "PATH", group = "source", num_args = 1..)]
    pub answer_file: Vec<OsString>,
    /// A file with one answer per line, in the order of the boards; - is standard input
    #[arg(long, value_name = "FILE", group = "source")]
    pub answers: Option<PathBuf>,
    /// The table column that contains the answers [default: detected]
    #[arg(long, value_name = "NAME", group = "source")]
    pub answer_column: Option<String>,
    /// Grade only the last match of this pattern in each answer, or its first capture group.
    /// Character classes are ASCII-only
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true, value_parser = parse_pattern)]
    pub extract: Option<Regex>,
    /// Accept a length without moves as an answer, and check every stated length
    #[arg(long)]
    pub lengths: bool,
    /// Read an online judge's input format, and accept only its output format
    #[arg(long, conflicts_with_all = ["pairs", "goal", "goal_file"])]
    #[arg(conflicts_with_all = ["answer_column", "extract", "notation"])]
    pub judge: Option<Judge>,
    /// Exit with status 1 unless every answer is a shortest solution
    #[arg(long)]
    pub optimal: bool,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub metric: MetricArg,
    #[command(flatten)]
    pub notation: NotationArg,
    #[command(flatten)]
    pub json: JsonArg,
}

/// In CRLF mode `.` and `$` treat a carriage return as the end of a line.
fn parse_pattern(pattern: &str) -> Result<Regex, regex_lite::Error> {
    RegexBuilder::new(pattern).crlf(true).build()
}
