//! From the bytes of a line to the text that the lexer reads.
//!
//! Unicode punctuation becomes ASCII, and separators of several characters become spaces. Each
//! character is replaced by exactly one, so the columns of a grid stay aligned.

use super::cells::SUBSTITUTE;
use super::lexer::{is_letter, is_word_char};
use core::ops::Range;

const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The ASCII equivalent of Unicode punctuation or of a full-width form. Other characters are kept.
pub fn normalize_char(character: char) -> char {
    match character {
        '\0'..='\x7f' => character,
        '、' => ',',
        '│' | '┃' | '║' => '|',
        '‘' | '’' | '‚' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '【' | '「' | '《' | '⟨' => '[',
        '】' | '」' | '》' | '⟩' => ']',
        '→' | '⇒' | '⟶' | '➡' | '↓' => ' ',
        // The byte-order mark and other invisible characters.
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => ' ',
        // Box drawing.
        '\u{2500}'..='\u{257f}' => ' ',
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        _ => character,
    }
}

/// Returns the line itself if normalizing would not change it.
#[inline]
pub fn as_normalized(raw_line: &[u8]) -> Option<&str> {
    let line = str::from_utf8(raw_line).ok()?;
    if !raw_line.iter().any(|&byte| may_change(byte)) {
        return Some(line);
    }
    let is_normalized = line.chars().all(|character| normalize_char(character) == character)
        && find_separator(raw_line, 0).is_none()
        && find_index_sign(line).is_none();
    is_normalized.then_some(line)
}

fn may_change(byte: u8) -> bool {
    matches!(byte, b'>' | b'*' | b'=' | b'.' | b'#' | 0x80..)
}

/// Writes the normalized line to `buffer`, which is always large enough if it is as long as
/// `raw_line`. Returns `None` if it is too small.
pub fn normalize_line<'a>(raw_line: &[u8], buffer: &'a mut [u8]) -> Option<&'a str> {
    let mut len = 0;
    for chunk in raw_line.utf8_chunks() {
        let substitute = (!chunk.invalid().is_empty()).then_some(SUBSTITUTE);
        for character in chunk.valid().chars().map(normalize_char).chain(substitute) {
            let end = len + character.len_utf8();
            character.encode_utf8(buffer.get_mut(len..end)?);
            len = end;
        }
    }
    let line = &mut buffer[..len];
    let mut offset = 0;
    while let Some(separator) = find_separator(line, offset) {
        offset = separator.end;
        line[separator].fill(b' ');
    }
    if let Some(index) = find_index_sign(str::from_utf8(line).ok()?) {
        line[index] = b' ';
    }
    str::from_utf8(line).ok()
}

/// Finds an arrow, `<br>`, Markdown's `**`, NumPy's `dtype=int8` or a full stop after a bracket.
fn find_separator(line: &[u8], offset: usize) -> Option<Range<usize>> {
    (offset..line.len()).find_map(|index| {
        let (before, after) = (&line[..index], &line[index + 1..]);
        match line[index] {
            b'>' => {
                let len = measure_arrow_or_tag(before)?;
                Some(index - len..index + 1)
            }
            b'*' if after.starts_with(b"*") => Some(index..index + 2),
            b'.' if matches!(before.last(), Some(b']' | b')')) => Some(index..index + 1),
            b'=' if before.ends_with(b"dtype") => {
                let is_type_char =
                    |byte: &&u8| byte.is_ascii_alphanumeric() || b"_.".contains(byte);
                let type_len = after.iter().take_while(is_type_char).count();
                (type_len > 0).then(|| index - "dtype".len()..index + 1 + type_len)
            }
            _ => None,
        }
    })
}

/// The length of the `--`, `=` or `<br` that `before` ends with.
fn measure_arrow_or_tag(before: &[u8]) -> Option<usize> {
    let dash_count = before.iter().rev().take_while(|byte| b"-=".contains(byte)).count();
    if dash_count > 0 {
        return Some(dash_count);
    }
    let tags = ["<br", "<br ", "<br/", "<br /"];
    tags.into_iter().find(|tag| before.ends_with(tag.as_bytes())).map(str::len)
}

/// Finds the `#` of `Case #1:` or `Case #1`, which does not start a comment.
fn find_index_sign(line: &str) -> Option<usize> {
    let mut signs = line.bytes().enumerate().filter(|&(_, byte)| byte == b'#');
    let (index, _) = signs.find(|&(index, _)| is_index_sign(&line[..index], &line[index + 1..]))?;
    Some(index)
}

fn is_index_sign(before: &str, after: &str) -> bool {
    let Some(word) = before.strip_suffix(' ') else {
        return false;
    };
    let is_name_char = |character: &char| is_letter(*character) || *character == '_';
    if word.chars().rev().take(2).filter(is_name_char).count() < 2 {
        return false;
    }
    let rest = after.trim_start_matches(is_word_char).trim_start();
    let starts_index = after.starts_with(|first: char| matches!(first, '0'..='9' | 'A'..='Z'));
    rest.starts_with([':', '=']) || (starts_index && rest.is_empty())
}

/// Whether a line that has not been normalized contains a right arrow.
pub(crate) fn has_arrow(raw_line: &[u8]) -> bool {
    raw_line.utf8_chunks().any(|chunk| {
        let text = chunk.valid();
        text.contains("->") || text.contains("=>") || text.contains(['→', '⇒', '⟶', '➡'])
    })
}
