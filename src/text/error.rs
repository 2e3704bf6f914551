//! The errors of the parser. A message says what was expected and what was found.

use super::quote::Quote;
use crate::puzzle::board::BoardError;
use core::fmt;

/// The size of the stack buffer in which a line is normalized, for callers that supply none.
pub(crate) const DEFAULT_BUFFER_BYTES: usize = 4096;

/// Why a text is not a board, or why its board is not a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// There are nine cells, but a value is repeated.
    Tiles(BoardError),
    /// There are not nine cells.
    Count {
        /// The number of cells.
        found: usize,
    },
    /// There are eight cells, and this tile is not among them.
    Missing(u8),
    /// A line has both single tiles and runs, or a fraction.
    Mixed,
    /// A character is neither a tile nor the only blank. Invalid UTF-8 appears as U+FFFD.
    Stray(char),
    /// A tile has two digits.
    TooLarge(u8),
    /// A run has neither three nor nine cells.
    Run {
        /// The number of cells in the run.
        found: usize,
    },
    /// A run has eight tiles and no blank, as when a spreadsheet drops a leading 0.
    LostZero,
    /// There are eight tiles, and nothing shows where the blank is.
    NoBlank,
    /// A `#` that is probably the blank started a comment.
    HashForBlank,
    /// There are words that are not a label.
    Words,
    /// A field holds a spreadsheet's error value, such as `#REF!`.
    Spreadsheet,
    /// A number such as `1.23E+08` has lost some of its digits.
    Rounded,
    /// The code fills the board by column, as R's `matrix` does, or transposes it.
    Columns,
    /// There are more boards than expected.
    Boards {
        /// The number of boards.
        found: usize,
    },
    /// `str::parse` found a layout that only [`Board::from_text`](crate::Board::from_text) reads.
    NotPlain,
    /// The value after a label has too few digits to be a board.
    ShortBoard {
        /// The number of digits.
        digit_count: usize,
    },
    /// A row ends in an empty field, but the rows have different numbers of fields.
    UnevenRows,
    /// Each row has six cells.
    SideBySide,
    /// The rows have more than three cells.
    LargerGrid {
        /// The number of cells in each row.
        width: usize,
    },
    /// A line that has to be normalized exceeds the 4,096 bytes that the library has for it.
    LineTooLong,
    /// A label has no board.
    MissingBoard,
    /// The text mentions a goal, but does not show which board it is.
    AmbiguousGoal,
    /// Other cases have a goal, and this one has none.
    MissingGoal,
    /// Boards are read in pairs, and this one has no partner.
    Unpaired,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const EXPECTED_CELLS: &str = "expected the 9 cells of a 3x3 board";
        const EXPECTED_VALUES: &str = "expected each of 1 to 8 once, and one blank";
        match *self {
            Self::Tiles(error) => error.fmt(f),
            Self::Count { found: 0 } => {
                f.write_str("expected a board such as 2 3 4 1 5 x 7 6 8, found no board")
            }
            Self::Count { found: 1 } => write!(f, "{EXPECTED_CELLS}, found 1 tile"),
            Self::Count { found } => write!(f, "{EXPECTED_CELLS}, found {found} tiles"),
            Self::Missing(tile) => {
                write!(f, "{EXPECTED_CELLS}, found 8 tiles; tile {tile} is missing")
            }
            Self::Mixed => f.write_str(
                "expected only single tiles or only tiles run together, found both, or a fraction",
            ),
            Self::Stray(character @ '!'..='~') => {
                write!(f, "{EXPECTED_VALUES}, found the stray character '{character}'")
            }
            Self::Stray(character) => {
                let code = u32::from(character);
                write!(f, "{EXPECTED_VALUES}, found the stray character U+{code:04X}")
            }
            Self::TooLarge(tile) => {
                write!(f, "expected tiles 1 to 8, found {tile}; only 3x3 boards are supported")
            }
            Self::Run { found } => {
                write!(f, "expected a row of 3 or a board of 9, found {found} tiles run together")
            }
            Self::LostZero => write!(
                f,
                "{EXPECTED_CELLS}, found 8 tiles and no blank; they may have lost a leading 0"
            ),
            Self::NoBlank => {
                write!(f, "{EXPECTED_CELLS}, found 8 tiles and no blank; write x or 0 for it")
            }
            Self::HashForBlank => {
                f.write_str("expected a row of 3 cells, found a shorter one; # starts a comment")
            }
            Self::Words => f.write_str(
                "expected a board of tiles 1 to 8, found words or letters; end a label with a \
                 colon, or start a comment with #",
            ),
            Self::Spreadsheet => f.write_str(
                "expected a board, found a spreadsheet's error value; for a comment, put a space \
                 after #",
            ),
            Self::Rounded => f.write_str(
                "expected 9 digits, found a number that was rounded; store boards as text",
            ),
            Self::Columns => f.write_str(
                "expected tiles by row, found code that fills by column or transposes; in R, add \
                 byrow = TRUE",
            ),
            Self::Boards { found } => write!(f, "expected one case, found {found} boards"),
            Self::NotPlain => f.write_str(
                "expected only 9 cells and ASCII separators; Board::from_text reads other layouts",
            ),
            Self::ShortBoard { digit_count } => {
                write!(f, "{EXPECTED_CELLS} after the label, found {digit_count} digits")
            }
            Self::UnevenRows => f.write_str(
                "expected the same number of fields in each row, found an extra or a missing \
                 comma; write x for the blank",
            ),
            Self::SideBySide => f.write_str(
                "expected rows of 3 cells, found 6; put grids one below the other, not side by side",
            ),
            Self::LargerGrid { width } => {
                write!(f, "expected rows of 3 cells, found {width}; only 3x3 boards are supported")
            }
            Self::LineTooLong => write!(
                f,
                "expected at most {DEFAULT_BUFFER_BYTES} bytes in a line with markup or Unicode \
                 punctuation, found more"
            ),
            Self::MissingBoard => f.write_str("expected a board after this label, found none"),
            Self::AmbiguousGoal => f.write_str(
                "cannot tell which board is the start and which is the goal; label them `Start:` \
                 and `Goal:`",
            ),
            Self::MissingGoal => f.write_str(
                "expected a goal, as other cases have one, but found none; put a shared `Goal:` at \
                 the top, or one after every `Start:`",
            ),
            Self::Unpaired => f.write_str("expected a start and a goal, found 1 board"),
        }
    }
}

