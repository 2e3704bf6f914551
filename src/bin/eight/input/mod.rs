//! Reads cases from text, tables and arguments. docs/input.md states the grammar.
//!
//! ```text
//! Source -> detect -> text | delimited | json -> CaseQueue -> CaseReader::read_batch
//! ```
//!
//! [`detect`] chooses the format once, from the lines above the first board. [`delimited`] and
//! [`json`] produce records of named fields, which [`table`] turns into cases.

mod arguments;
mod csv;
mod delimited;
mod detect;
mod error;
mod field;
mod header;
mod json;
mod markdown;
mod options;
mod pattern;
mod queue;
mod reader;
mod records;
mod source;
mod table;
mod text;

pub use arguments::is_board_argument;
pub use error::{InputError, ReadError};
pub use field::read_goal_file;
pub use options::{ReadOptions, ValueColumn};
pub use reader::{BatchEnd, CaseReader};
pub use source::{Source, decode_utf8};
