//! Adjacent tokens of one line, and the cells that they hold together.

use super::cells::{BLANK, CELL_COUNT, Cells, SIDE};
use super::error::ParseError;
use super::lexer::{self, Kind, Token, Tokens, has_empty_field};
use crate::puzzle::board::Board;
use core::iter;

/// The kinds of some tokens, which decide whether their cells may form a board.
#[derive(Clone, Copy, Default)]
struct KindSummary {
    has_cell: bool,
    has_run: bool,
    has_text: bool,
    /// The error of the first malformed token.
    malformed: Option<ParseError>,
}

impl KindSummary {
    fn add(&mut self, line: &str, token: &Token) {
        match token.kind {
            Kind::Cell => self.has_cell = true,
            Kind::Run => self.has_run = true,
            Kind::Word | Kind::Colon => self.has_text = true,
            Kind::Malformed if self.malformed.is_none() => {
                self.malformed = Some(diagnose_malformed(line, &line[token.start..token.end]));
            }
            Kind::Malformed => {}
        }
    }

    fn check(&self) -> Result<(), ParseError> {
        if let Some(error) = self.malformed {
            return Err(error);
        }
        if self.has_cell && self.has_run && !self.has_text {
            return Err(ParseError::Mixed);
        }
        Ok(())
    }
}

fn diagnose_malformed(line: &str, text: &str) -> ParseError {
    if matches!(text, "[]" | "()") {
        return ParseError::Count { found: 0 };
    }
    if has_exponent(text) {
        return ParseError::Rounded;
    }
    if lexer::is_decimal(text) {
        return ParseError::Mixed;
    }
    // Alone on a line, two digits are more likely a row that lacks its blank.
    if let [b'1', digit @ b'0'..=b'5'] = *text.as_bytes()
        && line.len() > SIDE + 1
    {
        return ParseError::TooLarge(10 + (digit - b'0'));
    }
    let cells = Cells::from_chars(text.chars());
    match cells.to_board() {
        Err(ParseError::NoBlank) => ParseError::LostZero,
        Err(error @ (ParseError::Missing(_) | ParseError::Stray(_))) => error,
        _ => ParseError::Run { found: cells.len() },
    }
}

fn has_exponent(text: &str) -> bool {
    text.ends_with("+07") || text.ends_with("+08")
}

/// An end of a row or of a board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Start,
    End,
}

/// A summary of adjacent tokens. It stores no token, so a line of any length needs no heap.
#[derive(Clone, Copy)]
pub(crate) struct Span<'a> {
    pub line: &'a str,
    /// The byte range in `line`.
    pub start: usize,
    pub end: usize,
    pub token_count: usize,
    /// The cells of the tokens, with a blank for each empty field between two of them.
    pub cells: Cells,
    /// The text between the first two tokens.
    first_gap: &'a str,
    kinds: KindSummary,
}

impl<'a> Span<'a> {
    pub fn new(line: &'a str) -> Span<'a> {
        Span {
            line,
            start: 0,
            end: 0,
            token_count: 0,
            cells: Cells::default(),
            first_gap: "",
            kinds: KindSummary::default(),
        }
    }

    pub fn from_tokens(line: &'a str, tokens: Tokens<'a>) -> Span<'a> {
        let mut span = Span::new(line);
        for token in tokens {
            span.push(&token);
        }
        span
    }

    pub fn push(&mut self, token: &Token) {
        if self.token_count == 0 {
            self.start = token.start;
        } else {
            let gap = &self.line[self.end..token.start];
            if self.token_count == 1 {
                self.first_gap = gap;
            }
            if is_empty_field(gap) {
                self.cells.push(BLANK);
            }
        }
        self.cells.append(&token.cells);
        self.kinds.add(self.line, token);
        self.end = token.end;
        self.token_count += 1;
    }

