//! The errors of the input. A message gives what was expected, what was found, and the option that
//! resolves it.

use crate::batch::Id;
use eight_tablebase::ParseError;
use eight_tablebase::text::{DocumentError, InvalidBoard, Quote};
use std::{error::Error, fmt, io};

const MAX_LISTED_COLUMNS: usize = 12;

/// An error after which reading continues.
#[derive(Debug)]
pub struct InputError {
    pub line_number: u64,
    pub kind: InputErrorKind,
    /// True if the error takes the position of a case, and false if it is only a message.
    pub is_case: bool,
    pub id: Option<Id<Vec<u8>>>,
}

#[derive(Clone, Debug)]
pub enum InputErrorKind {
    // Text.
    InvalidText(InvalidBoard),
    Document(DocumentError),
    ArgumentIsFile { argument: Quote },
    LineTooLong { start: Quote, limit_mib: usize },
    TooManyErrors { limit: usize },

    // Headers.
    HeaderWithoutRows { header: Quote },
    AmbiguousHeader { header: Quote },
    ReorderedHeader,
    TooManyColumns { limit: usize },
    GoalInTitle,

    // The choice of columns.
    UnknownColumn { name: Quote, columns: ColumnList },
    NoColumn { content: &'static str, option: &'static str },
    AmbiguousColumn { content: &'static str, option: &'static str, columns: ColumnList },
    NoAnswers,

    // Rows.
    InvalidBoardField { text: Quote, error: ParseError },
    InvalidGoalField { text: Quote, error: ParseError },
    PossibleGoalColumn { name: Quote },
    GoalRow,
    WrongFieldCount { expected: usize, found: usize },
    UnclosedQuote,
    RowTooLong { limit_mib: usize },

    // JSON.
    JsonSyntax { text: Quote, message: String, stops_reading: bool },
    NotAnObject { text: Quote },
    UnclosedArray,
    TextAfterJson { text: Quote },
}

impl fmt::Display for InputErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const STOP: &str = "reading stops here";
        match self {
            Self::InvalidText(invalid) => write!(f, "{invalid}{}", get_text_advice(invalid.error)),
            Self::Document(error) => write!(f, "{error}{}", get_document_advice(error)),
            Self::ArgumentIsFile { argument } => {
                write!(f, "{argument}: expected a board, found a file name; to read it, use --file")
            }
            Self::LineTooLong { start, limit_mib } => {
                write!(f, "{start}: the line or value is longer than {limit_mib} MiB; {STOP}")
            }
            Self::TooManyErrors { limit } => {
                write!(f, "one line has more than {limit} invalid cases; {STOP}")
            }

            Self::HeaderWithoutRows { header } => {
                write!(f, "{header}: expected rows below this header, found no board")
            }
            Self::AmbiguousHeader { header } => write!(
                f,
                "{header}: the line is either a board or a header; pass --header or --no-header"
            ),
            Self::ReorderedHeader => write!(
                f,
                "expected a row, found a second table with its columns in another order; {STOP}"
            ),
            Self::TooManyColumns { limit } => {
                write!(f, "expected at most {limit} columns, found more")
            }
            Self::GoalInTitle => {
                f.write_str("a title above the table mentions a goal; pass --goal, or write `Goal:` and the goal on one line")
            }

            Self::UnknownColumn { name, columns } if columns.count == 0 => {
                write!(f, "expected a header with the column {name}, found none")
            }
            Self::UnknownColumn { name, columns } => {
                write!(f, "expected a column named {name}, found {columns}")
            }
            Self::NoColumn { content, option } => {
                write!(f, "expected a column that holds the {content}, found none; pass {option}")
            }
            Self::AmbiguousColumn { content, option, columns } => {
                write!(f, "ambiguous {content} column: {columns} each match; pass {option}")
            }
            Self::NoAnswers => f.write_str(
                "found no answers to check; pass --answer, --answer-file or --answers, or a table \
                 and --answer-column",
            ),

            Self::InvalidBoardField { text, error } => write!(f, "{text}: {error}"),
            Self::InvalidGoalField { text, error: ParseError::Words | ParseError::MissingBoard } => {
                write!(f, "in the goal, {text}: expected standard, blank-first, snail or a board")
            }
            Self::InvalidGoalField { text, error } => write!(f, "in the goal, {text}: {error}"),
            Self::PossibleGoalColumn { name } => write!(
                f,
                "the column {name} may hold the goal; pass --goal-column if it does, or --goal if not"
            ),
            Self::GoalRow => f.write_str("this row is labelled as the goal; pass it with --goal"),
            Self::WrongFieldCount { expected, found } => {
                write!(f, "expected {expected} fields, as the header has, found {found}")
            }
            Self::UnclosedQuote => f.write_str(
                "expected a closing quote on this row, found a field that spans later rows",
            ),
            Self::RowTooLong { limit_mib } => {
                write!(
                    f,
                    "the row is longer than {limit_mib} MiB; check that its quotes are closed"
                )
            }

            Self::JsonSyntax { text, message, stops_reading: false } => {
                write!(f, "{text}: invalid JSON: {message}")
            }
            Self::JsonSyntax { text, message, stops_reading: true } => {
                write!(f, "{text}: invalid JSON: {message}; {STOP}")
            }
            Self::NotAnObject { text } => write!(f, "expected a JSON object, found {text}"),
            Self::UnclosedArray => f.write_str("the JSON array has no closing ]"),
            Self::TextAfterJson { text } => {
                write!(f, "expected the end of the input after the JSON, found {text}")
            }
        }
    }
}