impl core::error::Error for ParseError {}

/// A [`ParseError`] and its location.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidBoard {
    /// The cause.
    pub error: ParseError,
    /// The start of the board's text. It is empty if the board itself is valid.
    pub quote: Quote,
    /// The number of the line, counting from 1.
    pub line_number: u64,
}

impl InvalidBoard {
    pub(crate) fn at_line(error: ParseError, line_number: u64) -> InvalidBoard {
        InvalidBoard { error, quote: Quote::default(), line_number }
    }
}

/// The quote, if any, and the cause.
impl fmt::Display for InvalidBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.quote.is_empty() {
            write!(f, "{}: ", self.quote)?;
        }
        self.error.fmt(f)
    }
}

impl core::error::Error for InvalidBoard {}

/// An error in the structure of a text, which does not belong to one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DocumentError {
    /// The text is not empty, but has no board.
    NoBoard {
        /// The start of the first line.
        first_line: Quote,
    },
    /// The count at the top is not the number of cases.
    WrongCount {
        /// The count.
        declared: u64,
        /// The number of cases.
        found: u64,
    },
    /// A goal that leads its boards has none below it.
    UnusedGoal,
    /// A goal follows a board that is not labelled as a start.
    GoalWithoutStart,
    /// Some cases have a goal and others have none.
    MixedGoals,
    /// Some pairs take one line and others take two.
    MixedPairs,
    /// Two unknown labels alternate, so the boards may be starts and goals.
    AlternatingLabels,
    /// Lines were skipped after two invalid grids.
    SkippedLines {
        /// The number of the first line.
        first: u64,
        /// The number of the last line.
        last: u64,
    },
}

impl fmt::Display for DocumentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoBoard { first_line } => {
                write!(f, "{first_line}: {}", ParseError::Count { found: 0 })
            }
            Self::WrongCount { declared, found } => write!(
                f,
                "the count is {declared}, but the number of cases is {found}; correct it or \
                 remove the line"
            ),
            Self::UnusedGoal => f.write_str("expected a board below this goal, found none"),
            Self::GoalWithoutStart => f.write_str(
                "expected a labelled start above this goal, found none; write `Start:` above it, \
                 or put a shared goal at the top",
            ),
            Self::MixedGoals => f.write_str(
                "expected a goal for every case or for none, found both; put a shared goal at the \
                 top",
            ),
            Self::MixedPairs => {
                f.write_str("expected each pair on two lines, as above, found one on a single line")
            }
            Self::AlternatingLabels => {
                f.write_str("two unknown labels alternate, so the boards may be starts and goals")
            }
            Self::SkippedLines { first, last } => write!(
                f,
                "lines {first} to {last} were skipped, because the start of the next grid is \
                 unknown; put an empty line between grids"
            ),
        }
    }
}

impl core::error::Error for DocumentError {}
