//! Finds what matters in text that is no part of an answer.

use super::claim::{Solvability, find_solvability};
use super::keywords::{
    ANSWER_NOUNS, DETERMINERS, FAILURE_WORDS, INTERJECTIONS, is_known_word, is_move_filler,
};
use super::label::MAX_HEADING_WORDS;
use super::move_line::MoveLine;
use super::scanner::{DIRECTION_NAMES, Kind, Token, scan, scan_terms, scan_words};
use crate::puzzle::moves::Move;
use crate::text::notation::Notation;

/// The terms in a long way to write one move: `3. Move the blank left`.
const MAX_STEP_TERMS: usize = 5;
/// Fewer directions at the end of a sentence may be a position, as in `down right`.
const MIN_FINAL_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Prose {
    /// Whether it names a direction, and so may add to the answer or change it.
    pub has_direction: bool,
    pub has_unknown_word: bool,
    /// Whether it is one unknown word where a move could stand, as in `Move Norht`.
    pub is_single_word: bool,
    /// Whether it may be a label without a colon, as `Expected` may.
    pub may_be_label: bool,
    /// Whether it may say why a search ended, as `Max iterations reached` does.
    pub may_be_status: bool,
    /// Whether it starts as a move does, as in `then go up once more`.
    pub starts_like_move: bool,
    pub solvability: Solvability,
}

impl Prose {
    /// `value` is the part of `text` after any label.
    pub(super) fn parse(text: &str, value: &str) -> Prose {
        let is_short = scan_terms(value).nth(MAX_STEP_TERMS).is_none();
        let mut words = scan_words(value).filter(|word| !is_move_filler(word));
        let first_word = words.next().filter(|word| !is_known_word(word));
        let single_word = first_word.filter(|_| is_short && words.next().is_none());
        let is_labelled = value.len() < text.len();
        let is_statistic = is_labelled && is_quantity(value);
        let is_code_fence = text.trim_start().starts_with("```");
        let opening_word = scan_words(text).next().filter(|word| !DETERMINERS.contains(word));
        Prose {
            has_direction: has_direction(text) || single_word.is_some_and(is_misspelled_direction),
            has_unknown_word: has_unknown_word(value),
            is_single_word: single_word.is_some(),
            may_be_label: !is_labelled && !is_code_fence && may_be_label(text),
            may_be_status: has_unknown_word(value)
                && !is_statistic
                && !is_code_fence
                && !is_prompt_or_progress(text),
            starts_like_move: opening_word.is_some_and(is_move_filler),
            solvability: find_solvability(text),
        }
    }
}

/// Whether `value` is a number with at most one word, such as a unit.
fn is_quantity(value: &str) -> bool {
    let first_term = scan_terms(value).next();
    first_term.is_some_and(|term| matches!(term.kind, Kind::Integer(_) | Kind::OtherNumber))
        && scan_words(value).nth(1).is_none()
}

/// Whether `text` is one unknown word, or two in a Markdown heading or with a noun such as `answer`.
fn may_be_label(text: &str) -> bool {
    let last_character = text.trim_end_matches([' ', '*', '=', '-', ']', '#']).chars().next_back();
    let is_remark = !last_character.is_some_and(char::is_alphabetic)
        || scan_words(text).any(|word| INTERJECTIONS.contains(word));
    let is_title = text.trim_start().starts_with('#')
        || scan_words(text).any(|word| ANSWER_NOUNS.contains(word));
    let max_term_count = if is_title { MAX_HEADING_WORDS } else { 1 };
    !is_remark && scan_terms(text).nth(max_term_count).is_none() && has_unknown_word(text)
}

/// Whether `text` is printed before a result, as `Enter the board:` and `Solving...` are.
fn is_prompt_or_progress(text: &str) -> bool {
    let text = text.trim_end();
    let has_ellipsis = text.ends_with("...") || text.ends_with('…');
    let starts_with_participle = scan_words(text).next().is_some_and(|word| word.ends_with("ing"));
    text.ends_with(':') || has_ellipsis && starts_with_participle
}

/// The list of moves that `text` ends with, as in `No, it should be RDRD.`
pub(crate) fn find_final_moves(text: &str) -> Option<MoveLine<'_>> {
    let last_other_term = scan_terms(text).filter(|term| term.kind != Kind::Directions).last()?;
    let first_move = scan_terms(text).find(|term| term.start >= last_other_term.end)?;
    let line = MoveLine::parse(&text[first_move.start..], Notation::Blank)?;
    Some(line).filter(|line| line.move_count >= MIN_FINAL_MOVES && is_direction(text, first_move))
}

pub(crate) fn has_unknown_word(text: &str) -> bool {
    scan_words(text).any(|word| !is_known_word(word))
}

/// Whether `text` reports a crash or an aborted search. `"timeout": false` does not.
pub(crate) fn reports_failure(text: &str) -> bool {
    let mut words = scan_words(text);
    words.any(|word| FAILURE_WORDS.contains(word))
        && !words.next().is_some_and(|value| value.eq_ignore_ascii_case("false"))
}

pub(super) fn has_direction(text: &str) -> bool {
    scan(text).any(|token| is_direction(text, token))
}

/// Whether `text` spells out a direction, as `Go up` does and `R. Smith` does not.
pub(super) fn has_direction_word(text: &str) -> bool {
    scan(text).any(|token| {
        is_direction(text, token) && DIRECTION_NAMES.iter().any(|name| token.is_word(name))
    })
}

fn is_direction(text: &str, token: Token<'_>) -> bool {
    match token.kind {
        Kind::Arrow(direction) => direction != Move::Right,
        Kind::Directions => !is_proper_name(token.text) && !is_compound_part(text, token),
        _ => false,
    }
}

/// `Dr` and `Rudd` consist of the letters of moves, but moves are written in one case.
fn is_proper_name(word: &str) -> bool {
    let is_capitalized = word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase);
    let starts_with_name = DIRECTION_NAMES
        .iter()
        .any(|name| word.get(..name.len()).is_some_and(|prefix| prefix.eq_ignore_ascii_case(name)));
    is_capitalized && !starts_with_name
}

/// Whether a hyphen joins `token` to an unknown word before it, as in `speed-up`.
fn is_compound_part(text: &str, token: Token<'_>) -> bool {
    let Some(before) = text[..token.start].strip_suffix('-') else { return false };
    let word = &before[before.trim_end_matches(char::is_alphabetic).len()..];
    has_unknown_word(word)
}

/// Whether `word` is one insertion, deletion, substitution or transposition from a direction.
fn is_misspelled_direction(word: &str) -> bool {
    DIRECTION_NAMES.iter().any(|name| {
        let is_equal = |(typed, expected): &(u8, u8)| typed.eq_ignore_ascii_case(expected);
        let prefix_len = word.bytes().zip(name.bytes()).take_while(is_equal).count();
        let typed = &word.as_bytes()[prefix_len..];
        let expected = &name.as_bytes()[prefix_len..];
        let suffixes = typed.iter().copied().rev().zip(expected.iter().copied().rev());
        let suffix_len = suffixes.take_while(is_equal).count();
        match (&typed[..typed.len() - suffix_len], &expected[..expected.len() - suffix_len]) {
            ([first, second], expected) => [*second, *first].eq_ignore_ascii_case(expected),
            // Too many words are one letter from `up`.
            ([] | [_], [] | [_]) => *name != "up" || word.len() > 2 && prefix_len == 2,
            _ => false,
        }
    })
}