/// The option that resolves `error`. The library's messages name no options.
fn get_text_advice(error: ParseError) -> &'static str {
    match error {
        ParseError::HashForBlank => "; if # is the blank, pass --blank '#'",
        ParseError::Count { found: 10.. } | ParseError::Mixed | ParseError::LargerGrid { .. } => {
            "; if the line has other columns, add a header"
        }
        ParseError::AmbiguousGoal => ", or pass --goal or --pairs",
        _ => "",
    }
}

fn get_document_advice(error: &DocumentError) -> &'static str {
    match error {
        DocumentError::AlternatingLabels => "; pass --pairs if they are, or --goal if not",
        DocumentError::GoalWithoutStart => ", or pass --pairs",
        _ => "",
    }
}

/// The names of some columns, shortened for a message.
#[derive(Clone, Debug, Default)]
pub struct ColumnList {
    first_names: Vec<Quote>,
    count: usize,
}

impl<T: AsRef<[u8]>> FromIterator<T> for ColumnList {
    fn from_iter<I: IntoIterator<Item = T>>(names: I) -> ColumnList {
        let mut list = ColumnList::default();
        for name in names {
            if list.count < MAX_LISTED_COLUMNS {
                list.first_names.push(Quote::new(name.as_ref()));
            }
            list.count += 1;
        }
        list
    }
}

impl fmt::Display for ColumnList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, name) in self.first_names.iter().enumerate() {
            if index > 0 {
                f.write_str(if index + 1 == self.count { " and " } else { ", " })?;
            }
            name.fmt(f)?;
        }
        if self.count > MAX_LISTED_COLUMNS {
            write!(f, " and {} more", self.count - MAX_LISTED_COLUMNS)?;
        }
        Ok(())
    }
}

/// An error that ends the input.
#[derive(Debug)]
pub enum ReadError {
    Io { source_name: String, error: io::Error },
    StdinInUse,
    InvalidGoalFile { source_name: String, error: ParseError },
    InvalidInput { source_name: String, line_number: u64, kind: Box<InputErrorKind> },
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io { source_name, error } => write!(f, "cannot read {source_name}: {error}"),
            Self::StdinInUse => {
                f.write_str("two inputs both read standard input; pass a path for one of them")
            }
            Self::InvalidGoalFile { source_name, error } => {
                write!(f, "the goal in {source_name}: {error}")
            }
            Self::InvalidInput { source_name, line_number, kind } => {
                write!(f, "{source_name}:{line_number}: {kind}")
            }
        }
    }
}

impl Error for ReadError {}
