//! The options of `eight audit`.

use super::shared::{JsonArg, PuzzleArgs, TableArgs};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use eight_tablebase::{Board, Heuristic};

pub const HELP: &str = "\
The input is a table with a column of boards and a column h, unless --heuristic is given.
The exit status is 0 if h is admissible and consistent on all 181,440 solvable boards, and 1 if not.

Examples:
  eight audit --heuristic linear-conflict --by-depth
  eight export | eight audit --value-column distance";

#[derive(Args)]
pub struct AuditArgs {
    /// Audit a built-in heuristic instead of reading a table
    #[arg(long, value_name = "NAME", value_parser = build_heuristic_parser())]
    #[arg(conflicts_with_all = ["value_column", "file", "board_column", "header", "no_header"])]
    pub heuristic: Option<Heuristic>,
    /// The table column that contains the heuristic's values
    #[arg(long, value_name = "NAME", default_value = "h")]
    pub value_column: String,
    /// Also report how many boards A* expands from this board
    #[arg(long, value_name = "BOARD", value_parser = super::shared::parse_board)]
    pub start: Option<Board>,
    /// Also report A*'s mean expansions and effective branching factor for each solution depth
    #[arg(long)]
    pub by_depth: bool,
    #[command(flatten)]
    pub table: TableArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub json: JsonArg,
}

fn build_heuristic_parser() -> impl TypedValueParser<Value = Heuristic> {
    PossibleValuesParser::new(Heuristic::ALL.map(Heuristic::name)).try_map(|name| name.parse())
}
