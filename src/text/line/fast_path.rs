//! The fast path for a plain line: `BOARD BOARD…`, `Case 1: BOARD` or `BOARD # comment`.
//!
//! It reads raw bytes, and may decline any line. A test compares what it accepts with the general
//! path.

use super::board_line::{BoardLine, BoardSource, LineBoard};
use crate::puzzle::board::Board;
use crate::text::cells::CELL_COUNT;
use crate::text::label::parse_label;
use crate::text::normalize::as_normalized;
use crate::text::scanner::Scanner;

#[inline]
pub fn parse_plain_line(line: &[u8], hash_is_blank: bool) -> Option<BoardLine<'_>> {
    if line.len() < CELL_COUNT {
        return None;
    }
    if let Some(board) = parse_row_with_empty_field(line) {
        return Some(BoardLine::from_board(None, Ok(board)));
    }
    if let Some((label, text)) = split_plain_label(line) {
        return parse_labelled_board(label, text);
    }
    let mut scanner = Scanner::new(line);
    let mut boards = BoardLine::from_board(None, Ok(scan_first_board(&mut scanner)?));
    while !scanner.is_at_end() {
        if let Some(comment) = scanner.rest.strip_prefix(b" # ").filter(|_| !hash_is_blank) {
            boards.apply_comment(as_normalized(comment)?);
            break;
        }
        let board = LineBoard { label: None, result: Ok(scanner.scan_board().ok()?) };
        boards.push(board, BoardSource::Raw(line, visit_boards));
    }
    (!scanner.needs_context).then_some(boards)
}

/// Parses a text that is one plain board on one line, such as a field of a table.
#[cfg_attr(not(for_size), inline(always))]
pub fn parse_plain_board_line(text: &[u8]) -> Option<Board> {
    let mut scanner = Scanner::new(text);
    let board = scan_first_board(&mut scanner)?;
    (scanner.is_at_end() && !scanner.needs_context).then_some(board)
}

/// Declines `1) 2 3 …`, whose first digits are an item number.
#[cfg_attr(not(for_size), inline(always))]
fn scan_first_board(scanner: &mut Scanner) -> Option<Board> {
    match scanner.rest.trim_ascii_start() {
        [_, b')', ..] | [_, _, _, b')', ..] => None,
        _ => scanner.scan_board().ok(),
    }
}

/// Calls `visit` with each board of a line that [`parse_plain_line`] has accepted.
fn visit_boards(line: &[u8], visit: &mut dyn FnMut(LineBoard)) {
    let mut scanner = Scanner::new(line);
    while let Ok(board) = scanner.scan_board() {
        visit(LineBoard { label: None, result: Ok(board) });
    }
}

/// Parses `2,3,4,1,5,,7,6,8`. The scanner does not read an empty field at an end, and would
/// mispredict a branch at the blank.
#[inline]
fn parse_row_with_empty_field(line: &[u8]) -> Option<Board> {
    const ROW_LEN: usize = 2 * (CELL_COUNT - 1);
    let row: &[u8; ROW_LEN] = line.try_into().ok()?;
    let mut nibbles = 0;
    let mut comma_count = 0;
    for (index, &byte) in row.iter().enumerate() {
        let follows_tile = index > 0 && row[index - 1] != b',';
        match byte {
            b',' => comma_count += 1,
            b'1'..=b'8' if !follows_tile => nibbles |= u64::from(byte - b'0') << (4 * comma_count),
            _ => return None,
        }
    }
    Board::from_nibbles(nibbles)
}

/// Splits off ASCII words, an optional index too short to be a board, and `: `.
#[inline]
fn split_plain_label(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let is_name_byte = |byte: &&u8| byte.is_ascii_alphabetic() || **byte == b' ';
    let (name, rest) = line.split_at(line.iter().take_while(is_name_byte).count());
    let mut index_len = 0;
    if name.ends_with(b" ") {
        index_len =
            rest.iter().take(CELL_COUNT - 1).take_while(|byte| byte.is_ascii_digit()).count();
    }
    let (label, rest) = line.split_at(name.len() + index_len);
    Some((label, rest.strip_prefix(b": ")?))
}

