//! Stage 2: one line to its meaning. Nothing here depends on any other line.

mod board_line;
mod fast_path;
mod fragment;
mod meaning;
mod mixed;
mod patterns;

pub use board_line::BoardLine;
pub(crate) use fast_path::parse_plain_board_line;
pub use fragment::Fragment;
pub use meaning::Line;

use super::cells::{CELL_COUNT, SIDE, has_many_tiles};
use super::error::ParseError;
use super::label::{Label, Role, classify_comment, get_role, parse_goal_name};
use super::lexer::{Kind, has_digit, tokenize, tokenize_from};
use super::normalize::{as_normalized, has_arrow, normalize_line};
use super::span::Span;
use crate::puzzle::board::Board;
use board_line::{BoardSource, LineBoard};

/// Parses a line, given without its terminator. If it has to be normalized, `get_buffer` is called
/// with its length, and a shorter buffer gives [`ParseError::LineTooLong`].
#[inline]
pub fn parse_line<'a>(
    raw_line: &'a [u8],
    hash_is_blank: bool,
    get_buffer: impl FnOnce(usize) -> &'a mut [u8],
) -> Line<'a> {
    if let Some(boards) = fast_path::parse_plain_line(raw_line, hash_is_blank) {
        return Line::Boards(boards);
    }
    let normalized =
        as_normalized(raw_line).or_else(|| normalize_line(raw_line, get_buffer(raw_line.len())));
    let Some(line) = normalized else {
        return Line::from_error(ParseError::LineTooLong);
    };
    let mut parsed = parse_any_line(line, hash_is_blank);
    // `A -> B` may be a start and its goal, or two steps of a path.
    if let Line::Boards(boards) = &mut parsed
        && boards.count == 2
        && boards.second.is_some_and(|second| second.label.is_none())
        && has_arrow(raw_line)
    {
        boards.first.label = Some(Label::from_role(Role::Ambiguous));
    }
    parsed
}

fn parse_any_line(line: &str, hash_is_blank: bool) -> Line<'_> {
    if hash_is_blank {
        return parse_content(line);
    }
    if patterns::starts_with_spreadsheet_error(line) {
        return Line::from_error(ParseError::Spreadsheet);
    }
    let Some((content, comment)) = line.split_once('#').filter(|_| !has_hash_blank(line)) else {
        return parse_content(line);
    };
    if content.trim().is_empty() {
        return parse_comment_line(comment);
    }
    let mut parsed = parse_content(content);
    match &mut parsed {
        Line::Boards(boards) => boards.apply_comment(comment),
        Line::Fragment(fragment) => fragment.has_comment = true,
        _ => {}
    }
    parsed
}

/// Whether the first `#` is the blank of a whole board, or is in a word with most of a board.
fn has_hash_blank(line: &str) -> bool {
    let span = Span::from_tokens(line, tokenize(line));
    let is_board = matches!(span.token_count, SIDE | CELL_COUNT)
        && span.check_tokens().is_ok()
        && span.cells.to_board().is_ok();
    let mut words = tokenize(line).map(|token| &line[token.start..token.end]);
    let word = words.find(|word| word.contains('#')).unwrap_or_default();
    is_board || (has_many_tiles(word) && word.chars().count() <= CELL_COUNT)
}

/// A Markdown heading with a keyword is read as text. A comment that gives another goal is ambiguous.
fn parse_comment_line(comment: &str) -> Line<'_> {
    let parsed = parse_content(comment.trim_start_matches('#'));
    let role = get_role(parsed.label());
    if comment.starts_with('#') && !matches!(role, Role::None | Role::Board) {
        return parsed;
    }
    match parsed {
        Line::Boards(boards)
            if role == Role::Goal && boards.first.result != Ok(Board::STANDARD) =>
        {
            Line::from_label_role(Role::Ambiguous)
        }
        Line::Text { .. } => match classify_comment(comment) {
            Role::None => Line::Ignored,
            role => Line::from_label_role(role),
        },
        _ => Line::Ignored,
    }
}

/// Parses a line that has no comment.
fn parse_content(line: &str) -> Line<'_> {
    if patterns::is_empty(line) {
        return Line::Empty;
    }
    if patterns::is_size(line) || patterns::is_end_marker(line) {
        return Line::Separator;
    }
    if patterns::is_column_major(line) {
        return Line::from_error(ParseError::Columns);
    }
    if let Some(goal) = parse_goal_name(line) {
        return Line::GoalName(goal);
    }
    let item_number_end = patterns::find_item_number_end(line);
    let tokens = tokenize_from(line, item_number_end.unwrap_or(0));
    if tokens.clone().all(|token| token.kind == Kind::Colon) || line.trim_start().starts_with("```")
    {
        return Line::Ignored;
    }
    let span = Span::from_tokens(line, tokens);
    let has_only_letters = span.token_count > 1 && !has_digit(line);
    if item_number_end.is_some() || has_only_letters || span.has_text() {
        mixed::parse_mixed_line(&span)
    } else {
        parse_cell_line(&span)
    }
}

/// Parses a line whose tokens are all cells.
fn parse_cell_line<'a>(span: &Span<'a>) -> Line<'a> {
    let line = span.line;
    let cells = span.cells_with_edge_blank();
    if matches!(line.trim_matches([' ', '\t', ',']), "\"\"" | "''") {
        return Line::from_error(ParseError::Count { found: 0 });
    }
    if cells.len() < CELL_COUNT - 1 {
        return Line::Fragment(Fragment::new(span, cells, None));
    }
    if !span.has_several_boards() {
        let mut boards = BoardLine::from_board(None, span.parse_board());
        boards.is_pair_width = cells.len() > CELL_COUNT + SIDE;
        return Line::Boards(boards);
    }
    let mut boards = None;
    visit_cell_boards(line, &mut |board| {
        BoardLine::push_or_start(
            &mut boards,
            board,
            BoardSource::Normalized(line, visit_cell_boards),
        );
    });
    boards.map_or(Line::Ignored, Line::Boards)
}

fn visit_cell_boards(line: &str, visit: &mut dyn FnMut(LineBoard)) {
    let span = Span::from_tokens(line, tokenize(line));
    let token_check = span.check_partial_tokens();
    span.split_boards(&mut |cells| {
        visit(LineBoard { label: None, result: token_check.and_then(|()| cells.to_board()) });
    });
}
