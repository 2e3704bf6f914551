//! Splitting bytes into lines.

use core::iter;

/// Splits off the first line, which ends at LF, CRLF or a lone CR. Returns it and the rest.
#[inline]
pub fn split_line(text: &[u8]) -> Option<(&[u8], &[u8])> {
    if text.is_empty() {
        return None;
    }
    let len = text.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len());
    let (line, rest) = text.split_at(len);
    let rest = match rest {
        [b'\r', b'\n', after @ ..] | [_, after @ ..] => after,
        [] => rest,
    };
    Some((line, rest))
}

/// The lines of `text`, without their terminators.
pub fn split_lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    iter::from_fn(move || {
        let line;
        (line, text) = split_line(text)?;
        Some(line)
    })
}

/// As [`split_lines`], for a `str`.
pub(super) fn split_str_lines(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let (line_bytes, rest_bytes) = split_line(text.as_bytes())?;
        let line = &text[..line_bytes.len()];
        text = &text[text.len() - rest_bytes.len()..];
        Some(line)
    })
}
