//! The start of some input, stored for an error message.

use core::fmt::{self, Write};

const MAX_QUOTE_BYTES: usize = 46;

/// The start of a text. It is displayed in quotation marks, with control characters and invisible
/// characters escaped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Quote {
    bytes: [u8; MAX_QUOTE_BYTES],
    len: u8,
    is_truncated: bool,
}

impl Quote {
    /// Stores the start of `text`, without the white space around it.
    pub fn new(text: &[u8]) -> Quote {
        let mut quote = Quote::default();
        quote.push(text.trim_ascii());
        quote
    }

    /// Several lines as one, with slashes between them.
    pub(crate) fn join<'a>(lines: impl Iterator<Item = &'a Quote>) -> Quote {
        let mut joined = Quote::default();
        for line in lines {
            if !joined.is_empty() {
                joined.push(b" / ");
            }
            joined.push(line.as_bytes());
            joined.is_truncated |= line.is_truncated;
        }
        joined
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    fn push(&mut self, text: &[u8]) {
        let unused = self.bytes.get_mut(self.len.into()..).unwrap_or_default();
        let len = unused.len().min(text.len());
        unused[..len].copy_from_slice(&text[..len]);
        self.len += len as u8;
        self.is_truncated |= len < text.len();
    }

    /// The text, as far as it is UTF-8.
    pub(crate) fn text(&self) -> &str {
        self.as_bytes().utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }

    fn as_bytes(&self) -> &[u8] {
        self.bytes.get(..self.len.into()).unwrap_or_default()
    }
}

impl Default for Quote {
    fn default() -> Quote {
        Quote { bytes: [0; MAX_QUOTE_BYTES], len: 0, is_truncated: false }
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for chunk in self.as_bytes().utf8_chunks() {
            for character in chunk.valid().chars() {
                match character {
                    '"' | '\'' | '\\' => f.write_char(character)?,
                    _ => character.escape_debug().fmt(f)?,
                }
            }
            chunk.invalid().escape_ascii().fmt(f)?;
        }
        f.write_str(if self.is_truncated { "\"..." } else { "\"" })
    }
}

impl fmt::Debug for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
