//! The records of a delimited table, whichever its delimiter.

use super::csv::{self, RecordFramer};
use super::markdown;
use super::source::decode_utf8;
use ::csv::ByteRecord;
use eight_tablebase::text::internal::has_many_tiles;
use std::ops::ControlFlow;

/// In the order in which they are tried.
pub const DELIMITERS: [u8; 4] = [b',', b';', b'\t', markdown::DELIMITER];

/// A field takes several times the memory of its text, so a longer record is not parsed.
pub const MAX_RECORD_BYTES: usize = 4 << 20;

/// Records are parsed about this many bytes at a time.
const MAX_BLOCK_BYTES: usize = 192 << 10;

/// Splits whole lines into blocks of whole records.
pub struct BlockFramer {
    delimiter: u8,
    record_framer: RecordFramer,
}

impl BlockFramer {
    pub fn new(delimiter: u8) -> BlockFramer {
        BlockFramer { delimiter, record_framer: RecordFramer::default() }
    }

    /// The length of the block that `lines` starts with: one record, or several short ones. It is 0
    /// if there is no complete record.
    pub fn measure_block(&mut self, lines: &[u8]) -> usize {
        let window = &lines[..lines.len().min(MAX_BLOCK_BYTES)];
        let unquoted = match memchr::memchr(b'"', window) {
            Some(index) if self.delimiter != markdown::DELIMITER => &window[..index],
            _ => window,
        };
        // Before the first quote, every line is a record.
        let mut len = memchr::memrchr2(b'\n', b'\r', unquoted).map_or(0, |index| index + 1);
        if self.delimiter == markdown::DELIMITER {
            let measure_long_line =
                || memchr::memchr2(b'\n', b'\r', lines).map_or(0, |index| index + 1);
            return if len > 0 { len } else { measure_long_line() };
        }
        if len == 0 {
            len = self.record_framer.measure_record(lines, self.delimiter).unwrap_or(0);
        }
        while len > 0
            && let Some(rest) = window.get(len..)
            && let Some(record_len) = RecordFramer::default().measure_record(rest, self.delimiter)
        {
            len += record_len;
        }
        len
    }
}

/// Calls `visit` with each record of `block` and its offset, which may precede empty lines. It
/// skips empty rows, comments and code fences.
#[inline]
pub fn for_each_record<B>(
    block: &[u8],
    delimiter: u8,
    hash_is_blank: bool,
    mut visit: impl FnMut(&ByteRecord, usize) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let visit_data = |record: &ByteRecord, offset: usize| {
        if is_ignored(record, hash_is_blank) {
            return ControlFlow::Continue(());
        }
        visit(record, offset)
    };
    if delimiter == markdown::DELIMITER {
        markdown::for_each_record(block, visit_data)
    } else {
        csv::for_each_record(block, delimiter, visit_data)
    }
}

pub fn parse_first_record(block: &[u8], delimiter: u8, hash_is_blank: bool) -> Option<ByteRecord> {
    for_each_record(block, delimiter, hash_is_blank, |record, _| ControlFlow::Break(record.clone()))
        .break_value()
}

#[inline(always)]
fn is_ignored(record: &ByteRecord, hash_is_blank: bool) -> bool {
    let text = record.as_slice().trim_ascii_start();
    if !matches!(text.first(), Some(b'#' | b'`')) {
        return text.is_empty();
    }
    is_comment(record, hash_is_blank)
}

fn is_comment(record: &ByteRecord, hash_is_blank: bool) -> bool {
    let first_field = record[0].trim_ascii_start();
    if !first_field.starts_with(b"# ") && !first_field.starts_with(b"```") {
        return false;
    }
    // In `# 1,23415x768` the first field is an id. If `#` is the blank, it may start a board.
    let mut possible_boards = record.iter().skip(if hash_is_blank { 0 } else { 1 });
    !possible_boards.any(|field| has_many_tiles(&decode_utf8(field)))
}
