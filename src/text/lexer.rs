//! Stage 1: a [normalized](super::normalize) line to tokens.

use super::cells::{BLANK, CELL_COUNT, Cells, SIDE};
use core::iter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// One tile or the blank.
    Cell,
    /// Three or nine cells with no separators.
    Run,
    /// Mostly digits, but neither a cell nor a run, such as `12` or `1234`; or an empty list.
    Malformed,
    Word,
    /// `:` or `=`.
    Colon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Token {
    pub kind: Kind,
    /// Empty for a word or a colon.
    pub cells: Cells,
    /// The byte range in the line.
    pub start: usize,
    pub end: usize,
}

/// Whether the character is a letter in any script.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic()
}

/// Whether the character is a letter, a digit or an underscore.
pub fn is_word_char(character: char) -> bool {
    is_letter(character) || character.is_ascii_digit() || character == '_'
}

/// Whether the text contains an ASCII digit.
pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether the text is one or more ASCII digits.
pub fn is_integer(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the text is two integers joined by a decimal point.
pub fn is_decimal(text: &str) -> bool {
    text.split_once('.').is_some_and(|(whole, fraction)| is_integer(whole) && is_integer(fraction))
}

/// Whether the byte is an ASCII character that separates tokens and is no token itself.
pub(crate) const fn is_separator_byte(byte: u8) -> bool {
    matches!(byte, b'\t'..=b'\r' | b' ' | b',' | b';' | b'/' | b'\\' | b'|' | b'"' | b'\'' | b'`')
        || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>')
}

#[inline(always)]
fn is_separator(character: char) -> bool {
    if character.is_ascii() {
        is_separator_byte(character as u8)
    } else {
        character.is_whitespace()
    }
}

/// Whether the text is a spelling of the blank that has several characters. Letter case is ignored.
pub(crate) fn is_blank_literal(text: &[u8]) -> bool {
    const MAX_LITERAL_BYTES: usize = 4;
    let mut buffer = [0; MAX_LITERAL_BYTES];
    matches!(
        to_lowercase(text, &mut buffer),
        Some(
            b"-1"
                | b"-1."
                | b"-1.0"
                | b"none"
                | b"null"
                | b"nan"
                | b"na"
                | b"\"\""
                | b"''"
                | b"[ ]"
        )
    )
}

/// Lowers ASCII letters. Returns `None` if `text` does not fit in `buffer`.
pub(crate) fn to_lowercase<'a>(text: &[u8], buffer: &'a mut [u8]) -> Option<&'a [u8]> {
    let lowercase = buffer.get_mut(..text.len())?;
    for (slot, byte) in lowercase.iter_mut().zip(text) {
        *slot = byte.to_ascii_lowercase();
    }
    Some(lowercase)
}

/// The tokens of a line. Decoration such as `+---+` gives none.
#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    line: &'a str,
    offset: usize,
}

pub(crate) fn tokenize(line: &str) -> Tokens<'_> {
    tokenize_from(line, 0)
}

/// The tokens that start at or after the byte `offset`.
pub(crate) fn tokenize_from(line: &str, offset: usize) -> Tokens<'_> {
    Tokens { line, offset }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let start = self.offset;
            let (before, rest) = self.line.split_at_checked(start)?;
            let first = rest.chars().next()?;
            let len = if is_separator(first) {
                measure_empty_literal(before, rest)
            } else if matches!(first, ':' | '=') {
                Some(1)
            } else {
                let ends_token = |next: char| is_separator(next) || matches!(next, ':' | '=');
                Some(rest.find(ends_token).unwrap_or(rest.len()))
            };
            self.offset += len.unwrap_or(first.len_utf8());
            if let Some(len) = len
                && let Some((kind, cells)) = classify_token(&rest[..len])
            {
                return Some(Token { kind, cells, start, end: self.offset });
            }
        }
    }
}

/// The length of the `[]`, `()`, `[ ]`, `""` or `''` that `rest` starts with. In `tiles[]` the
/// brackets are a declaration, and in `"""` the quotes are a delimiter.
fn measure_empty_literal(before: &str, rest: &str) -> Option<usize> {
    let is_word_or_quote = |other: char| is_word_char(other) || matches!(other, '"' | '\'');
    match rest.as_bytes() {
        [b'[', b']', ..] if !before.ends_with(|last| is_word_char(last) || last == ']') => Some(2),
        [b'(', b')', ..] => Some(2),
        [b'[', b' ', b']', ..] => Some(3),
        [b'"', b'"', ..] | [b'\'', b'\'', ..] => {
            let is_attached =
                before.ends_with(is_word_or_quote) || rest[2..].starts_with(is_word_or_quote);
            (!is_attached).then_some(2)
        }
        _ => None,
    }
}

