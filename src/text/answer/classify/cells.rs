//! Finds the text of boards in a line. The [`Reader`](crate::text::Reader) parses it.

use crate::puzzle::moves::Move;
use crate::text::cells::{CELL_COUNT, Cells};
use crate::text::error::DEFAULT_BUFFER_BYTES;
use crate::text::lexer::{Kind, Token, has_digit, tokenize};
use crate::text::normalize::{as_normalized, normalize_line};
use core::ops::Range;

type Buffer = Option<[u8; DEFAULT_BUFFER_BYTES]>;

/// The text that the lexer expects, unless that does not fit in `buffer`.
fn normalize<'a>(text: &'a str, buffer: &'a mut Buffer) -> Option<&'a str> {
    as_normalized(text.as_bytes())
        .or_else(|| normalize_line(text.as_bytes(), buffer.insert([0; DEFAULT_BUFFER_BYTES])))
}

/// The lexer takes any one letter for a blank, but here `R` and `8D` are moves.
fn is_cell_token(line: &str, token: &Token) -> bool {
    let text = &line[token.start..token.end];
    let is_direction =
        |character| Move::from_letter(character).is_some() || "←↑".contains(character);
    let is_move = text.contains(is_direction) && !text.eq_ignore_ascii_case("null");
    !matches!(token.kind, Kind::Word | Kind::Colon) && !is_move
}

/// The number of cells in `text`, or `None` if it has none, or anything else before its comment.
pub(super) fn count_cells(text: &str) -> Option<usize> {
    let content = text.split_once('#').map_or(text, |(content, _)| content);
    let mut buffer = None;
    let content = normalize(content, &mut buffer)?;
    let mut cell_count = 0;
    for token in tokenize(content) {
        if !is_cell_token(content, &token) {
            return None;
        }
        cell_count += token.cells.len();
    }
    Some(cell_count).filter(|&count| count > 0)
}

/// Adjacent cell tokens.
struct Span {
    range: Range<usize>,
    cells: Cells,
    /// The offset of the second token, and the cells from there on.
    tail: Option<(usize, Cells)>,
}

impl Span {
    fn new(token: &Token) -> Span {
        Span { range: token.start..token.end, cells: token.cells, tail: None }
    }

    fn push(&mut self, token: &Token) {
        self.range.end = token.end;
        self.cells.append(&token.cells);
        self.tail.get_or_insert((token.start, Cells::default())).1.append(&token.cells);
    }

    /// The range of the span's boards. One extra token in front is a step number.
    fn find_boards(&self, line: &str) -> Option<Range<usize>> {
        let is_whole = |cells: &Cells| cells.len().is_multiple_of(CELL_COUNT);
        let (start, cells) = [Some((self.range.start, self.cells)), self.tail]
            .into_iter()
            .flatten()
            .find(|(_, cells)| is_whole(cells))?;
        let text = &line[start..self.range.end];
        // A time such as 23.685471 has the cells of a board.
        let is_decimal = text.len() == CELL_COUNT && text.contains('.');
        let starts_with_board = (0..=8).all(|value| cells.as_slice().contains(&value));
        (starts_with_board && !is_decimal).then_some(start..self.range.end)
    }
}

/// Calls `visit` with the range of each whole board, or of adjacent boards, among the words of `line`.
pub(super) fn find_boards(line: &str, visit: &mut dyn FnMut(Range<usize>)) {
    let mut buffer = None;
    let normalized = normalize(line, &mut buffer).unwrap_or(line);
    // Normalizing replaces each character with one, but changes byte offsets.
    let mut offset_pairs = iter_offsets(normalized).zip(iter_offsets(line)).peekable();
    let mut to_line_offset = |offset| {
        while offset_pairs.next_if(|&(normalized, _)| normalized < offset).is_some() {}
        offset_pairs.peek().map_or(line.len(), |&(_, original)| original)
    };
    find_spans(normalized, &mut |span| {
        if let Some(range) = span.find_boards(normalized) {
            visit(to_line_offset(range.start)..to_line_offset(range.end));
        }
    });
}

fn iter_offsets(text: &str) -> impl Iterator<Item = usize> {
    text.char_indices().map(|(offset, _)| offset)
}

fn find_spans(line: &str, visit: &mut dyn FnMut(Span)) {
    let mut tokens = tokenize(line).peekable();
    let mut current: Option<Span> = None;
    while let Some(token) = tokens.next() {
        let is_whole_board = token.kind == Kind::Run && token.cells.len() == CELL_COUNT;
        let is_key = tokens.peek().is_some_and(|next| next.kind == Kind::Colon);
        let is_cell = is_cell_token(line, &token) && token.kind != Kind::Malformed && !is_key;
        // A dash or a letter after a whole board may be punctuation, so it starts a new span.
        let is_symbol = !has_digit(&line[token.start..token.end]);
        let ends_span = |span: &mut Span| {
            !is_cell || is_whole_board || is_symbol && span.cells.to_board().is_ok()
        };
        if let Some(span) = current.take_if(ends_span) {
            visit(span);
        }
        match &mut current {
            _ if is_whole_board => visit(Span::new(&token)),
            Some(span) => span.push(&token),
            None if is_cell => current = Some(Span::new(&token)),
            None => {}
        }
    }
    if let Some(span) = current {
        visit(span);
    }
}
