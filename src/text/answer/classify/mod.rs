//! Stage 2: one line to its statements. It looks at no other line.

mod cells;
mod claim;
mod field;
mod keywords;
mod label;
mod length;
mod move_line;
mod prose;
mod scanner;

pub(crate) use claim::{Solvability, is_proof, is_search_report};
pub(crate) use label::{LabelKind, classify_label};
pub(crate) use length::{Length, LengthKind};
pub(crate) use move_line::{MoveLine, Style, WrittenMove};
pub(crate) use prose::{Prose, find_final_moves, has_unknown_word, reports_failure};
pub(crate) use scanner::{DIRECTION_NAMES, split_direction};

use crate::text::cells::{CELL_COUNT, SIDE, has_many_tiles};
use crate::text::{lexer::is_decimal, notation::Notation};
use field::{Field, split_fields};
use label::MAX_HEADING_WORDS;
use length::find_length;
use scanner::{Kind, scan_terms, scan_words};

/// A line, a sentence or a `key: value` field.
pub(crate) struct Statement<'a> {
    pub text: &'a str,
    pub label: LabelKind,
    pub content: Content<'a>,
    pub length: Option<Length>,
}

pub(crate) enum Content<'a> {
    /// An empty line, a rule or a code fence.
    Blank,
    Moves(MoveLine<'a>),
    /// `[]`.
    EmptyList,
    /// Boards, or part of a grid.
    Cells(&'a str),
    /// A line with one cell: a number, a mistyped move, or part of a board with a tile on each line.
    SingleCell,
    /// A claim that the board is unsolvable.
    Claim,
    /// `None`, `null` or `-1`.
    Null,
    /// A label with no value, which applies to what follows.
    Heading,
    /// A labelled number or flag.
    Scalar,
    Prose(Prose),
}

impl<'a> Statement<'a> {
    fn without_label(text: &'a str, content: Content<'a>) -> Statement<'a> {
        Statement { text, label: LabelKind::None, content, length: None }
    }

    /// The number of `Step 3:` or `3. text`.
    pub(crate) fn find_step_number(&self) -> Option<usize> {
        let mut terms = scan_terms(self.text);
        let term = terms.find(|term| !keywords::STEP_NOUNS.contains(term.text))?;
        match term.kind {
            Kind::Integer(number) => Some(number),
            _ => None,
        }
    }
}

/// Calls `visit` with each statement of `line`, in order.
pub(crate) fn classify_line<'a>(
    line: &'a str,
    notation: Notation,
    visit: &mut dyn FnMut(Statement<'a>),
) {
    if let Some(statement) = classify_wordless_line(line, notation) {
        return visit(statement);
    }
    let mut offset = 0;
    if has_many_tiles(line) {
        cells::find_boards(line, &mut |range| {
            // An arrow that points at a board is not a move.
            let before = line[offset..range.start].trim_end_matches([' ', '→', '➡', '[', '(']);
            visit_fields(before, notation, visit);
            offset = range.end;
            let boards = &line[range];
            visit(Statement::without_label(boards, Content::Cells(boards)));
        });
    }
    visit_fields(&line[offset..], notation, visit);
}

fn visit_fields<'a>(text: &'a str, notation: Notation, visit: &mut dyn FnMut(Statement<'a>)) {
    for field in split_fields(text) {
        let statement = classify_field(field, notation);
        if !matches!(statement.content, Content::Blank) {
            visit(statement);
        }
    }
}

/// Classifies a line of cells or of symbols only.
fn classify_wordless_line(line: &str, notation: Notation) -> Option<Statement<'_>> {
    let has_terms = scan_terms(line).next().is_some();
    let has_digit = line.contains(|character: char| character.is_ascii_digit());
    let content = match cells::count_cells(line) {
        _ if !has_terms && line.contains("[]") => Content::EmptyList,
        None if !has_terms || is_commented_border(line) => Content::Blank,
        None => return None,
        Some(_) if claim::is_null(line) => Content::Null,
        Some(_) if notation == Notation::Numbers && MoveLine::parse(line, notation).is_some() => {
            return None;
        }
        Some(_) if is_fraction(line) => Content::Scalar,
        Some(1) if !has_many_tiles(line) => Content::SingleCell,
        Some(_) if has_digit => Content::Cells(line),
        Some(_) if has_terms => return None,
        Some(_) => Content::Blank,
    };
    let length = if matches!(content, Content::SingleCell) { find_length(line) } else { None };
    Some(Statement { length, ..Statement::without_label(line, content) })
}