fn classify_token(text: &str) -> Option<(Kind, Cells)> {
    if matches!(text, ":" | "=") {
        return Some((Kind::Colon, Cells::default()));
    }
    if let &[digit @ b'0'..=b'8'] = text.as_bytes() {
        return Some((Kind::Cell, Cells::from_value(digit - b'0')));
    }
    if text.chars().nth(1).is_none() {
        return Some((Kind::Cell, Cells::from_chars(text.chars())));
    }
    if is_blank_literal(text.as_bytes()) {
        return Some((Kind::Cell, Cells::from_value(BLANK)));
    }
    if matches!(text, "[]" | "()") {
        return Some((Kind::Malformed, Cells::from_chars(['x'; CELL_COUNT])));
    }
    if let Some(digit) = parse_tile_number(text) {
        return Some((Kind::Cell, Cells::from_chars([digit])));
    }
    if let Some(cells) = parse_board_number(text) {
        return Some((Kind::Run, cells));
    }
    if let Some(run) = strip_run_suffix(text) {
        return classify_characters(run.chars());
    }
    match find_dash_period(text) {
        Some(period) => {
            let cells = text.chars().enumerate().filter(|(index, _)| (index + 1) % period != 0);
            classify_characters(cells.map(|(_, character)| character))
        }
        None => classify_characters(text.chars()),
    }
}

/// Decides between a word and cells by whether letters or digits are in the majority.
fn classify_characters(characters: impl Iterator<Item = char> + Clone) -> Option<(Kind, Cells)> {
    let digit_count = characters.clone().filter(char::is_ascii_digit).count();
    let letter_count = characters.clone().filter(|&character| is_letter(character)).count();
    if letter_count >= digit_count {
        return (letter_count > 0).then_some((Kind::Word, Cells::default()));
    }
    let cells = Cells::from_chars(characters);
    if matches!(cells.len(), SIDE | CELL_COUNT) {
        Some((Kind::Run, cells))
    } else if cells.has_many_tiles() {
        Some((Kind::Malformed, cells))
    } else {
        Some((Kind::Malformed, Cells::from_value(BLANK)))
    }
}

fn is_all_zeros(text: &str) -> bool {
    text.bytes().all(|byte| byte == b'0')
}

/// Removes an exponent such as `e+08`, given its `digits`.
fn strip_exponent<'a>(text: &'a str, digits: &str) -> Option<&'a str> {
    text.strip_suffix(digits)?.strip_suffix('+')?.strip_suffix(['e', 'E'])
}

/// The digit of `08`, `8.`, `8.0` or `8.000e+00`.
fn parse_tile_number(text: &str) -> Option<char> {
    let mantissa = strip_exponent(text, "00").unwrap_or(text);
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    match *whole.as_bytes() {
        [digit] | [b'0', digit] if digit.is_ascii_digit() && is_all_zeros(fraction) => {
            Some(char::from(digit))
        }
        _ => None,
    }
}

/// The cells of a board that a spreadsheet wrote as `2.34150768E+08`.
fn parse_board_number(text: &str) -> Option<Cells> {
    let (whole, fraction) = strip_exponent(text, "08")?.split_once('.')?;
    if whole.len() != 1 || !is_integer(whole) || !is_integer(fraction) {
        return None;
    }
    if !is_all_zeros(fraction.get(CELL_COUNT - 1..).unwrap_or_default()) {
        return None;
    }
    let digits = whole.chars().chain(fraction.chars()).chain(iter::repeat('0'));
    Some(Cells::from_chars(digits.take(CELL_COUNT)))
}

/// The first nine characters, if the rest is `?`, `!`, `.` or `.0`.
fn strip_run_suffix(text: &str) -> Option<&str> {
    let (index, _) = text.char_indices().nth(CELL_COUNT)?;
    let (run, suffix) = text.split_at(index);
    let is_suffix =
        matches!(suffix, "?" | "!") || suffix.strip_prefix('.').is_some_and(is_all_zeros);
    is_suffix.then_some(run)
}

/// The distance between the dashes of `1-2-3`, `123-456-780` or `1-2-3-4-5-6-7-8-0`.
fn find_dash_period(text: &str) -> Option<usize> {
    let (period, dashes) = match text.chars().count() {
        5 | 17 => (2, "-"),
        11 => (4, "-_"),
        _ => return None,
    };
    let mut between_cells = text.chars().skip(period - 1).step_by(period);
    between_cells.all(|character| dashes.contains(character)).then_some(period)
}

/// Whether the ASCII text between two tokens has two delimiters with no bracket or line
/// terminator between them.
pub(crate) fn has_empty_field(gap: impl Iterator<Item = u8> + Clone) -> bool {
    // Beside any other delimiter, tabs are only padding.
    let is_tab_delimited = !gap.clone().any(|byte| matches!(byte, b',' | b';' | b'|'));
    // The delimiter that opened a field which is still empty.
    let mut opener = None;
    let mut previous = 0;
    for byte in gap {
        match byte {
            b',' | b';' if opener == Some(b',') => return true,
            b'|' if opener == Some(b'|') && previous != b'|' => return true,
            b'\t' if opener == Some(b'\t') => return true,
            b',' | b';' => opener = Some(b','),
            b'|' => opener = Some(b'|'),
            b'\t' if is_tab_delimited => opener = Some(b'\t'),
            b'"' | b'\'' if opener == Some(b',') => {}
            b' ' => {}
            b'\t' | b'\x0b' | b'\x0c' if !is_tab_delimited => {}
            _ => opener = None,
        }
        previous = byte;
    }
    false
}
