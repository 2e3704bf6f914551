//! Recognises the start of JSON objects.

/// Any real file shows its first key within this many bytes.
const MAX_START_BYTES: usize = 64 << 10;

pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub enum JsonStart {
    Found,
    Absent,
    /// The text ends before it can be decided.
    Incomplete,
}

/// Matches `{"key":`, which may follow a `[` and any number of `null` and `{}`.
pub fn match_start(text: &[u8]) -> JsonStart {
    match skip_first_key(&text[..text.len().min(MAX_START_BYTES)]) {
        Ok([b':', ..]) => JsonStart::Found,
        Ok(rest) | Err(rest) => {
            let is_truncated = b"null".starts_with(rest) || BYTE_ORDER_MARK.starts_with(rest);
            if is_truncated && text.len() < MAX_START_BYTES {
                JsonStart::Incomplete
            } else {
                JsonStart::Absent
            }
        }
    }
}

/// Returns the text after the first key, or else the text that does not match.
fn skip_first_key(text: &[u8]) -> Result<&[u8], &[u8]> {
    let text = skip_repeats(text, &[BYTE_ORDER_MARK]);
    let text = text.strip_prefix(b"[").unwrap_or(text);
    let text = skip_repeats(text, &[b",", b"null", b"{}"]);
    let text = text.strip_prefix(b"{").ok_or(text)?.trim_ascii_start();
    let key = text.strip_prefix(b"\"").ok_or(text)?;
    let key_len = key.iter().position(|&byte| byte == b'"').ok_or(&[][..])?;
    Ok(key[key_len + 1..].trim_ascii_start())
}

/// Skips white space and any of `prefixes`, as often as they occur.
#[inline]
pub fn skip_repeats<'a>(mut text: &'a [u8], prefixes: &[&[u8]]) -> &'a [u8] {
    loop {
        text = text.trim_ascii_start();
        match prefixes.iter().find_map(|prefix| text.strip_prefix(*prefix)) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}
