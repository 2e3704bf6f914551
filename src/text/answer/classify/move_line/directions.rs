//! Parses a line of directions, with their step numbers, tile numbers and repeat counts.
//!
//! A method that returns `Option<()>` returns `None` if the line is not a list of moves.

use super::line::{MoveLine, SEPARATORS, Style, WrittenMove, is_step_number, measure_step_total};
use crate::puzzle::moves::Move;
use crate::solver::check::MAX_PLAYED_REPEATS;
use crate::text::answer::classify::keywords::{self, BLANK_NOUNS, CONJUNCTIONS, LENGTH_NOUNS};
use crate::text::answer::classify::scanner::{
    Kind, Scanner, Token, scan, scan_terms, split_directions,
};
use core::ops::Range;

/// Calls `visit` with each move. If the result is `None`, those calls mean nothing.
pub(super) fn parse_directions<'a>(
    text: &'a str,
    visit: &mut dyn FnMut(WrittenMove),
) -> Option<MoveLine<'a>> {
    let mut parser = Parser::new(text, visit);
    parser.read_tokens()?;
    parser.finish()
}

/// Identifies a sequence of directions, however it is written.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Fingerprint {
    move_count: usize,
    hash: u64,
}

impl Fingerprint {
    fn push(&mut self, direction: Move) {
        self.move_count += 1;
        self.hash = self.hash.wrapping_mul(5).wrapping_add(direction as u64);
    }
}

/// A number that the next move may claim.
#[derive(Clone, Copy)]
struct Prefix {
    value: usize,
    start: usize,
    is_tile: bool,
    follows_word: bool,
}

struct Parser<'a, 'v> {
    tokens: Scanner<'a>,
    visit: &'v mut dyn FnMut(WrittenMove),
    line: MoveLine<'a>,
    all_moves: Fingerprint,
    last_move: Fingerprint,
    /// Whether arrows are moves. Beside letters or words they are separators.
    has_only_arrows: bool,
    is_restatement: bool,
    previous_word: &'a str,
    prefix: Option<Prefix>,
    has_prefixed_move: bool,
    has_mixed_styles: bool,
    has_step_number: bool,
    has_tile_word: bool,
    has_blank_word: bool,
    /// Whether there is a word that fits a whole answer but not one move, such as `solution`.
    has_label_word: bool,
    /// Whether a term has ended the list, so that no move may follow.
    has_ended: bool,
    is_in_parentheses: bool,
    repeat_suffix_count: usize,
    max_repeat_count: usize,
}

impl<'a, 'v> Parser<'a, 'v> {
    fn new(text: &'a str, visit: &'v mut dyn FnMut(WrittenMove)) -> Parser<'a, 'v> {
        Parser {
            tokens: scan(text),
            visit,
            line: MoveLine { text, ..MoveLine::default() },
            all_moves: Fingerprint::default(),
            last_move: Fingerprint::default(),
            has_only_arrows: !scan(text).any(|token| token.kind == Kind::Directions),
            is_restatement: false,
            previous_word: "",
            prefix: None,
            has_prefixed_move: false,
            has_mixed_styles: false,
            has_step_number: false,
            has_tile_word: false,
            has_blank_word: false,
            has_label_word: false,
            has_ended: false,
            is_in_parentheses: false,
            repeat_suffix_count: 0,
            max_repeat_count: 0,
        }
    }

    fn read_tokens(&mut self) -> Option<()> {
        while let Some(token) = self.tokens.next() {
            match token.kind {
                Kind::Directions => self.read_directions(token)?,
                Kind::Arrow(direction) if self.has_only_arrows => {
                    if self.prefix.is_some() {
                        return None;
                    }
                    self.push_move(token, Style::Arrows, direction, 1)?;
                }
                Kind::Arrow(Move::Right) => {}
                Kind::Arrow(_) => return None,
                Kind::Word => self.read_word(token.text)?,
                Kind::Integer(value) => self.read_integer(token, value)?,
                Kind::OtherNumber if self.has_moves() => self.has_ended = true,
                Kind::OtherNumber => return None,
                Kind::Symbol(symbol) => self.read_symbol(symbol)?,
            }
        }
        Some(())
    }

    fn has_moves(&self) -> bool {
        self.line.move_count > 0
    }

    fn read_symbol(&mut self, symbol: char) -> Option<()> {
        let rest = self.tokens.rest();
        match symbol {
            '(' if self.has_moves() && !self.is_in_parentheses => {
                let group = rest.split_once(')').map_or(rest, |(group, _)| group);
                // `(2)` may number the next move.
                if group.parse::<usize>().is_err() {
                    self.read_comment(group)?;
                }
            }
            '(' => self.is_in_parentheses = true,
            ':' | '=' if self.has_moves() && self.prefix.is_none() && !self.has_step_number => {
                let is_arrow = rest.starts_with(['=', '>', ':']);
                if !is_arrow && !self.is_restatement {
                    self.read_comment(rest)?;
                }
            }
            _ if !SEPARATORS.contains(symbol) => return None,
            _ => {}
        }
        Some(())
    }

