//! Reads boards that are given as arguments.

use super::error::InputErrorKind;
use super::field::parse_board;
use super::options::ReadOptions;
use super::queue::CaseQueue;
use super::text::{TextReader, push_outcome};
use eight_tablebase::text::Outcome;
use eight_tablebase::text::internal::split_lines;
use eight_tablebase::{Board, ParseError};
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// The 15-puzzle has tiles of two digits.
const MAX_TILE_BYTES: usize = 2;

/// Each argument is a line, except that consecutive tiles share one. Ten tiles are then one invalid
/// board, and not an answer and an extra tile.
pub fn read_arguments(arguments: &[OsString], options: &ReadOptions, queue: &mut CaseQueue) {
    let mut reader = TextReader::new(options).without_heading();
    let mut outcomes = Vec::new();
    let sink = &mut |outcome| outcomes.push(outcome);
    let mut file_line_numbers = Vec::new();
    for group in arguments.chunk_by(|first, second| is_tile(first) && is_tile(second)) {
        let parts: Vec<&[u8]> = group.iter().map(|argument| argument.as_encoded_bytes()).collect();
        let text = parts.join(&b' ');
        match parse_board(&text, options.hash_is_blank) {
            Err(error) if Path::new(&group[0]).is_file() => {
                reader.reject_line(&text, error, sink);
                file_line_numbers.push(reader.line_count());
            }
            // In a file this could be a label or an empty line, but here it is a mistake.
            Err(
                error @ (ParseError::Count { found: 0 }
                | ParseError::Words
                | ParseError::MissingBoard),
            ) => {
                reader.reject_line(&text, error, sink);
            }
            _ => {
                for line in split_lines(&text) {
                    reader.read_line(line, sink);
                }
            }
        }
    }
    reader.finish(sink);

    for outcome in outcomes {
        match outcome {
            Outcome::Invalid(invalid)
                if file_line_numbers.binary_search(&invalid.line_number).is_ok() =>
            {
                let argument = invalid.quote;
                queue.push_invalid(
                    invalid.line_number,
                    InputErrorKind::ArgumentIsFile { argument },
                    None,
                );
            }
            _ => push_outcome(outcome, queue),
        }
    }
}

/// Whether the argument is one cell, of this puzzle or a larger one, or punctuation between cells.
fn is_tile(argument: &OsStr) -> bool {
    let text = argument.as_encoded_bytes();
    let content_len = text.iter().filter(|byte| !b"[](),".contains(byte)).count();
    (!text.is_empty() && content_len <= MAX_TILE_BYTES)
        || Board::from_text(text) == Err(ParseError::Count { found: 1 })
}

/// Whether the argument is a tile or a whole board.
pub fn is_board_argument(argument: &OsStr) -> bool {
    is_tile(argument) || Board::from_text(argument.as_encoded_bytes()).is_ok()
}
