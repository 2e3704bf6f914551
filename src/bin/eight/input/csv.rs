//! Records that are separated by commas, semicolons or tabs.
//!
//! The `csv` crate parses the fields. It can neither pause when the buffered input ends inside a
//! record nor skip spaces before a quote, so this module finds the quoted fields first.

use super::source::is_line_terminator;
use csv::{ByteRecord, ReaderBuilder};
use memchr::{memchr, memchr3};
use std::borrow::Cow;
use std::ops::ControlFlow;

/// Finds the ends of records in a growing buffer, without scanning any byte twice.
#[derive(Default)]
pub struct RecordFramer {
    scanned_len: usize,
    is_in_quotes: bool,
}

impl RecordFramer {
    /// The length of the record that `lines` starts with, or `None` if its quote is still open.
    /// After `None`, the next call must pass the same bytes and more.
    pub fn measure_record(&mut self, lines: &[u8], delimiter: u8) -> Option<usize> {
        loop {
            if self.is_in_quotes {
                let Some(end) = find_closing_quote(lines, self.scanned_len) else {
                    self.scanned_len = lines.len();
                    return None;
                };
                self.scanned_len = end + 1;
            }
            let index = self.scanned_len + memchr3(b'"', b'\n', b'\r', &lines[self.scanned_len..])?;
            if lines[index] != b'"' {
                *self = RecordFramer::default();
                return Some(index + 1);
            }
            self.is_in_quotes = find_field_start(lines, index, delimiter).is_some();
            self.scanned_len = index + 1;
        }
    }
}

/// The start of the field, if only spaces lie between that and the quote at `quote_index`.
fn find_field_start(text: &[u8], quote_index: usize, delimiter: u8) -> Option<usize> {
    match text[..quote_index].iter().rposition(|&byte| byte != b' ') {
        None => Some(0),
        Some(index) if text[index] == delimiter || is_line_terminator(text[index]) => {
            Some(index + 1)
        }
        Some(_) => None,
    }
}

/// The first quote at or after `offset` that is not doubled.
fn find_closing_quote(text: &[u8], mut offset: usize) -> Option<usize> {
    loop {
        let index = offset + memchr(b'"', &text[offset..])?;
        if text.get(index + 1) != Some(&b'"') {
            return Some(index);
        }
        offset = index + 2;
    }
}

/// Rewrites `a, "b"` as `a," b"`. Fields are trimmed later, and no offset changes.
fn move_quotes_before_spaces(records: &[u8], delimiter: u8) -> Cow<'_, [u8]> {
    let mut text = Cow::Borrowed(records);
    let mut offset = 0;
    while let Some(index) = memchr(b'"', &records[offset..]).map(|index| offset + index) {
        offset = index + 1;
        let Some(field_start) = find_field_start(records, index, delimiter) else {
            continue;
        };
        if field_start < index {
            text.to_mut().swap(field_start, index);
        }
        offset = find_closing_quote(records, offset).map_or(records.len(), |end| end + 1);
    }
    text
}

/// Calls `visit` with each record of `records`, and the offset at which the previous one ended.
#[inline]
pub fn for_each_record<B>(
    records: &[u8],
    delimiter: u8,
    mut visit: impl FnMut(&ByteRecord, usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let text = move_quotes_before_spaces(records, delimiter);
    let mut builder = ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(&*text);
    let mut record = ByteRecord::new();
    loop {
        let offset = reader.position().byte() as usize;
        // Flexible byte records from memory have no way to fail.
        if !reader.read_byte_record(&mut record).unwrap_or(false) {
            return ControlFlow::Continue(());
        }
        visit(&record, offset)?;
    }
}