    /// Consumes `comment`, which must repeat the last move, repeat every move, or have none.
    fn read_comment(&mut self, comment: &str) -> Option<()> {
        let fingerprint = self.parse_restatement(comment)?;
        if fingerprint == self.all_moves {
            self.line.is_restated = true;
        } else if fingerprint.move_count > 0 && fingerprint != self.last_move {
            return None;
        }
        self.tokens.skip_bytes(comment.len());
        Some(())
    }

    fn parse_restatement(&self, text: &str) -> Option<Fingerprint> {
        if self.is_restatement {
            return None;
        }
        let visit = &mut |_| {};
        let mut parser = Parser::new(text, visit);
        parser.is_restatement = true;
        parser.read_tokens()?;
        Some(parser.all_moves)
    }

    fn read_word(&mut self, word: &'a str) -> Option<()> {
        let is_unit = word.eq_ignore_ascii_case("moves") || LENGTH_NOUNS.contains(word);
        if is_unit && self.prefix.is_some_and(|prefix| !prefix.is_tile) {
            // `4 moves` is a length, and `3 moves left` is no move.
            self.prefix = None;
            self.has_label_word = true;
            self.has_ended = self.has_moves();
        } else if !self.has_moves() && CONJUNCTIONS.contains(word) {
            // A line such as `then up` is prose that amends something.
            return None;
        } else if keywords::is_move_filler(word) {
            self.line.has_filler = true;
            self.has_tile_word |= word.eq_ignore_ascii_case("tile");
            self.has_blank_word |= BLANK_NOUNS.contains(word);
        } else if keywords::is_label_word(word) {
            self.has_label_word = true;
            self.has_ended = self.has_moves();
        } else if !self.has_moves() && self.tokens.rest().starts_with("([") {
            // The type of a printed list, as in `deque([...])`.
        } else {
            return None;
        }
        self.previous_word = word;
        Some(())
    }

    fn read_integer(&mut self, token: Token<'a>, value: usize) -> Option<()> {
        let previous_word = core::mem::take(&mut self.previous_word);
        let is_tile = previous_word.eq_ignore_ascii_case("tile");
        let may_be_step_number = !is_tile && (self.has_step_number || !self.has_moves());
        if may_be_step_number && is_step_number(self.line.text, token, previous_word) {
            self.push_step_number(value, token.start);
            self.tokens.skip_bytes(measure_step_total(self.tokens.rest()));
            return Some(());
        }
        match self.prefix {
            // The columns of a table: a step, a tile and a direction.
            Some(first) if !self.has_moves() && !self.has_step_number => {
                self.push_step_number(first.value, first.start);
            }
            Some(_) if self.has_moves() => self.has_ended = true,
            Some(_) if !self.is_restatement => return None,
            _ => {}
        }
        let follows_word = !previous_word.is_empty();
        self.prefix = Some(Prefix { value, start: token.start, is_tile, follows_word });
        Some(())
    }

    fn push_step_number(&mut self, number: usize, start: usize) {
        if !self.has_moves() && !self.has_step_number {
            self.line.range.start = start;
        }
        self.line.push_step_number(number);
        self.has_step_number = true;
    }

    fn read_directions(&mut self, token: Token<'a>) -> Option<()> {
        let move_count = split_directions(token.text).count();
        let style = match token.text.len() {
            1 => Style::Letters,
            _ if move_count == 1 => Style::Words,
            _ => Style::Run,
        };
        if self.has_moves() && style != self.line.style && !self.has_mixed_styles {
            self.has_mixed_styles = true;
            let is_listed = is_list_separator(&self.line.text[self.line.range.end..token.start]);
            let has_letters = [style, self.line.style].contains(&Style::Letters);
            // `R, Down` mixes styles within one list.
            if !(is_listed && has_letters) && self.read_second_statement(token) {
                self.line.has_other_reading |= is_listed;
                return Some(());
            }
            // `RD - Down, Right` has two different answers.
            if !is_listed && !has_letters {
                return None;
            }
            // `R, D, RDR` may be two attempts, but `DR2U` is one list.
            self.line.has_other_reading |= self.repeat_suffix_count == 0;
        }
        // `RDRD, RDRD` may be one list in groups, or a list that is stated twice.
        self.line.has_other_reading |= style == Style::Run
            && move_count == self.line.move_count
            && self.parse_restatement(token.text) == Some(self.all_moves);
        if let Some(prefix) = self.prefix.take() {
            let precedes_move = self.tokens.peek_term().is_some_and(|next| next.kind == token.kind);
            let is_detached = prefix.start + 1 < token.start && !prefix.follows_word;
            let is_length = !self.has_moves() && (move_count > 1 || is_detached && precedes_move);
            if !is_length {
                return self.push_prefixed_move(token, style, prefix).filter(|()| move_count == 1);
            }
        }
        let repeat_count = self.read_repeat_count()?;
        for (index, direction) in split_directions(token.text).enumerate() {
            let is_last = index + 1 == move_count;
            self.push_move(token, style, direction, if is_last { repeat_count } else { 1 })?;
        }
        Some(())
    }

