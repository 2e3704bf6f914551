//! A line with words. The text before each board is that board's label.

use super::board_line::{BoardLine, BoardSource, LineBoard};
use super::fragment::Fragment;
use super::meaning::Line;
use super::patterns;
use crate::text::cells::{CELL_COUNT, SIDE};
use crate::text::error::ParseError;
use crate::text::label::{
    Label, Role, classify_comment, classify_label, has_words, parse_goal_name, parse_label,
    split_words,
};
use crate::text::lexer::{Kind, Token, has_digit, is_decimal, tokenize_from};
use crate::text::span::Span;
use core::iter;

const COLONS: [char; 2] = [':', '='];
const OPENING_BRACKETS: [char; 3] = ['(', '[', '{'];

/// `Test case 7` is a label without a colon, and `error on line 7` is not.
const MAX_BARE_LABEL_WORDS: usize = 2;

/// The label is parsed again for each decimal such as `12.345678`. This keeps that linear.
const MAX_DECIMALS_PER_LABEL: usize = 8;

/// `all_tokens` covers the whole line, apart from an item number.
pub fn parse_mixed_line<'a>(all_tokens: &Span<'a>) -> Line<'a> {
    let line = all_tokens.line;
    let mut boards: Option<BoardLine> = None;
    let mut has_mixed_labels = false;
    let summary = scan_boards(line, &mut |board| {
        if let Some(boards) = &boards {
            let get_key = |board: LineBoard| board.label.map(|label| label.key);
            has_mixed_labels |= get_key(board) != get_key(boards.first);
        }
        BoardLine::push_or_start(&mut boards, board, BoardSource::Normalized(line, visit_boards));
    });
    let Some(mut boards) = boards else {
        let last_span = summary.last_span.filter(|span| span.end == all_tokens.end);
        return parse_text(line, last_span);
    };
    let Some(suffix) = summary.unused_suffix else {
        return Line::Boards(boards);
    };

    let suffix_role = classify_comment(suffix);
    let suffix_mentions_goal = matches!(classify_label(suffix), Role::Goal | Role::Ambiguous)
        || parse_goal_name(suffix).is_some();
    let is_sentence =
        (summary.has_prose && has_mixed_labels) || (boards.count > 1 && has_words(suffix));
    if boards.count == 1 && boards.first.label.is_none() && suffix_role != Role::None {
        boards.first.label = Some(Label::from_role(suffix_role));
    } else if suffix_mentions_goal || is_sentence {
        boards.first.label = Some(Label::from_role(Role::Ambiguous));
    }
    Line::Boards(boards)
}

fn visit_boards(line: &str, visit: &mut dyn FnMut(LineBoard)) {
    scan_boards(line, visit);
}

/// What a line has apart from its boards.
struct ScanSummary<'a> {
    /// The text after the last board, unless it names a goal as `goal: snail` does.
    unused_suffix: Option<&'a str>,
    /// Whether some board follows words that have no keyword and no colon.
    has_prose: bool,
    last_span: Option<Span<'a>>,
}

fn scan_boards<'a>(line: &'a str, visit: &mut dyn FnMut(LineBoard)) -> ScanSummary<'a> {
    let mut summary = ScanSummary { unused_suffix: None, has_prose: false, last_span: None };
    let mut label_start = 0;
    let mut decimal_count = 0;
    for span in split_spans(line) {
        summary.last_span = Some(span);
        let prefix = &line[label_start..span.start];
        if is_board_span(&span, prefix) {
            let label = parse_label(prefix);
            let has_no_keyword = label.is_some_and(|label| label.role == Role::None);
            summary.has_prose |= has_no_keyword && !prefix.contains(COLONS);
            visit_span(&span, label, visit);
        } else if !is_board_like_decimal(span.text()) {
            continue;
        } else if decimal_count < MAX_DECIMALS_PER_LABEL {
            decimal_count += 1;
            continue;
        } else {
            visit(LineBoard { label: None, result: Err(ParseError::Words) });
        }
        label_start = span.end;
        decimal_count = 0;
    }
    let suffix = &line[label_start..];
    match parse_named_goal(suffix) {
        Some(goal) => visit(goal),
        None => summary.unused_suffix = Some(suffix),
    }
    summary
}

/// Visits each board of the span. Only the first has the label.
fn visit_span(span: &Span, mut label: Option<Label>, visit: &mut dyn FnMut(LineBoard)) {
    if !span.has_several_boards() {
        visit(LineBoard { label, result: span.parse_board() });
        return;
    }
    span.split_boards(&mut |cells| {
        let result = span.check_tokens().and_then(|()| cells.to_board());
        visit(LineBoard { label: label.take(), result });
    });
}

