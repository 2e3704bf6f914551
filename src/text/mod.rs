//! Boards and answers, to and from text.
//!
//! | Text | Parser |
//! |---|---|
//! | One plain board | `str::parse::<Board>` |
//! | One board in any layout | [`Board::from_text`](crate::Board::from_text) |
//! | A start and a goal | [`Setup`] |
//! | Many boards | [`Reader`], or [`CaseParser`] to give each its goal |
//! | An answer | [`Grader`] |
//!
//! Those that take bytes accept invalid UTF-8. There is no heap, so a line that has such bytes,
//! markup or Unicode punctuation may have at most 4,096 bytes.

// The stages of the input parser, in order. docs/input.md states their grammar.
mod normalize;

mod lexer;
mod span;

mod label;

mod line;

mod reader;
mod rows;

mod goals;

// Their data types.
mod cells;
mod error;
mod item;
mod quote;

// Their entry points.
mod board;
mod cases;
mod lines;
mod scanner;
mod setup;

// Moves and answers.
mod answer;
mod apply;
mod moves;
mod names;
mod notation;

pub use answer::finding::Remedy;
pub use answer::grade::{Grade, Grader};
pub use answer::select::strip_reasoning;
pub use apply::ApplyError;
pub use cases::CaseParser;
pub use error::{DocumentError, InvalidBoard, ParseError};
pub use goals::Outcome;
pub use item::{Count, Found, Place};
pub use moves::MoveError;
pub use names::NotationError;
pub use notation::Notation;
pub use quote::Quote;
pub use reader::Reader;
pub use setup::Setup;

/// The stages that the `eight` program calls directly. They may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use super::board::parse_only_board;
    pub use super::cells::{CELL_COUNT, SIDE, has_many_tiles};
    pub use super::goals::GoalAssigner;
    pub use super::item::{Event, Item};
    pub use super::label::{
        Label, Role, classify_label, get_role, has_goal_word, parse_goal_name, split_words,
    };
    pub use super::lexer::{is_decimal, is_integer, is_letter, is_word_char};
    pub use super::line::{Line, parse_line};
    pub use super::lines::{split_line, split_lines};
}