    /// Consumes the rest of the line if it repeats the moves in another style, as in
    /// `RD - Right, Down`. Returns whether it did.
    fn read_second_statement(&mut self, first_token: Token<'a>) -> bool {
        let statement = &self.line.text[first_token.start..];
        let has_plain_moves = self.repeat_suffix_count == 0 && self.prefix.is_none();
        if !has_plain_moves || self.parse_restatement(statement) != Some(self.all_moves) {
            return false;
        }
        self.line.is_restated = true;
        self.tokens.skip_bytes(self.tokens.rest().len());
        true
    }

    /// Consumes the count of `R2`. It is 1 if there is none.
    fn read_repeat_count(&mut self) -> Option<usize> {
        if !self.tokens.rest().starts_with(|character: char| character.is_ascii_digit()) {
            return Some(1);
        }
        let Kind::Integer(repeat_count @ 1..) = self.tokens.next()?.kind else { return None };
        self.repeat_suffix_count += 1;
        self.max_repeat_count = self.max_repeat_count.max(repeat_count);
        Some(repeat_count)
    }

    fn push_prefixed_move(&mut self, token: Token<'a>, style: Style, prefix: Prefix) -> Option<()> {
        // In `Down, Right 2, Down` the number may belong to either neighbour.
        if self.has_moves() && !self.has_prefixed_move && !self.has_step_number {
            return None;
        }
        // In `swap the blank with 5 (up)` the direction may be the blank's.
        self.line.has_other_reading |= self.has_blank_word;
        let direction = split_directions(token.text).next()?;
        self.record_move(prefix.start..token.end, style, direction, 1)?;
        self.has_prefixed_move = true;
        (self.visit)(if prefix.is_tile {
            WrittenMove::Slide { tile: prefix.value, direction }
        } else {
            WrittenMove::Numbered { number: prefix.value, direction }
        });
        Some(())
    }

    fn push_move(
        &mut self,
        token: Token<'a>,
        style: Style,
        direction: Move,
        repeat_count: usize,
    ) -> Option<()> {
        self.line.names_blank |= self.has_blank_word;
        self.line.names_tile |= self.has_tile_word && !self.has_blank_word;
        let end = self.line.text.len() - self.tokens.rest().len();
        self.record_move(token.start..end, style, direction, repeat_count)?;
        (self.visit)(WrittenMove::Direction { direction, repeat_count });
        Some(())
    }

    fn record_move(
        &mut self,
        range: Range<usize>,
        style: Style,
        direction: Move,
        repeat_count: usize,
    ) -> Option<()> {
        if self.has_ended {
            return None;
        }
        if !self.has_moves() {
            self.line.style = style;
            if !self.has_step_number {
                self.line.range.start = range.start;
            }
        }
        self.line.range.end = range.end;
        self.line.move_count += 1;
        self.last_move = Fingerprint::default();
        for _ in 0..repeat_count.min(MAX_PLAYED_REPEATS) {
            self.all_moves.push(direction);
            self.last_move.push(direction);
        }
        self.previous_word = "";
        self.has_tile_word = false;
        self.has_blank_word = false;
        Some(())
    }

    fn finish(mut self) -> Option<MoveLine<'a>> {
        let move_count = self.line.move_count;
        if move_count == 0 {
            return None;
        }
        let mut suffix = scan_terms(self.line.suffix());
        if move_count == 1 {
            // `That is right` is prose. The number in `Right 3` is a count, a tile or a length.
            let is_numbered = self.has_step_number || self.has_prefixed_move;
            let has_unexpected_number = suffix.clone().next().is_some_and(|term| {
                matches!(term.kind, Kind::Integer(value) if value != 1) && !is_numbered
            });
            if self.has_label_word || has_unexpected_number {
                return None;
            }
        }
        // No move can be made three times in a row, so `R1 D2 R5` may name tiles.
        let is_each_suffixed = move_count > 1 && self.repeat_suffix_count == move_count;
        if is_each_suffixed && (3..=8).contains(&self.max_repeat_count) {
            return None;
        }
        let may_repeat_last_move = suffix.any(|term| term.kind == Kind::Integer(2));
        self.line.has_other_reading |= may_repeat_last_move && move_count != 2;
        Some(self.line)
    }
}

fn is_list_separator(text: &str) -> bool {
    text.trim_matches([' ', ',', '\'', '"']).is_empty()
}