    pub fn text(&self) -> &'a str {
        &self.line[self.start..self.end]
    }

    pub fn tokens(&self) -> Tokens<'a> {
        lexer::tokenize_from(&self.line[..self.end], self.start)
    }

    /// Whether a token is a word or a colon.
    pub fn has_text(&self) -> bool {
        self.kinds.has_text
    }

    /// Fails if a token is malformed, or if single tiles are mixed with runs.
    pub fn check_tokens(&self) -> Result<(), ParseError> {
        self.kinds.check()
    }

    /// As [`Span::check_tokens`], but ignores each token that is a whole board.
    pub fn check_partial_tokens(&self) -> Result<(), ParseError> {
        let mut kinds = KindSummary::default();
        for token in self.tokens().filter(|token| token.cells.len() != CELL_COUNT) {
            kinds.add(self.line, &token);
        }
        kinds.check()
    }

    /// The cells. A row or a board that lacks only its blank takes it from an empty field at one end.
    pub fn cells_with_edge_blank(&self) -> Cells {
        let mut cells = self.cells;
        match self.find_empty_edge() {
            Some(Edge::Start) => {
                cells = Cells::from_value(BLANK);
                cells.append(&self.cells);
            }
            Some(Edge::End) => cells.push(BLANK),
            None => {}
        }
        cells
    }

    fn find_empty_edge(&self) -> Option<Edge> {
        if self.cells.has_blank() || !matches!(self.cells.len() + 1, SIDE | CELL_COUNT) {
            return None;
        }
        let mut gap = self.first_gap.bytes();
        let delimiter = gap.clone().find(|byte| b",;|".contains(byte));
        let delimiter = delimiter.or_else(|| gap.find(|&byte| byte == b'\t'))?;
        let before = self.line[..self.start].bytes().rev();
        let after = self.line[self.end..].bytes();
        let head_count = count_delimiters(before.clone(), delimiter, b"([{:=");
        let tail_count = count_delimiters(after.clone(), delimiter, b")]}");
        // A bar at both ends is the border of a drawn grid.
        let has_border = delimiter == b'|' && head_count > 0 && tail_count > 0;
        let min_count = if has_border { 2 } else { 1 };
        if head_count >= min_count && tail_count < min_count {
            self.is_adjacent_field_empty(before, delimiter).then_some(Edge::Start)
        } else if tail_count >= min_count && head_count < min_count {
            self.is_adjacent_field_empty(after, delimiter).then_some(Edge::End)
        } else {
            None
        }
    }

    /// The delimiters in `name,1,2` and in `"1,2",` adjoin no empty field of the span. `outward`
    /// yields the bytes of the line from one end of the span.
    fn is_adjacent_field_empty(
        &self,
        mut outward: impl Iterator<Item = u8>,
        delimiter: u8,
    ) -> bool {
        let are_cells_quoted = self.first_gap.contains(['"', '\'']);
        for byte in outward.by_ref().take_while(|&byte| byte != delimiter) {
            if byte.is_ascii_alphanumeric() || (matches!(byte, b'"' | b'\'') && !are_cells_quoted) {
                return false;
            }
        }
        let mut field =
            outward.take_while(|byte| *byte != delimiter && !b"()[]{}:=".contains(byte));
        !field.any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
    }

    /// Parses the cells as one board.
    pub fn parse_board(&self) -> Result<Board, ParseError> {
        self.check_tokens()?;
        let result = self.cells_with_edge_blank().to_board();
        result.map_err(|error| if has_exponent(self.text()) { ParseError::Rounded } else { error })
    }

    pub fn has_several_boards(&self) -> bool {
        self.cells.len() > CELL_COUNT && self.cells.len().is_multiple_of(CELL_COUNT)
    }

    /// Calls `visit` with each nine cells in turn.
    pub fn split_boards(&self, visit: &mut dyn FnMut(Cells)) {
        let mut board = Cells::default();
        let mut previous_end = self.start;
        for token in self.tokens() {
            let gap = &self.line[previous_end..token.start];
            let empty_field = is_empty_field(gap).then_some(BLANK);
            previous_end = token.end;
            // A whole run keeps its details for the error message.
            if board.len() == 0 && empty_field.is_none() && token.cells.len() == CELL_COUNT {
                visit(token.cells);
                continue;
            }
            // Only a malformed token has more cells than it stores, and its values do not matter.
            let values = token.cells.as_slice().iter().copied().chain(iter::repeat(BLANK));
            for value in empty_field.into_iter().chain(values.take(token.cells.len())) {
                board.push(value);
                if board.len() == CELL_COUNT {
                    visit(board);
                    board = Cells::default();
                }
            }
        }
    }
}

/// Counts `delimiter` up to the first of `terminators`. It stops at two, which keeps the time for a
/// line of many spans linear.
fn count_delimiters(bytes: impl Iterator<Item = u8>, delimiter: u8, terminators: &[u8]) -> usize {
    let scope = bytes.take_while(|byte| !terminators.contains(byte));
    scope.filter(|&byte| byte == delimiter).take(2).count()
}

/// [`has_empty_field`] for a gap that may contain Unicode white space or decoration.
fn is_empty_field(gap: &str) -> bool {
    let to_ascii = |character: char| match character {
        '\0'..='\x7f' => character as u8,
        _ if character.is_whitespace() => b'\x0b',
        _ => b'?',
    };
    gap.len() > 1 && has_empty_field(gap.chars().map(to_ascii))
}