fn classify_field(field: Field<'_>, notation: Notation) -> Statement<'_> {
    let mut label = field.key.map_or(LabelKind::None, classify_label);
    let mut content = classify_content(field, label, notation);
    let mut length = None;
    match &content {
        Content::Moves(_) if label.is_foreign() => {}
        Content::Moves(line) => length = find_length_beside_moves(field, line),
        Content::Blank | Content::Cells(_) | Content::Claim => {}
        _ => length = find_length(field.text),
    }
    match &content {
        Content::Prose(prose) if field.key.is_none() && !prose.has_direction => {
            if let Some(kind) = classify_bare_heading(field.text) {
                label = kind;
                content = Content::Heading;
            }
        }
        Content::Heading if label == LabelKind::Unknown && is_sentence(field.text) => {
            label = LabelKind::None;
            content = Content::Prose(Prose::parse(field.text, field.text));
        }
        _ => {}
    }
    Statement { text: field.text, label, content, length }
}

fn classify_content(field: Field<'_>, label: LabelKind, notation: Notation) -> Content<'_> {
    let key = field.key.unwrap_or("");
    let may_label_claim = !label.is_foreign() && !is_search_bound(key) || is_claim_label(key);
    if claim::is_claim(field.text) || may_label_claim && claim::is_claim(field.value) {
        return Content::Claim;
    }
    let is_scalar = is_scalar(field.value);
    // In `d = 4` the letter is a variable.
    let is_variable =
        is_scalar && matches!(key.trim_matches([' ', ',', '(']), "u" | "d" | "l" | "r");
    if prose::has_direction(key) && !is_variable {
        return match MoveLine::parse(field.text, Notation::Blank) {
            Some(line) if line.move_count == 1 || line.is_restated => Content::Moves(line),
            _ => Content::Prose(Prose::parse(field.text, field.text)),
        };
    }
    if claim::is_null(field.value) {
        return Content::Null;
    }
    if scan_terms(field.value).next().is_none() {
        return match field.key {
            _ if field.value.contains("[]") => Content::EmptyList,
            Some(_) => Content::Heading,
            None => Content::Blank,
        };
    }
    // `Moves: 4` is a count even where moves are written as tiles.
    let is_count = is_scalar && find_length(field.text).is_some_and(|length| length.name_hash != 0);
    let may_be_tiles = !is_count && !is_variable && (label != LabelKind::Neutral || !is_scalar);
    let notation = if may_be_tiles { notation } else { Notation::Blank };
    let moves_text = if label == LabelKind::Step { field.text } else { field.value };
    if let Some(line) = MoveLine::parse(moves_text, notation) {
        return Content::Moves(line);
    }
    if is_grid_value(field, label) {
        return Content::Cells(field.value);
    }
    let mut prose = Prose::parse(field.text, field.value);
    if is_scalar && prose.solvability == Solvability::Unstated {
        return Content::Scalar;
    }
    if label.is_foreign() {
        let is_about_answer = label == LabelKind::Unknown && !field.has_quoted_key();
        prose.has_direction = is_about_answer && prose::has_direction_word(field.value);
    }
    Content::Prose(prose)
}

fn is_sentence(text: &str) -> bool {
    scan_words(text).count() > MAX_HEADING_WORDS
}

fn is_claim_label(key: &str) -> bool {
    scan_words(key).all(|word| keywords::CLAIM_LABELS.contains(word))
}

/// Whether `key` names one iteration of a bounded search, as `Depth 3` does.
fn is_search_bound(key: &str) -> bool {
    scan_words(key).any(|word| keywords::LENGTH_NOUNS.contains(word))
        && scan_terms(key).any(|term| matches!(term.kind, Kind::Integer(_)))
}

/// Whether `value` is one number or boolean.
fn is_scalar(value: &str) -> bool {
    let mut terms = scan_terms(value);
    let is_literal = terms.next().is_some_and(|term| {
        matches!(term.kind, Kind::Integer(_) | Kind::OtherNumber) || term.is_word("false")
    });
    is_literal && terms.next().is_none()
}

/// Whether `line` is a bracket or a rule of a grid, with a comment.
fn is_commented_border(line: &str) -> bool {
    line.split_once('#').is_some_and(|(border, comment)| {
        border.contains(['[', ']', '+'])
            && scan_terms(border).next().is_none()
            && !prose::has_direction(comment)
    })
}

/// Whether `line` is a number such as a time. With three or nine characters, the point may be a blank.
fn is_fraction(line: &str) -> bool {
    let text = line.trim();
    !matches!(text.len(), SIDE | CELL_COUNT)
        && is_decimal(text)
        && !text.trim_end_matches('0').ends_with('.')
}

/// Whether the value is a row of a grid, or is meant as a board and is not a valid one.
fn is_grid_value(field: Field<'_>, label: LabelKind) -> bool {
    let Some(cell_count) = cells::count_cells(field.value) else { return false };
    let term_count = scan_terms(field.value).count();
    if label.is_foreign() || label == LabelKind::Neutral {
        // A time, a date or an amount of memory has digits too, but few separate ones.
        return term_count + 1 >= cell_count && cell_count >= SIDE;
    }
    if term_count == 1 { has_many_tiles(field.value) } else { cell_count > 1 }
}

/// A label without a colon consists of known words, as `## Solution` and `Attempt 2` do, or of one
/// other word and a noun, as `Expected output` does.
fn classify_bare_heading(text: &str) -> Option<LabelKind> {
    let last_word = scan_words(text).last()?;
    if !has_unknown_word(text) {
        return Some(classify_label(text)).filter(|kind| !kind.is_foreign());
    }
    let is_noun_phrase = keywords::ANSWER_NOUNS.contains(last_word)
        && scan_terms(text).count() == MAX_HEADING_WORDS
        && !text.contains(['.', '!']);
    is_noun_phrase.then_some(LabelKind::Qualified)
}

/// The length before or after the moves, as in `Solution (4 moves): RDRD` or `RDRD (cost 4)`.
fn find_length_beside_moves(field: Field<'_>, line: &MoveLine<'_>) -> Option<Length> {
    let suffix = line.suffix();
    let moves_start = field.text.len() - suffix.len() - line.range.len();
    let before = find_length(&field.text[..moves_start]);
    let is_exact = |length: &Length| length.kind != LengthKind::Loose;
    let after = find_length(suffix);
    let length = before.filter(is_exact).or(after).or(before)?;
    // Whatever its other words are, the moves' own label counts those moves.
    match length.kind {
        LengthKind::Prose => Some(Length { kind: LengthKind::MoveCount, ..length }),
        _ => Some(length),
    }
}
