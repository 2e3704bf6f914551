//! What the reader reports.

use super::error::{InvalidBoard, ParseError};
use super::label::{Label, Role, get_role};
use super::quote::Quote;
use crate::puzzle::board::Board;

/// A board, valid or not, with its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// The board, or why it is invalid.
    pub result: Result<Board, InvalidBoard>,
    /// The label above the board or beside it.
    pub label: Option<Label>,
    /// Where the board starts.
    pub place: Place,
}

impl Item {
    /// The role of the label.
    pub fn role(&self) -> Role {
        get_role(self.label)
    }
}

/// The output of the reader, which is the input of goal assignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A board.
    Item(Item),
    /// The first and the last of some lines that were skipped after invalid grids.
    Skipped(u64, u64),
}

/// What a [`Reader`](super::Reader) finds, in the order of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    /// A valid board.
    Board(Board, Place),
    /// An invalid board, with the start of its text.
    Bad(ParseError, Quote, Place),
    /// The first and the last of some lines that were skipped after invalid grids.
    Skipped(u64, u64),
}

impl Found {
    pub(crate) fn from_event(event: Event) -> Found {
        match event {
            Event::Item(Item { result: Ok(board), place, .. }) => Found::Board(board, place),
            Event::Item(Item { result: Err(invalid), place, .. }) => Found::Bad(
                invalid.error,
                invalid.quote,
                Place { line: invalid.line_number, ..place },
            ),
            Event::Skipped(first, last) => Found::Skipped(first, last),
        }
    }
}

/// The location of a board in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The number of its first line, counting from 1.
    pub line: u64,
    /// Whether that line holds several boards, or is too long to be meant as one.
    pub is_shared: bool,
}

/// A number above the first board, which declares how many cases follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// The declared number of cases.
    pub cases: u64,
    /// The number of its line, counting from 1.
    pub line: u64,
}
