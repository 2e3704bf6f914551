//! Finds where a JSON value ends.

use crate::input::error::ReadError;
use crate::input::source::Source;
use serde::de::IgnoredAny;
use serde_json::Deserializer;
use std::io::{self, Read};

/// The length of the value that `text` starts with.
#[inline]
pub fn measure_value(text: &[u8]) -> serde_json::Result<usize> {
    let mut values = Deserializer::from_slice(text).into_iter::<IgnoredAny>();
    values.next().transpose()?;
    Ok(values.byte_offset())
}

/// Whether more input could change `result`, which [`measure_value`] returned for `text`.
pub fn may_be_truncated(text: &[u8], result: &serde_json::Result<usize>) -> bool {
    match result {
        Ok(len) => *len == text.len() && text.last().is_some_and(u8::is_ascii_alphanumeric),
        // serde_json calls a number that ends early invalid.
        Err(error) => {
            error.is_eof() || matches!(text.last(), Some(b'-' | b'+' | b'.' | b'e' | b'E'))
        }
    }
}

/// Reads until `source` has buffered a whole value or a syntax error. It takes one pass, where
/// calling [`measure_value`] after each read would take quadratic time.
pub fn buffer_value(source: &mut Source) -> Result<(), ReadError> {
    let mut cursor = SourceCursor { source, offset: 0, error: None };
    // The caller parses the buffer again, and reports any syntax error.
    Deserializer::from_reader(&mut cursor).into_iter::<IgnoredAny>().next();
    cursor.error.map_or(Ok(()), Err)
}

/// Reads a [`Source`] without consuming it.
struct SourceCursor<'a> {
    source: &'a mut Source,
    offset: usize,
    error: Option<ReadError>,
}

impl Read for SourceCursor<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.offset == self.source.buffered().len() && !self.source.has_ended() {
            self.error = self.source.fill().err();
        }
        let len = (&self.source.buffered()[self.offset..]).read(buffer)?;
        self.offset += len;
        Ok(len)
    }
}
