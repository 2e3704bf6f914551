//! Splits text into words, moves, numbers and symbols.
//!
//! The board [`lexer`](crate::text::lexer) cannot do this: to it `R` is a blank, `8D` is a word and
//! `↓` is a space.

use crate::puzzle::moves::Move;
use crate::text::cells::SUBSTITUTE;
use crate::text::normalize::normalize_char;

/// Indexed by `Move as usize`.
pub(crate) const DIRECTION_NAMES: [&str; 4] = ["up", "down", "left", "right"];

/// LaTeX commands that take no argument and only affect layout.
const LAYOUT_COMMANDS: [&str; 6] = ["left", "right", "to", "quad", "qquad", "longrightarrow"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A word that consists of directions: `R`, `Down`, `rdrd`.
    Directions,
    Arrow(Move),
    Word,
    /// `4`, or `4.0` as pandas writes it. The value saturates.
    Integer(usize),
    /// A fraction or a negative number.
    OtherNumber,
    Symbol(char),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Byte offsets in the scanned text.
    pub start: usize,
    pub end: usize,
}

impl Token<'_> {
    pub(super) fn is_symbol(&self) -> bool {
        matches!(self.kind, Kind::Symbol(_))
    }

    pub(super) fn is_word(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }
}

#[derive(Clone)]
pub(super) struct Scanner<'a> {
    text: &'a str,
    offset: usize,
}

pub(super) fn scan(text: &str) -> Scanner<'_> {
    Scanner { text, offset: 0 }
}

/// The tokens of `text` that are not symbols.
pub(super) fn scan_terms(text: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    scan(text).filter(|token| !token.is_symbol())
}

/// The words of `text` that are not directions.
pub(super) fn scan_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    scan(text).filter(|token| token.kind == Kind::Word).map(|token| token.text)
}

impl<'a> Scanner<'a> {
    /// The text after the last token.
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    /// The next token that is not a symbol, without consuming anything.
    pub(super) fn peek_term(&self) -> Option<Token<'a>> {
        self.clone().find(|token| !token.is_symbol())
    }

    pub(super) fn skip_bytes(&mut self, byte_count: usize) {
        self.offset += byte_count;
    }

    /// The kind and the byte length of the token that starts with `first`. Layout has no kind.
    fn match_token(&self, first: char) -> (Option<Kind>, usize) {
        let rest = self.rest();
        let previous = self.text[..self.offset].chars().next_back();
        let after_first = &rest[first.len_utf8()..];
        if let Some(direction) = parse_arrow(first) {
            return (Some(Kind::Arrow(direction)), first.len_utf8());
        }
        match first {
            '0'..='9' => {
                let (kind, len) = match_number(rest);
                (Some(kind), len)
            }
            '-' if starts_with_digit(after_first) && !previous.is_some_and(ends_operand) => {
                (Some(Kind::OtherNumber), 1 + match_number(after_first).1)
            }
            '\\' => match_command(after_first),
            // The slash of a closing tag.
            '/' if matches!(previous, Some('<' | '[')) => (None, 1),
            _ if is_letter(first) => match_word(rest),
            _ => match normalize_char(first) {
                symbol if symbol.is_whitespace() => (None, first.len_utf8()),
                symbol => (Some(Kind::Symbol(symbol)), first.len_utf8()),
            },
        }
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let start = self.offset;
            let (kind, len) = self.match_token(self.rest().chars().next()?);
            self.offset += len;
            if let Some(kind) = kind {
                let text = &self.text[start..self.offset];
                let text = if kind == Kind::Word { strip_contraction(text) } else { text };
                return Some(Token { kind, text, start, end: self.offset });
            }
        }
    }
}

/// Splits a direction's word, or else its letter, from the start of `text`.
pub(crate) fn split_direction(text: &str) -> Option<(Move, &str)> {
    let direction = Move::from_letter(text.chars().next()?)?;
    let name = DIRECTION_NAMES[direction as usize];
    match text.split_at_checked(name.len()) {
        Some((word, rest)) if word.eq_ignore_ascii_case(name) => Some((direction, rest)),
        _ => Some((direction, &text[1..])),
    }
}

/// The moves of a [`Kind::Directions`] token.
pub(super) fn split_directions(mut word: &str) -> impl Iterator<Item = Move> {
    core::iter::from_fn(move || {
        let (direction, rest) = split_direction(word)?;
        word = rest;
        Some(direction)
    })
}

fn parse_arrow(character: char) -> Option<Move> {
    match character {
        '↑' | '⬆' => Some(Move::Up),
        '↓' | '⬇' => Some(Move::Down),
        '←' | '⬅' => Some(Move::Left),
        '→' | '➡' => Some(Move::Right),
        _ => None,
    }
}

/// Invalid UTF-8 counts, because it is usually an accented letter.
fn is_letter(character: char) -> bool {
    character.is_alphabetic() || matches!(character, char::REPLACEMENT_CHARACTER | SUBSTITUTE)
}

/// Whether a hyphen after `character` is a dash, and not a minus sign.
fn ends_operand(character: char) -> bool {
    character.is_alphanumeric() || character == '-'
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|character: char| character.is_ascii_digit())
}

fn take_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

fn match_number(text: &str) -> (Kind, usize) {
    let digits = take_digits(text);
    let integer = Kind::Integer(digits.parse().unwrap_or(usize::MAX));
    let fraction = text[digits.len()..].strip_prefix('.').map_or("", take_digits);
    if fraction.is_empty() {
        return (integer, digits.len());
    }
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    (if is_whole { integer } else { Kind::OtherNumber }, digits.len() + 1 + fraction.len())
}

/// `text` follows a backslash, which the returned length includes.
fn match_command(text: &str) -> (Option<Kind>, usize) {
    if text.starts_with('\\') {
        return (None, 2);
    }
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let kind = match split_direction(name) {
        Some((direction, "arrow")) => Some(Kind::Arrow(direction)),
        _ if name.is_empty() || rest.starts_with('{') || LAYOUT_COMMANDS.contains(&name) => None,
        _ => Some(Kind::Word),
    };
    (kind, 1 + name.len())
}

/// A word includes an inner apostrophe, and ends at a camelCase boundary.
fn match_word(text: &str) -> (Option<Kind>, usize) {
    let mut len = 0;
    let mut previous = ' ';
    for character in text.chars() {
        let is_boundary = previous.is_ascii_lowercase() && character.is_ascii_uppercase();
        let is_apostrophe = matches!(character, '\'' | '’')
            && text[len + character.len_utf8()..].starts_with(char::is_lowercase);
        if is_boundary || !(is_letter(character) || is_apostrophe) {
            break;
        }
        len += character.len_utf8();
        previous = character;
    }
    let mut rest = &text[..len];
    while let Some((_, after)) = split_direction(rest) {
        rest = after;
    }
    let has_suffix = rest.len() + 1 < len && matches!(rest, "ward" | "wards");
    (Some(if rest.is_empty() || has_suffix { Kind::Directions } else { Kind::Word }), len)
}

/// `Here's` means what `Here` does.
fn strip_contraction(word: &str) -> &str {
    word.strip_suffix("'s").or(word.strip_suffix("’s")).unwrap_or(word)
}
