//! The scanner for plain boards: tiles, runs and the usual blanks between ASCII separators.
//!
//! It is both `str::parse::<Board>` and the reader's fast path, so it must stay small and fast.

use super::cells::{BLANK, CELL_COUNT, SIDE};
use super::error::ParseError;
use super::lexer::{has_empty_field, is_blank_literal, is_separator_byte};
use crate::puzzle::board::Board;

/// The classes of bytes, other than the cell values 0 to 8.
const SEPARATOR: u8 = 9;
const PUNCTUATION_BLANK: u8 = 10;
const OTHER: u8 = 11;

/// A table has no branch to mispredict at the blank.
static BYTE_CLASSES: [u8; 128] = {
    let mut classes = [OTHER; 128];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'1'..=b'8' => byte - b'0',
            b'0' | b'9' | b'x' | b'X' | b'_' | b'*' | b'?' | b'e' | b'E' | b'b' | b'B' => BLANK,
            b'.' | b'-' => PUNCTUATION_BLANK,
            _ if is_separator_byte(byte) => SEPARATOR,
            _ => OTHER,
        };
        byte += 1;
    }
    classes
};

#[inline(always)]
fn classify_byte(byte: u8) -> u8 {
    BYTE_CLASSES.get(usize::from(byte)).copied().unwrap_or(OTHER)
}

/// Reads consecutive boards from a text.
pub(crate) struct Scanner<'a> {
    /// The text that has not been scanned.
    pub rest: &'a [u8],
    /// Whether the lexer might read the scanned text differently. That is so after a line
    /// terminator, or after a `.` or a `-`, which may be a full stop or part of an arrow.
    pub needs_context: bool,
    /// The number of cells in each token, or 0 before the first. Runs and single tiles do not mix.
    token_width: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a [u8]) -> Scanner<'a> {
        Scanner { rest: text, needs_context: false, token_width: 0 }
    }

    /// Whether only separators remain.
    #[inline]
    pub fn is_at_end(&self) -> bool {
        self.rest.iter().all(|&byte| classify_byte(byte) == SEPARATOR)
            && (self.rest.len() < 2 || !has_empty_literal(self.rest))
    }

    /// Reads the next nine cells.
    #[cfg_attr(not(for_size), inline(always))]
    pub fn scan_board(&mut self) -> Result<Board, ParseError> {
        #[cfg(not(for_size))]
        if let Some(board) = self.scan_evenly_spaced_board() {
            return Ok(board);
        }
        self.scan_any_board()
    }

    fn scan_any_board(&mut self) -> Result<Board, ParseError> {
        let mut tiles = [0; CELL_COUNT];
        let mut len = 0;
        while len < CELL_COUNT {
            let has_empty_field = self.scan_gap()?;
            if self.rest.is_empty() {
                return Err(ParseError::Count { found: len });
            }
            let cells = if has_empty_field { b"x" } else { self.scan_token()? };
            for &byte in cells {
                *tiles.get_mut(len).ok_or(ParseError::NotPlain)? = self.parse_cell(byte)?;
                len += 1;
            }
        }
        Board::new(tiles).map_err(ParseError::Tiles)
    }

    /// Skips separators, and returns whether they enclose an empty field between two tokens.
    #[inline]
    fn scan_gap(&mut self) -> Result<bool, ParseError> {
        let gap = self.take_while(|class| class == SEPARATOR);
        #[cfg(not(for_size))]
        if matches!(gap, b"" | b" " | b"," | b", ") {
            return Ok(false);
        }
        if has_empty_literal(gap) {
            return Err(ParseError::NotPlain);
        }
        self.needs_context |= gap.iter().any(|byte| matches!(byte, b'\n' | b'\r'));
        Ok(self.token_width > 0 && has_empty_field(gap.iter().copied()))
    }

    /// Returns one character for each cell of the next token.
    #[inline]
    fn scan_token(&mut self) -> Result<&'a [u8], ParseError> {
        let mut token = self.take_while(|class| class != SEPARATOR);
        if token.len() > 1 && is_blank_literal(token) {
            token = b"x";
        }
        if self.token_width == 0 {
            self.token_width = token.len();
        }
        if token.len() == self.token_width && matches!(token.len(), 1 | SIDE | CELL_COUNT) {
            Ok(token)
        } else {
            Err(ParseError::NotPlain)
        }
    }

    #[inline]
    fn parse_cell(&mut self, byte: u8) -> Result<u8, ParseError> {
        match classify_byte(byte) {
            OTHER => Err(ParseError::NotPlain),
            PUNCTUATION_BLANK => {
                self.needs_context = true;
                Ok(BLANK)
            }
            value => Ok(value),
        }
    }

    #[inline]
    fn take_while(&mut self, predicate: impl Fn(u8) -> bool) -> &'a [u8] {
        let len = self.rest.iter().take_while(|&&byte| predicate(classify_byte(byte))).count();
        let taken;
        (taken, self.rest) = self.rest.split_at_checked(len).unwrap_or_default();
        taken
    }
}

/// Most boards have the same gap between all their cells. With the gap known, the loop unrolls and
/// is several times as fast.
#[cfg(not(for_size))]
impl<'a> Scanner<'a> {
    #[inline(always)]
    fn scan_evenly_spaced_board(&mut self) -> Option<Board> {
        let text = match self.rest {
            [b']', b',', b' ', b'[', text @ ..]
            | [b']', b',', b'[', text @ ..]
            | [b' ' | b',' | b'[' | b'(', text @ ..]
            | text => text,
        };
        match text {
            [_, b',', b' ', ..] => self.scan_with_gap(text, *b", "),
            [_, gap @ (b' ' | b',' | b'\t'), ..] => self.scan_with_gap(text, [*gap]),
            _ => self.scan_with_gap(text, []),
        }
    }

    #[inline(always)]
    fn scan_with_gap<const GAP_LEN: usize>(
        &mut self,
        text: &'a [u8],
        gap: [u8; GAP_LEN],
    ) -> Option<Board> {
        let stride = GAP_LEN + 1;
        let token_width = if GAP_LEN == 0 { CELL_COUNT } else { 1 };
        let (text, rest) = text.split_at_checked(CELL_COUNT * stride - GAP_LEN)?;
        let mut nibbles = 0;
        for cell in 0..CELL_COUNT {
            let offset = cell * stride;
            if cell > 0 && text[offset - GAP_LEN..offset] != gap {
                return None;
            }
            nibbles |= u64::from(classify_byte(text[offset])) << (4 * cell);
        }
        let board = Board::from_nibbles(nibbles)?;
        let ends_token = rest.first().is_none_or(|&next| classify_byte(next) == SEPARATOR);
        if !ends_token || ![0, token_width].contains(&self.token_width) {
            return None;
        }
        self.rest = rest;
        self.token_width = token_width;
        Some(board)
    }
}

/// Whether a gap may contain a token of its own, such as `[]` or `""`, or a code fence.
fn has_empty_literal(gap: &[u8]) -> bool {
    (0..gap.len()).any(|index| {
        matches!(
            gap[index..],
            [b'[', b']', ..]
                | [b'[', b' ', b']', ..]
                | [b'(', b')', ..]
                | [b'"', b'"', ..]
                | [b'\'', b'\'', ..]
                | [b'`', b'`', b'`', ..]
        )
    })
}

/// Parses a text that is exactly one plain board.
#[inline]
pub(crate) fn parse_plain_board(text: &[u8]) -> Result<Board, ParseError> {
    let mut scanner = Scanner::new(text);
    let board = scanner.scan_board()?;
    if scanner.is_at_end() { Ok(board) } else { Err(ParseError::NotPlain) }
}
