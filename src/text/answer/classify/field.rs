//! Splits a line into sentences and `key: value` fields.

use super::scanner::{Kind, scan_terms};

/// In `Path: RDRD Nodes expanded: 41`, at most this many terms after the moves are the next key.
const MAX_UNDELIMITED_KEY_TERMS: usize = 4;
/// A full stop after a shorter word may end an abbreviation, as in `Dr. Smith` or `No. of moves`.
const MIN_SENTENCE_END_LETTERS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Field<'a> {
    /// The key, the colon and the value.
    pub text: &'a str,
    pub key: Option<&'a str>,
    /// A suffix of `text`.
    pub value: &'a str,
}

impl Field<'_> {
    /// Whether the key is in quotation marks, as in JSON.
    pub(super) fn has_quoted_key(&self) -> bool {
        self.key.is_some_and(|key| key.trim_end().ends_with(['"', '\'']))
    }
}

enum Delimiter {
    Colon { start: usize, end: usize },
    SentenceEnd(usize),
}

pub(super) fn split_fields(mut line: &str) -> impl Iterator<Item = Field<'_>> {
    core::iter::from_fn(move || {
        if line.is_empty() {
            return None;
        }
        let field = parse_first_field(line);
        line = &line[field.text.len()..];
        Some(field)
    })
}

fn parse_first_field(line: &str) -> Field<'_> {
    let build_keyless_field = |end| Field { text: &line[..end], key: None, value: &line[..end] };
    let (key, value_start) = match find_delimiter(line) {
        Delimiter::SentenceEnd(end) => return build_keyless_field(end),
        Delimiter::Colon { start, end } => (&line[..start], end),
    };
    let follows_value = line[key.len()..].starts_with('=');
    if let Some(key_start) = find_key_start(key, follows_value) {
        return build_keyless_field(key_start);
    }
    let rest = &line[value_start..];
    let string_end = find_string_end(rest).filter(|_| key.trim_end().ends_with(['"', '\'']));
    let value_len = string_end.unwrap_or_else(|| match find_delimiter(rest) {
        Delimiter::SentenceEnd(end) => end,
        Delimiter::Colon { start, .. } => find_key_start(&rest[..start], true).unwrap_or(0),
    });
    let key = Some(key).filter(|key| scan_terms(key).next().is_some());
    Field { text: &line[..value_start + value_len], key, value: &rest[..value_len] }
}

/// The first colon or equals sign, or else the end of the first sentence.
fn find_delimiter(text: &str) -> Delimiter {
    for (start, character) in text.char_indices() {
        let end = start + character.len_utf8();
        match character {
            ':' | '=' | '：' | '＝'
                if !is_operator_part(&text[..start], character, &text[end..]) =>
            {
                return Delimiter::Colon { start, end };
            }
            '.' | '!' if is_sentence_end(&text[..start], &text[end..]) => {
                return Delimiter::SentenceEnd(end);
            }
            _ => {}
        }
    }
    Delimiter::SentenceEnd(text.len())
}

/// Whether `colon` is part of `::`, `==` or `=>`.
fn is_operator_part(before: &str, colon: char, after: &str) -> bool {
    before.ends_with(colon) || after.starts_with([colon, '>'])
}

fn is_sentence_end(before: &str, after: &str) -> bool {
    let last_word = before.trim_end_matches(['*', '$', '`', ')', ']']);
    let letters = last_word.chars().rev().take_while(|character| character.is_alphabetic());
    let is_long_word = letters.take(MIN_SENTENCE_END_LETTERS).count() == MIN_SENTENCE_END_LETTERS;
    let is_letter_list =
        last_word.strip_suffix(['U', 'D', 'L', 'R']).is_some_and(|list| list.ends_with(", "));
    (is_long_word || is_letter_list)
        && after.starts_with(' ')
        && after.trim_start().starts_with(char::is_uppercase)
}

/// The offset after the JSON string that `text` starts with.
fn find_string_end(text: &str) -> Option<usize> {
    let content = text.trim_start().strip_prefix('"')?;
    let mut is_escaped = false;
    let closing_quote = content.bytes().position(|byte| {
        let is_end = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    });
    Some(closing_quote.map_or(text.len(), |index| text.len() - content.len() + index + 1))
}

/// The nonzero offset at which the key starts in `text`, which a colon follows. If `follows_value`,
/// no delimiter need precede the key.
fn find_key_start(text: &str, follows_value: bool) -> Option<usize> {
    // The colon of `Step 1 (h=3): Right` belongs to no new key.
    if follows_value && text.ends_with(')') && !text.contains('(') {
        return Some(text.len());
    }
    let key_start = find_delimited_key(text)
        .or_else(|| if follows_value { find_undelimited_key(text) } else { None })?;
    let value = &text[..key_start];
    let has_value = scan_terms(value).next().is_some() || value.contains("[]");
    has_value.then_some(key_start)
}

/// A key after a comma or an opening bracket, as in `[R, D], cost` or `Right (h`.
fn find_delimited_key(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let (offset, _) = text.char_indices().rev().find(|&(_, character)| match character {
        ')' | ']' | '}' => {
            depth += 1;
            false
        }
        '(' | '[' | '{' if depth > 0 => {
            depth -= 1;
            false
        }
        '(' | '[' | '{' | ',' | ';' | '|' | '，' => depth == 0,
        _ => false,
    })?;
    let mut terms = scan_terms(&text[offset..]).peekable();
    let first = terms.peek()?;
    let is_one_letter = first.text.len() == 1 && first.text.starts_with(char::is_lowercase);
    let starts_with_word = first.kind == Kind::Word || is_one_letter;
    starts_with_word.then_some(offset)
}

/// A key after a number or a move, as in `4 Nodes` or `RDRD Cost`.
fn find_undelimited_key(text: &str) -> Option<usize> {
    let last_term = scan_terms(text).last()?;
    if matches!(last_term.kind, Kind::Directions | Kind::Arrow(_)) {
        return None;
    }
    let earlier_terms = scan_terms(&text[..last_term.start]);
    let last_move = earlier_terms.clone().filter(|term| term.kind == Kind::Directions).last();
    let leading_numbers = earlier_terms.take_while(|term| term.kind != Kind::Word).last();
    let value_end = last_move.or(leading_numbers)?.end;
    // Closing brackets and quotation marks belong to the value.
    let key_start = value_end + text[value_end..].find(char::is_whitespace)?;
    let term_count = scan_terms(&text[key_start..]).count();
    (1..=MAX_UNDELIMITED_KEY_TERMS).contains(&term_count).then_some(key_start)
}
