//! Finds a number that may be the answer's length.

use super::keywords::{self, ANSWER_NOUNS, LENGTH_NOUNS};
use super::scanner::{Kind, Scanner, scan};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LengthKind {
    /// `Number of moves: 4`, `Solved in 4 moves`.
    MoveCount,
    /// `cost_of_path: 4`.
    Cost,
    /// `4 moves` in a sentence that may be about something else.
    Prose,
    /// A length, a depth, steps or a bare number, which may count boards or nodes.
    Loose,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Length {
    pub kind: LengthKind,
    pub value: usize,
    /// A hash of the words before the number, which identifies a counter that is printed repeatedly.
    pub name_hash: u32,
}

/// The words of a clause before its number.
#[derive(Default)]
struct Name {
    kind: Option<LengthKind>,
    hash: u32,
    word_count: usize,
    has_answer_noun: bool,
    has_singular_move: bool,
    /// Whether a word cannot be part of a length's name.
    has_other_word: bool,
    has_unknown_word: bool,
    /// Whether the number is negated, or names a tile.
    is_excluded: bool,
    /// Whether a colon or `is` comes last, so that the number is a value and not an index.
    is_complete: bool,
    /// Whether the last word may select some of the moves, as in `the first 2 moves`.
    ends_with_modifier: bool,
}

impl Name {
    fn push_word(&mut self, word: &str, rest: &str) {
        let is_word = |keyword: &str| word.eq_ignore_ascii_case(keyword);
        self.hash = word.bytes().fold(self.hash, |hash, byte| {
            hash.wrapping_mul(31).wrapping_add(byte.to_ascii_lowercase().into())
        });
        self.word_count += 1;
        self.is_complete = is_word("is");
        self.ends_with_modifier = !keywords::is_length_word(word);
        self.has_answer_noun |= ANSWER_NOUNS.contains(word);
        if is_word("cost") {
            self.kind = Some(LengthKind::Cost);
        } else if LENGTH_NOUNS.contains(word) {
            self.kind = Some(LengthKind::Loose);
        } else if is_word("moves") || is_word("count") && self.has_singular_move {
            self.kind = Some(LengthKind::MoveCount);
        } else if is_word("move") {
            self.has_singular_move = true;
        } else if is_word("no") && (rest.starts_with('.') || rest.starts_with(" of ")) {
            // The abbreviation of `number`.
        } else if keywords::is_negation(word) || is_word("tile") {
            self.is_excluded = true;
        } else if !keywords::is_length_word(word) && !is_word("node") {
            self.has_other_word = true;
            self.has_unknown_word |= !keywords::is_label_word(word);
        }
    }

    /// The kind of the number between this name and the tokens in `after`.
    fn classify_number(&self, after: &Scanner<'_>) -> Option<LengthKind> {
        if self.is_excluded {
            return None;
        }
        let mut following = after.clone();
        let next = following.find(|token| !matches!(token.kind, Kind::Symbol('*' | '-' | '_')));
        if next.is_some_and(|unit| unit.is_word("moves") || unit.is_word("move")) {
            let has_unknown_suffix = following
                .next()
                .is_some_and(|next| next.kind == Kind::Word && !keywords::is_known_word(next.text));
            let is_part = self.ends_with_modifier && !self.is_complete;
            let is_prose =
                self.has_unknown_word || is_part || self.word_count == 0 && has_unknown_suffix;
            return Some(if is_prose { LengthKind::Prose } else { LengthKind::MoveCount });
        }
        if next.is_some_and(|unit| unit.is_word("steps") || unit.is_word("step")) {
            return (!self.has_unknown_word).then_some(LengthKind::Loose);
        }
        let has_unit = next.is_some_and(|next| !next.is_symbol());
        let is_in_list =
            after.peek_term().is_some_and(|next| matches!(next.kind, Kind::Integer(_)));
        if self.has_other_word || has_unit || is_in_list {
            return None;
        }
        let is_bare = self.word_count == 0 || self.has_answer_noun && self.is_complete;
        self.kind.or(is_bare.then_some(LengthKind::Loose))
    }
}

/// The most exact length in `text`.
pub(super) fn find_length(text: &str) -> Option<Length> {
    let mut loose_length = None;
    let mut name = Name::default();
    let mut has_value = false;
    let mut tokens = scan(text);
    while let Some(token) = tokens.next() {
        match token.kind {
            Kind::Word => name.push_word(token.text, tokens.rest()),
            Kind::Symbol(':' | '=') => name.is_complete = true,
            // Other parentheses qualify the name, as in `Cost (estimated): 3`.
            Kind::Symbol(',' | ';' | '(') if has_value => {
                name = Name { has_unknown_word: name.has_unknown_word, ..Name::default() };
            }
            Kind::Symbol(_) => {}
            Kind::Integer(value) => {
                let kind = name.classify_number(&tokens);
                let length = kind.map(|kind| Length { kind, value, name_hash: name.hash });
                match kind {
                    Some(LengthKind::Loose) if !has_value || name.word_count > 0 => {
                        loose_length = loose_length.or(length);
                    }
                    Some(LengthKind::Loose) | None => {}
                    Some(_) => return length,
                }
                // A later number in the clause has no name of its own.
                name.has_other_word = true;
                has_value = true;
            }
            _ => name.has_other_word = true,
        }
    }
    loose_length
}
