//! Buffered bytes from a file, standard input or an argument.

use super::error::{InputErrorKind, ReadError};
use crate::terminal;
use eight_tablebase::text::Quote;
use eight_tablebase::text::internal;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::borrow::Cow;
use std::io::{self, Read};
use std::{ffi::OsStr, fs::File, path::Path};

/// The longest line, and its terminator.
const MAX_BUFFER_BYTES: usize = (64 << 20) + 1;
/// Reads start small, because each page that a short run touches costs a page fault.
const MIN_READ_BYTES: usize = 512;
const MAX_READ_BYTES: usize = 192 << 10;
const READ_GROWTH_FACTOR: usize = 8;

/// The result of one call to a format's reader. No reader blocks while it has a case to report.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// The reader can continue with the buffered input.
    Continue,
    /// The reader can continue after [`Source::fill`].
    NeedsInput,
    Finished,
}

/// The bytes with U+FFFD for each invalid sequence.
#[inline]
pub fn decode_utf8(bytes: &[u8]) -> Cow<'_, str> {
    // Validation alone is faster on valid text.
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

#[inline]
pub fn is_line_terminator(byte: u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

/// Splits off the first of `lines`. In a long text, `memchr` finds its end faster. Its first call
/// detects the processor's features, which takes longer than answering a short text.
#[inline]
pub fn split_line(lines: &[u8]) -> Option<(&[u8], &[u8])> {
    if lines.len() <= MIN_READ_BYTES {
        return internal::split_line(lines);
    }
    let (line, terminated) = lines.split_at(memchr::memchr2(b'\n', b'\r', lines)?);
    let (_, rest) = internal::split_line(terminated)?;
    Some((line, rest))
}

/// Counts the lines that end in `text[..len]`. A CRLF counts at its LF.
pub fn count_lines(text: &[u8], len: usize) -> u64 {
    let counted = &text[..len];
    let line_feed_count = memchr::memchr_iter(b'\n', counted).count();
    let returns = memchr::memchr_iter(b'\r', counted);
    let lone_return_count = returns.filter(|index| text.get(index + 1) != Some(&b'\n')).count();
    (line_feed_count + lone_return_count) as u64
}

/// UTF-16 is transcoded. UTF-8 is not validated here, because that would copy it, which adds a third
/// to the time for plain boards.
pub struct Source {
    name: String,
    reader: Box<dyn Read>,
    has_ended: bool,
    /// `buffer[start..end]` is unconsumed, and `buffer[start..lines_end]` is whole lines.
    buffer: Vec<u8>,
    start: usize,
    lines_end: usize,
    end: usize,
    /// The number of the line at `buffer[counted_len]`. Lines are counted on demand.
    line_number: u64,
    counted_len: usize,
}

impl Source {
    pub fn from_reader(name: &str, reader: impl Read + 'static) -> Source {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true);
        Source {
            name: terminal::escape(name),
            reader: Box::new(decoder.build(reader)),
            has_ended: false,
            buffer: Vec::new(),
            start: 0,
            lines_end: 0,
            end: 0,
            line_number: 1,
            counted_len: 0,
        }
    }

    pub fn from_text(name: &str, text: &OsStr) -> Source {
        Source::from_reader(name, io::Cursor::new(text.as_encoded_bytes().to_vec()))
    }

    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Source, ReadError> {
        let name = path.to_string_lossy();
        if name == "-" {
            if !terminal::try_claim_stdin() {
                return Err(ReadError::StdinInUse);
            }
            return Ok(Source::from_reader("stdin", io::stdin()));
        }
        match File::open(path) {
            Ok(file) => Ok(Source::from_reader(&name, file)),
            Err(error) => Err(ReadError::Io { source_name: terminal::escape(&name), error }),
        }
    }

    /// The name for messages, with control characters escaped.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn has_buffered_line(&self) -> bool {
        self.start < self.lines_end
    }

    /// Returns the next line without its terminator. It blocks until there is one.
    #[inline]
    pub fn read_line(&mut self) -> Result<Option<&[u8]>, ReadError> {
        while !self.has_buffered_line() && !self.has_ended {
            self.fill()?;
        }
        let lines = self.buffer.get(self.start..self.lines_end).unwrap_or_default();
        let Some((line, rest)) = split_line(lines) else {
            return Ok(None);
        };
        self.start = self.lines_end - rest.len();
        Ok(Some(line))
    }

    pub fn read_to_string(mut self) -> Result<String, ReadError> {
        while !self.has_ended {
            self.fill()?;
        }
        Ok(decode_utf8(self.buffered()).into_owned())
    }

    /// Whether everything has been read into the buffer.
    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The unconsumed bytes, which may end inside a line.
    pub(super) fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The unconsumed whole lines, each with its terminator.
    pub(super) fn buffered_lines(&self) -> &[u8] {
        self.buffer.get(self.start..self.lines_end).unwrap_or_default()
    }

    pub(super) fn consume(&mut self, len: usize) {
        self.start += len;
    }

    /// As [`Source::consume`], for a caller that knows the number of the next line.
    pub(super) fn consume_to_line(&mut self, len: usize, line_number: u64) {
        self.start += len;
        self.counted_len = self.start;
        self.line_number = line_number;
    }

    /// The number of the line on which the unconsumed bytes start.
    pub(super) fn get_line_number(&mut self) -> u64 {
        if self.counted_len < self.start {
            let text = &self.buffer[self.counted_len..self.end];
            self.line_number += count_lines(text, self.start - self.counted_len);
            self.counted_len = self.start;
        }
        self.line_number
    }

    /// What a reader returns once it has used the buffered input.
    pub(super) fn request_input(&self) -> Progress {
        if self.has_ended { Progress::Finished } else { Progress::NeedsInput }
    }

    pub(super) fn build_error(&self, line_number: u64, kind: InputErrorKind) -> ReadError {
        ReadError::InvalidInput {
            source_name: self.name.clone(),
            line_number,
            kind: Box::new(kind),
        }
    }

    /// Reads once, which may block. At the end of the input, it terminates the last line.
    pub(super) fn fill(&mut self) -> Result<(), ReadError> {
        let read_len = (READ_GROWTH_FACTOR * self.end).clamp(MIN_READ_BYTES, MAX_READ_BYTES);
        self.discard_consumed();
        let old_end = self.end;
        let limit = MAX_BUFFER_BYTES.min(old_end + read_len);
        if old_end == limit || !self.try_grow(limit) {
            let start = Quote::new(self.buffered());
            let kind = InputErrorKind::LineTooLong { start, limit_mib: old_end >> 20 };
            return Err(self.build_error(self.line_number, kind));
        }
        match self.reader.read(&mut self.buffer[old_end..limit]) {
            Ok(0) => self.has_ended = true,
            Ok(len) => self.end += len,
            Err(error) => return Err(ReadError::Io { source_name: self.name.clone(), error }),
        }
        if self.has_ended && self.buffered().last().is_some_and(|&last| last != b'\n') {
            self.buffer[self.end] = b'\n';
            self.end += 1;
        }

        // A final CR may be half of a CRLF, so it ends no line until the next read.
        let search_start = old_end.saturating_sub(1);
        let new_bytes = &self.buffer[search_start..self.end];
        let new_bytes = new_bytes.strip_suffix(b"\r").unwrap_or(new_bytes);
        let last_terminator = if new_bytes.len() <= MIN_READ_BYTES {
            new_bytes.iter().rposition(|&byte| is_line_terminator(byte))
        } else {
            memchr::memrchr2(b'\n', b'\r', new_bytes)
        };
        if let Some(index) = last_terminator {
            self.lines_end = search_start + index + 1;
        }
        Ok(())
    }

    fn discard_consumed(&mut self) {
        if self.start == 0 {
            return;
        }
        self.get_line_number();
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.lines_end = self.lines_end.saturating_sub(self.start);
        self.start = 0;
        self.counted_len = 0;
    }

    /// Extends the buffer to `len` bytes. Returns false if there is not enough memory.
    fn try_grow(&mut self, len: usize) -> bool {
        if len > self.buffer.capacity() {
            // `Vec`'s own doubling could overshoot the limit by 64 MiB.
            let capacity = MAX_BUFFER_BYTES.min(2 * len);
            if self.buffer.try_reserve_exact(capacity - self.buffer.len()).is_err() {
                return false;
            }
        }
        if len > self.buffer.len() {
            self.buffer.resize(len, 0);
        }
        true
    }
}