fn parse_labelled_board<'a>(label: &[u8], text: &[u8]) -> Option<BoardLine<'a>> {
    let board = parse_plain_board_line(text)?;
    // After a label, a bracket that follows the first token makes that token an index.
    if text.iter().skip(1).any(|byte| matches!(byte, b'(' | b'[' | b'{')) {
        return None;
    }
    Some(BoardLine::from_board(parse_label(str::from_utf8(label).ok()?), Ok(board)))
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::super::{Line, parse_any_line};
    use super::*;
    use crate::text::normalize::{has_arrow, normalize_line};
    use crate::text::{Reader, board::parse_only_board};
    use fastrand::Rng;
    use std::string::{String, ToString};
    use std::{format, vec, vec::Vec};

    fn choose<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
        choices[rng.usize(..choices.len())]
    }

    fn generate_line(rng: &mut Rng) -> String {
        let gap = choose(rng, &["", "", " ", ",", ", ", "\t", " | ", "', '"]);
        let blank = choose(rng, &["x", "0", "9", "", ".", "-", "*", "E", "?", "-1", "None", "nan"]);
        let row_gap = choose(rng, &[gap, gap, " ", "/", "], ["]);
        let mut boards = Vec::new();
        for _ in 0..rng.usize(1..8).saturating_sub(3).max(1) {
            let tiles = Board::from_rank(rng.u32(..Board::COUNT)).unwrap().tiles();
            let cells = tiles.map(|tile| if tile == 0 { blank.into() } else { tile.to_string() });
            let rows: Vec<_> = cells.chunks(3).map(|row| row.join(gap)).collect();
            boards.push(rows.join(row_gap));
        }
        let prefixes = ["", "", "", "[[", "(", "Case 123: ", "Goal: ", "A b 12345678: ", "12: "];
        let suffixes = ["", "", "", "]]", ",", " # case 1", " # goal", " # 1 2 3 4 5 6 7 8 x"];
        let separator = choose(rng, &[" ", ",", "], ["]);
        let mut line = format!(
            "{}{}{}",
            choose(rng, &prefixes),
            boards.join(separator),
            choose(rng, &suffixes)
        );
        let edits = [
            "", " ", ",", "1", "x", "]", "[", ")", ".", "#", ":", "T", ">", "-", "'", "|", "\t",
            "`",
        ];
        for _ in 0..rng.usize(..3) {
            let index = rng.usize(..line.len());
            line.replace_range(index..index + rng.usize(..2), choose(rng, &edits));
        }
        line
    }

    fn list_boards(boards: &BoardLine) -> (Vec<LineBoard>, bool) {
        let mut list = Vec::new();
        boards.for_each(|board| list.push(board));
        (list, boards.is_pair_width)
    }

    #[test]
    fn agrees_with_the_general_path() {
        let mut rng = Rng::with_seed(6);
        let mut accepted_count = 0;
        for _ in 0..200_000 {
            let raw_line = generate_line(&mut rng);
            if let Some(board) = parse_plain_board_line(raw_line.as_bytes()) {
                let expected = parse_only_board(&mut Reader::new(), raw_line.as_bytes());
                assert_eq!(Ok(board), expected, "{raw_line:?}");
            }
            let mut buffer = vec![0; raw_line.len()];
            let line = normalize_line(raw_line.as_bytes(), &mut buffer).unwrap();
            let hash_is_blank = rng.u8(..8) == 0;
            let Some(actual) = parse_plain_line(raw_line.as_bytes(), hash_is_blank) else {
                continue;
            };
            let Line::Boards(expected) = parse_any_line(line, hash_is_blank) else {
                panic!("the general path finds no board in {line:?}");
            };
            assert!(!has_arrow(raw_line.as_bytes()) || actual.count == 1, "{raw_line:?}");
            assert_eq!(list_boards(&actual), list_boards(&expected), "{line:?}");
            accepted_count += 1;
        }
        assert!(accepted_count > 20_000, "only {accepted_count} lines took the fast path");
    }
}
