//! Reads JSON objects: one a line, concatenated, or in one array.

mod names;
mod object;
mod start;
mod values;

pub use start::{JsonStart, match_start};

use super::error::{InputErrorKind, ReadError};
use super::options::ReadOptions;
use super::queue::CaseQueue;
use super::source::{Progress, Source, decode_utf8};
use super::table::{Row, RowError, SharedGoal, Table};
use eight_tablebase::text::Quote;
use memchr::memchr2;
use object::JsonRecord;
use start::{BYTE_ORDER_MARK, skip_repeats};
use values::{buffer_value, may_be_truncated, measure_value};

const COMMENT_START: &[u8] = b"# ";

/// How the values are laid out. The first line decides it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Undecided,
    /// No value spans two lines, so reading continues after a syntax error.
    Lines,
    Concatenated,
    Array,
    /// The array has been closed.
    AfterArray,
}

pub struct JsonReader {
    layout: Layout,
    /// With [`Layout::Lines`], the unconsumed length of the current line, or 0 between lines.
    line_len: usize,
    /// Whether the buffer ends inside the next value.
    is_value_truncated: bool,
    /// Whether a code fence or a comment has ended the values.
    has_ended: bool,
    record: JsonRecord,
    table: Table,
}

impl JsonReader {
    pub fn new(shared_goal: SharedGoal) -> JsonReader {
        JsonReader {
            layout: Layout::Undecided,
            line_len: 0,
            is_value_truncated: false,
            has_ended: false,
            record: JsonRecord::default(),
            table: Table::new(shared_goal),
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Queues cases until a batch is complete or the buffered input is used.
    pub fn read_cases(
        &mut self,
        source: &mut Source,
        options: &ReadOptions,
        queue: &mut CaseQueue,
    ) -> Result<Progress, ReadError> {
        let mut progress = Progress::Continue;
        while progress == Progress::Continue && !queue.has_closed_batch() {
            progress = match self.layout {
                Layout::Undecided => self.detect_layout(source),
                Layout::Lines => self.read_line_value(source, options, queue)?,
                _ => self.read_stream_value(source, options, queue)?,
            };
        }
        if progress == Progress::Finished && self.table.has_columns() {
            let result = self.table.require_value_column(options);
            result.map_err(|kind| source.build_error(1, kind))?;
        }
        Ok(progress)
    }

    fn detect_layout(&mut self, source: &mut Source) -> Progress {
        let text = source.buffered();
        source.consume(text.len() - skip_repeats(text, &[BYTE_ORDER_MARK]).len());
        if source.buffered().starts_with(b"[") {
            source.consume(1);
            self.layout = Layout::Array;
            return Progress::Continue;
        }
        let lines = source.buffered_lines();
        let Some(line_len) = memchr2(b'\n', b'\r', lines) else {
            return source.request_input();
        };
        let line = lines[..line_len].trim_ascii_end();
        let is_complete = line.ends_with(b"}") || line.ends_with(b"null");
        self.layout = if is_complete { Layout::Lines } else { Layout::Concatenated };
        Progress::Continue
    }

    /// Reads the next value of the current line, or moves to the next line.
    #[inline]
    fn read_line_value(
        &mut self,
        source: &mut Source,
        options: &ReadOptions,
        queue: &mut CaseQueue,
    ) -> Result<Progress, ReadError> {
        if self.line_len == 0 {
            let Some(line_len) = memchr2(b'\n', b'\r', source.buffered_lines()) else {
                return Ok(source.request_input());
            };
            self.line_len = line_len + 1;
            // Most lines are one object, which then needs only one pass.
            let line = &source.buffered()[..line_len];
            if !self.has_ended && line.starts_with(b"{") && self.record.parse(line, options).is_ok()
            {
                self.read_record(source, options, queue)?;
                source.consume(self.line_len);
                self.line_len = 0;
                return Ok(Progress::Continue);
            }
        }
        let text = skip_separators(&source.buffered()[..self.line_len]);
        let mut value_len = text.len();
        source.consume(self.line_len - value_len);
        self.line_len = value_len;

        let text = &source.buffered()[..self.line_len];
        if is_code_fence(text) {
            self.has_ended = true;
        } else if !text.is_empty() && !text.starts_with(COMMENT_START) {
            if self.has_ended {
                self.has_ended = false;
                let kind = InputErrorKind::TextAfterJson { text: Quote::new(text) };
                queue.push_message(source.get_line_number(), kind);
                return Ok(Progress::Continue);
            }
            match measure_value(text) {
                Ok(len) => {
                    value_len = len;
                    self.read_value(source, len, options, queue)?;
                }
                Err(error) => {
                    let kind = describe_syntax_error(text, &error, false);
                    queue.push_invalid(source.get_line_number(), kind, None);
                }
            }
        }
        source.consume(value_len);
        self.line_len -= value_len;
        Ok(Progress::Continue)
    }

    /// Reads the next value, which may span lines.
    #[inline]
    fn read_stream_value(
        &mut self,
        source: &mut Source,
        options: &ReadOptions,
        queue: &mut CaseQueue,
    ) -> Result<Progress, ReadError> {
        let text = source.buffered();
        source.consume(text.len() - skip_separators(text).len());
        let text = source.buffered();
        match text {
            [] if source.has_ended() && self.layout == Layout::Array => {
                queue.push_message(source.get_line_number() - 1, InputErrorKind::UnclosedArray);
                return Ok(Progress::Finished);
            }
            [] => return Ok(source.request_input()),
            [b']', ..] if self.layout == Layout::Array => {
                self.layout = Layout::AfterArray;
                self.has_ended = true;
                source.consume(1);
                return Ok(Progress::Continue);
            }
            // A fence, a comment or a byte-order mark is recognised once its line is complete.
            [b'`' | b'#' | 0xef, ..] => {
                let Some(line_len) = memchr2(b'\n', b'\r', source.buffered_lines()) else {
                    return Ok(Progress::NeedsInput);
                };
                if is_code_fence(&text[..line_len]) || text.starts_with(COMMENT_START) {
                    self.has_ended = true;
                    source.consume(line_len);
                    return Ok(Progress::Continue);
                }
            }
            _ => {}
        }
        if self.has_ended {
            let kind = InputErrorKind::TextAfterJson { text: quote_first_line(text) };
            queue.push_invalid(source.get_line_number(), kind, None);
            return Ok(Progress::Finished);
        }

        if self.is_value_truncated {
            buffer_value(source)?;
        }
        let text = source.buffered();
        let result = measure_value(text);
        if !self.is_value_truncated && !source.has_ended() && may_be_truncated(text, &result) {
            self.is_value_truncated = true;
            return Ok(Progress::NeedsInput);
        }
        self.is_value_truncated = false;
        match result {
            Ok(len) => {
                self.read_value(source, len, options, queue)?;
                source.consume(len);
                Ok(Progress::Continue)
            }
            Err(error) => {
                let kind = describe_syntax_error(text, &error, true);
                let line_number = source.get_line_number() + error.line().saturating_sub(1) as u64;
                queue.push_invalid(line_number, kind, None);
                Ok(Progress::Finished)
            }
        }
    }

    /// Queues the case of the valid JSON value that fills the first `len` buffered bytes.
    #[inline]
    fn read_value(
        &mut self,
        source: &mut Source,
        len: usize,
        options: &ReadOptions,
        queue: &mut CaseQueue,
    ) -> Result<(), ReadError> {
        let text = &source.buffered()[..len];
        let kind = if !text.starts_with(b"{") {
            InputErrorKind::NotAnObject { text: Quote::new(text) }
        } else if let Err(error) = self.record.parse(text, options) {
            describe_syntax_error(text, &error, false)
        } else {
            return self.read_record(source, options, queue);
        };
        queue.push_invalid(source.get_line_number(), kind, None);
        Ok(())
    }

    /// Queues the case of the object that was parsed last.
    #[inline]
    fn read_record(
        &mut self,
        source: &mut Source,
        options: &ReadOptions,
        queue: &mut CaseQueue,
    ) -> Result<(), ReadError> {
        let has_new_names = self.record.names.finish_object();
        let row = Row { fields: &self.record.fields, json: Some(&self.record) };
        let mut result = Ok(());
        if has_new_names || !self.table.has_columns() {
            let names: Vec<String> =
                self.record.names.iter().map(|name| decode_utf8(name).into()).collect();
            result = self
                .table
                .set_columns(&names, row.fields, false, options)
                .map_err(RowError::Invalid);
        }
        match result
            .and_then(|()| self.table.read_row(&row, options, || source.get_line_number(), queue))
        {
            Ok(()) => {}
            Err(RowError::Invalid(kind)) => {
                queue.push_invalid(source.get_line_number(), kind, self.table.get_id(&row));
            }
            Err(RowError::Fatal(kind)) => {
                let line_number = source.get_line_number();
                return Err(source.build_error(line_number, kind));
            }
        }
        Ok(())
    }
}

#[inline]
fn skip_separators(text: &[u8]) -> &[u8] {
    skip_repeats(text, &[b",", BYTE_ORDER_MARK])
}

fn is_code_fence(line: &[u8]) -> bool {
    line.strip_prefix(b"```").is_some_and(|rest| rest.trim_ascii_start().is_empty())
}

fn quote_first_line(text: &[u8]) -> Quote {
    Quote::new(&text[..memchr2(b'\n', b'\r', text).unwrap_or(text.len())])
}

/// Quotes `text` from the position of the error, so that a bare `NaN` is visible in a long line.
fn describe_syntax_error(
    text: &[u8],
    error: &serde_json::Error,
    stops_reading: bool,
) -> InputErrorKind {
    let line = text.split(|&byte| byte == b'\n').nth(error.line().saturating_sub(1));
    let rest = line.and_then(|line| line.get(error.column().saturating_sub(1)..));
    let quoted = rest.filter(|rest| !error.is_eof() && !rest.is_empty()).unwrap_or(text);
    // serde_json's position is relative to the value, not to the input.
    let full_message = error.to_string();
    let message = full_message.split(" at line ").next().unwrap_or_default().to_owned();
    InputErrorKind::JsonSyntax { text: quote_first_line(quoted), message, stops_reading }
}
