//! Groups of options that several commands share.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use eight_tablebase::{Board, Metric, Notation, Order, ParseError};
use std::ffi::OsString;
use std::path::PathBuf;

// The options of a command that reads cases.
#[derive(Args, Default)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// Boards such as `2 3 4 1 5 x 7 6 8` or `23415x768` [default: read standard input]
    #[arg(value_name = "BOARD", allow_negative_numbers = true, conflicts_with = "file")]
    pub boards: Vec<OsString>,
    /// Read a start board and a goal board for each case
    #[arg(long, conflicts_with_all = ["goal", "goal_file"])]
    pub pairs: bool,
    /// The table column that contains the goals [default: detected from the header]
    #[arg(long, value_name = "NAME", conflicts_with = "no_header")]
    pub goal_column: Option<String>,
    #[command(flatten)]
    pub table: TableArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Input")]
pub struct TableArgs {
    /// Read the input from a file; - is standard input
    #[arg(short, long, value_name = "PATH")]
    pub file: Option<PathBuf>,
    /// The table column that contains the boards [default: detected]
    #[arg(long, value_name = "NAME")]
    pub board_column: Option<String>,
    /// Treat the first line as a header, even if it is 0,1,2,3,4,5,6,7,8
    #[arg(long)]
    pub header: bool,
    /// Treat no line as a header
    #[arg(long, conflicts_with_all = ["header", "board_column"])]
    pub no_header: bool,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// standard (12345678x, the default), blank-first (x12345678), snail (1238x4765) or any board
    #[arg(long, value_parser = parse_goal)]
    pub goal: Option<Board>,
    /// Read the goal from a file
    #[arg(long, value_name = "PATH", conflicts_with = "goal")]
    pub goal_file: Option<PathBuf>,
    /// Print the blank as this character; # also disables comments in the input [default: x]
    #[arg(long, value_name = "CHAR", value_parser = parse_blank, allow_hyphen_values = true)]
    pub blank: Option<char>,
}

impl PuzzleArgs {
    pub fn hash_is_blank(&self) -> bool {
        self.blank == Some('#')
    }
}

// Which of several shortest solutions to print, and in which notation.
#[derive(Args, Default)]
pub struct SolutionArgs {
    #[command(flatten)]
    pub order: OrderArg,
    /// Break ties as a search from the goal does: take its first shortest path, and reverse it
    #[arg(long, help_heading = "Output")]
    pub from_goal: bool,
    #[command(flatten)]
    pub notation: NotationArg,
}

#[derive(Args, Default)]
pub struct MetricArg {
    /// single (stm) counts each tile as a move; multi (mtm) counts two tiles in a line as one
    #[arg(id = "metric", long, value_name = "METRIC", default_value = "single")]
    pub value: Metric,
}

#[derive(Args, Default)]
pub struct OrderArg {
    /// Break ties between optimal moves in this order [default: udlr]
    #[arg(id = "order", long, value_name = "ORDER", help_heading = "Output")]
    pub value: Option<Order>,
}

#[derive(Args, Default)]
pub struct NotationArg {
    /// The move notation: `ull`, `Up Left Left`, `DR2` (the tile's direction), `5 2 1`, or boards
    #[arg(id = "notation", long, value_name = "NOTATION", help_heading = "Output")]
    #[arg(default_value = "blank", value_parser = build_notation_parser())]
    pub value: Notation,
}

#[derive(Args, Default)]
pub struct JsonArg {
    /// Print one JSON object per line
    #[arg(id = "json", long, help_heading = "Output")]
    pub is_enabled: bool,
}

fn build_notation_parser() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::ALL.map(Notation::name))
        .map(|name| Notation::from_name(&name).expect("each possible value names a notation"))
}

/// Parses a board in any layout.
pub fn parse_board(text: &str) -> Result<Board, ParseError> {
    Board::from_text(text.as_bytes())
}

fn parse_goal(text: &str) -> Result<Board, String> {
    if let Some(goal) = Board::from_goal_name(text) {
        return Ok(goal);
    }
    parse_board(text)
        .map_err(|error| format!("{error}\nExpected standard, blank-first, snail or one board."))
}

/// Accepts only a character that needs no escaping in JSON, in SQL or on a terminal, and that is not
/// a tile or a separator.
fn parse_blank(text: &str) -> Result<char, &'static str> {
    // `parse_board` takes these two for the end of a label, but they are valid in the output.
    const LABEL_TERMINATORS: [char; 2] = [':', '='];
    if let Ok(blank) = text.parse::<char>()
        && blank.escape_debug().len() == 1
        && (LABEL_TERMINATORS.contains(&blank)
            || parse_board(&format!("1 2 3 4 5 6 7 8 {blank}")) == Ok(Board::STANDARD))
    {
        return Ok(blank);
    }
    Err("expected one printable character that is not a tile or a separator")
}
