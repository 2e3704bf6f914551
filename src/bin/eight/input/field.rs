//! A text that must be exactly one board: a field of a table, or a goal file.

use super::error::ReadError;
use super::source::{Source, decode_utf8};
use eight_tablebase::text::Reader;
use eight_tablebase::text::internal::{parse_goal_name, parse_only_board};
use eight_tablebase::{Board, ParseError};
use std::path::Path;

#[inline(always)]
pub fn parse_board(text: &[u8], hash_is_blank: bool) -> Result<Board, ParseError> {
    if hash_is_blank && text.contains(&b'#') {
        parse_board_with_hash(text)
    } else {
        Board::from_text(text)
    }
}

#[inline(never)]
fn parse_board_with_hash(text: &[u8]) -> Result<Board, ParseError> {
    parse_only_board(&mut Reader::new().without_comments(), text)
}

/// Parses a board or the name of a goal.
pub fn parse_goal(text: &[u8], hash_is_blank: bool) -> Result<Board, ParseError> {
    match parse_goal_name(&decode_utf8(text)) {
        Some(goal) => Ok(goal),
        None => parse_board(text, hash_is_blank),
    }
}

pub fn read_goal_file(path: &Path, hash_is_blank: bool) -> Result<Board, ReadError> {
    let source = Source::open(path)?;
    let source_name = source.name().to_owned();
    let text = source.read_to_string()?;
    parse_goal(text.as_bytes(), hash_is_blank)
        .map_err(|error| ReadError::InvalidGoalFile { source_name, error })
}