/// Parses `goal: snail`.
fn parse_named_goal(text: &str) -> Option<LineBoard> {
    let (name, value) = text.rsplit_once(COLONS)?;
    let goal = parse_goal_name(value)?;
    let board = LineBoard { label: parse_label(name), result: Ok(goal) };
    classify_label(name).mentions_goal().then_some(board)
}

/// Groups adjacent tokens that hold cells. The `h` of `h=` is a name, not a cell.
fn split_spans(line: &str) -> impl Iterator<Item = Span<'_>> {
    let offset = patterns::find_item_number_end(line).unwrap_or(0);
    let mut tokens = tokenize_from(line, offset).peekable();
    let mut span = Span::new(line);
    iter::from_fn(move || {
        while let Some(token) = tokens.next() {
            let precedes_colon = tokens.peek().is_some_and(|next| next.kind == Kind::Colon);
            let is_text = matches!(token.kind, Kind::Word | Kind::Colon)
                || (precedes_colon && token.kind != Kind::Run);
            let mut finished = None;
            if span.token_count > 0 && (is_text || starts_new_span(&span, &token)) {
                finished = Some(span);
                span = Span::new(line);
            }
            if !is_text {
                span.push(&token);
            }
            if finished.is_some() {
                return finished;
            }
        }
        let last = core::mem::replace(&mut span, Span::new(line));
        (last.token_count > 0).then_some(last)
    })
}

/// A token of nine cells stands alone, and a bracket ends an index or a board.
fn starts_new_span(span: &Span, token: &Token) -> bool {
    let gap = &span.line[span.end..token.start];
    if token.cells.len() == CELL_COUNT {
        return true;
    }
    match span.token_count {
        1 => span.cells.len() == CELL_COUNT || gap.contains(OPENING_BRACKETS),
        CELL_COUNT => gap.contains(['(', ')', '[', ']', '{', '}', '"', '\'']),
        _ => false,
    }
}

/// `elapsed 12.345678` is a number, but `Start: 12.345678` is a board.
fn is_board_span(span: &Span, prefix: &str) -> bool {
    let text = span.text();
    if is_board_like_decimal(text) {
        return parse_label(prefix)
            .is_some_and(|label| label.role != Role::None || label.has_index());
    }
    !is_decimal(text) && (span.cells.has_many_tiles() || matches!(text, "[]" | "()"))
}

fn is_board_like_decimal(text: &str) -> bool {
    text.len() == CELL_COUNT && is_decimal(text)
}

/// Parses a line with words and no board: a labelled first row, a label or prose. `last_span` holds
/// the cells that the line ends with.
fn parse_text<'a>(line: &str, last_span: Option<Span>) -> Line<'a> {
    let prefix = last_span.map_or(line, |span| &line[..span.start]);
    if let Some(span) = last_span
        && span.token_count == SIDE
        && prefix.trim_end().ends_with([':', '=', '(', '[', '{'])
    {
        return Line::Fragment(Fragment::new(&span, span.cells, parse_label(prefix)));
    }

    let ends_with_colon = line.trim_end_matches([' ', '\t', '*']).ends_with(COLONS);
    let (name, value) = match line.split_once(COLONS) {
        Some((_, value)) if ends_with_colon && has_words(value) => (line, Some("")),
        Some((name, value)) => (name, Some(value)),
        None => (line, None),
    };
    let mut label = parse_label(name).unwrap_or(Label::from_role(Role::None));
    let has_keyword = !matches!(label.role, Role::None | Role::Ambiguous);

    let mut is_label = match value {
        Some(value) if has_digit(value) && !has_words(value) => {
            return parse_numeric_value(label, has_keyword, value);
        }
        Some(value) => value.trim_matches([' ', '\t', '*', '(', '[', '{']).is_empty(),
        None => {
            let ends_with_index = last_span.is_some_and(|span| span.token_count == 1)
                && split_words(prefix).count() <= MAX_BARE_LABEL_WORDS
                && !prefix.contains(',');
            ends_with_index || (has_keyword && !line.trim_end().ends_with('.'))
        }
    };
    let has_goal_name =
        value.is_none() && split_words(line).any(|word| parse_goal_name(word).is_some());
    if (has_goal_name || !is_label) && classify_label(line).mentions_goal() {
        label.role = Role::Ambiguous;
        is_label = has_goal_name;
    }
    Line::Text { label, is_label }
}

/// `Moves: 4` is a value, but `Case 2: 1234 678` is a board with too few tiles.
fn parse_numeric_value<'a>(label: Label, has_keyword: bool, value: &str) -> Line<'a> {
    let digit_count = value.bytes().filter(u8::is_ascii_digit).count();
    let may_be_board = has_keyword || label.has_index() || patterns::is_integer_list(value);
    if may_be_board && digit_count > SIDE {
        let error = ParseError::ShortBoard { digit_count };
        return Line::Boards(BoardLine::from_board(Some(label), Err(error)));
    }
    Line::Separator
}
