//! Parses a line of tile numbers, such as `5 2 1`.

use super::line::{MoveLine, SEPARATORS, Style, WrittenMove, is_step_number};
use crate::puzzle::moves::Move;
use crate::text::answer::classify::keywords;
use crate::text::answer::classify::scanner::{Kind, scan};
use core::ops::RangeInclusive;

const TILES: RangeInclusive<u8> = b'1'..=b'8';

/// Calls `visit` with each move. If the result is `None`, those calls mean nothing.
pub(super) fn parse_tiles<'a>(
    text: &'a str,
    visit: &mut dyn FnMut(WrittenMove),
) -> Option<MoveLine<'a>> {
    let mut line = MoveLine { text, style: Style::Tiles, ..MoveLine::default() };
    let mut previous_word = "";
    let mut tokens = scan(text);
    while let Some(token) = tokens.next() {
        match token.kind {
            Kind::Integer(value) => {
                let next = tokens.peek_term();
                if next.is_some_and(|unit| unit.is_word("moves") || unit.is_word("steps")) {
                    continue;
                }
                if next.is_some() && is_step_number(text, token, previous_word) {
                    line.push_step_number(value);
                } else if previous_word.eq_ignore_ascii_case("step") {
                    return None;
                } else {
                    if line.move_count == 0 {
                        line.range.start = token.start;
                    }
                    for digit in token.text.bytes() {
                        if !TILES.contains(&digit) {
                            return None;
                        }
                        visit(WrittenMove::Tile(digit - b'0'));
                    }
                    line.move_count += token.text.len();
                    line.range.end = token.end;
                }
                previous_word = "";
            }
            Kind::Word if keywords::is_move_filler(token.text) => {
                line.has_filler = true;
                previous_word = token.text;
            }
            Kind::Symbol(symbol) if SEPARATORS.contains(symbol) => {}
            Kind::Arrow(Move::Right) => {}
            _ => return None,
        }
    }
    Some(line).filter(|line| line.move_count > 0)
}
