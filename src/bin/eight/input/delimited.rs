//! Reads the rows below a header: CSV with any delimiter, or Markdown.

use super::error::{InputErrorKind, ReadError};
use super::header::Header;
use super::options::ReadOptions;
use super::queue::CaseQueue;
use super::records::{BlockFramer, MAX_RECORD_BYTES, for_each_record};
use super::source::{Progress, Source, count_lines, decode_utf8, is_line_terminator};
use super::table::{Row, RowError, SharedGoal, Table, normalize_name};
use csv::ByteRecord;
use eight_tablebase::text::internal::split_lines;
use std::ops::ControlFlow;

pub struct DelimitedReader {
    delimiter: u8,
    framer: BlockFramer,
    /// The normalized fields of the header line.
    header_names: Vec<String>,
    column_count: usize,
    table: Table,
}

impl DelimitedReader {
    pub fn new(
        header: Header,
        shared_goal: SharedGoal,
        options: &ReadOptions,
    ) -> Result<DelimitedReader, InputErrorKind> {
        let mut table = Table::new(shared_goal);
        table.set_columns(&header.names, &header.first_record, true, options)?;
        table.require_value_column(options)?;
        Ok(DelimitedReader {
            delimiter: header.delimiter,
            framer: BlockFramer::new(header.delimiter),
            header_names: normalize_fields(&header.fields),
            column_count: header.names.len(),
            table,
        })
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Queues the cases of one block of records.
    pub fn read_cases(
        &mut self,
        source: &mut Source,
        options: &ReadOptions,
        queue: &mut CaseQueue,
    ) -> Result<Progress, ReadError> {
        let first_line_number = source.get_line_number();
        let lines = source.buffered_lines();
        let mut block_len = self.framer.measure_block(lines);
        if block_len == 0 {
            if lines.is_empty() || !source.has_ended() {
                return Ok(source.request_input());
            }
            // A quote is never closed. That is harmless only on the last line.
            if lines.trim_ascii_end().iter().any(|&byte| is_line_terminator(byte)) {
                queue.push_invalid(first_line_number, InputErrorKind::UnclosedQuote, None);
                return Ok(Progress::Finished);
            }
            self.framer = BlockFramer::new(self.delimiter);
            block_len = lines.len();
        }
        if block_len > MAX_RECORD_BYTES {
            let kind = InputErrorKind::RowTooLong { limit_mib: MAX_RECORD_BYTES >> 20 };
            queue.push_invalid(first_line_number, kind, None);
        } else {
            self.read_block(&lines[..block_len], first_line_number, options, queue)
                .map_err(|(line_number, kind)| source.build_error(line_number, kind))?;
        }
        source.consume(block_len);
        Ok(Progress::Continue)
    }

    /// Returns the line and the cause of an error that ends the table.
    fn read_block(
        &mut self,
        block: &[u8],
        mut line_number: u64,
        options: &ReadOptions,
        queue: &mut CaseQueue,
    ) -> Result<(), (u64, InputErrorKind)> {
        let mut counted_len = 0;
        let has_quotes = memchr::memchr(b'"', block).is_some();
        let flow =
            for_each_record(block, self.delimiter, options.hash_is_blank, |record, offset| {
                let mut get_line_number = || {
                    let terminators =
                        block[offset..].iter().take_while(|&&byte| is_line_terminator(byte));
                    let start = offset + terminators.count();
                    line_number += count_lines(&block[counted_len..], start - counted_len);
                    counted_len = start;
                    line_number
                };
                let row = Row { fields: record, json: None };
                let result = match self.check_shape(record, has_quotes) {
                    Ok(()) => self.table.read_row(&row, options, &mut get_line_number, queue),
                    Err(kind) => Err(RowError::Invalid(kind)),
                };
                match result {
                    Ok(()) => {}
                    Err(RowError::Fatal(kind)) => {
                        return ControlFlow::Break((get_line_number(), kind));
                    }
                    Err(RowError::Invalid(kind)) => match self.compare_with_header(record) {
                        HeaderMatch::Identical => {}
                        HeaderMatch::Reordered => {
                            return ControlFlow::Break((
                                get_line_number(),
                                InputErrorKind::ReorderedHeader,
                            ));
                        }
                        HeaderMatch::Different => {
                            queue.push_invalid(get_line_number(), kind, self.table.get_id(&row));
                        }
                    },
                }
                ControlFlow::Continue(())
            });
        flow.break_value().map_or(Ok(()), Err)
    }

    #[inline]
    fn check_shape(&self, record: &ByteRecord, has_quotes: bool) -> Result<(), InputErrorKind> {
        if record.len() != self.column_count {
            let mut extra_fields = record.iter().skip(self.column_count);
            // In a short row, nothing shows which of nine columns lost its tile.
            let is_short = record.len() < self.column_count && self.table.has_tile_columns();
            if is_short || extra_fields.any(|field| !field.trim_ascii().is_empty()) {
                let (expected, found) = (self.column_count, record.len());
                return Err(InputErrorKind::WrongFieldCount { expected, found });
            }
        }
        if has_quotes && self.column_count > 1 && self.contains_rows(record) {
            return Err(InputErrorKind::UnclosedQuote);
        }
        Ok(())
    }

    /// Whether a quoted field contains a line that is a row with a board.
    fn contains_rows(&self, record: &ByteRecord) -> bool {
        let mut inner_lines = record.iter().flat_map(|field| split_lines(field).skip(1));
        inner_lines.any(|line| {
            let fields = line.split(|&byte| byte == self.delimiter);
            fields.clone().count() == self.column_count && self.table.has_board(&fields.collect())
        })
    }

    /// Concatenated files repeat their header.
    fn compare_with_header(&self, record: &ByteRecord) -> HeaderMatch {
        if record.len() != self.header_names.len() || self.table.has_board(record) {
            return HeaderMatch::Different;
        }
        let mut names = normalize_fields(record);
        if names == self.header_names {
            return HeaderMatch::Identical;
        }
        let mut header_names = self.header_names.clone();
        header_names.sort();
        names.sort();
        if names == header_names { HeaderMatch::Reordered } else { HeaderMatch::Different }
    }
}

enum HeaderMatch {
    Identical,
    Reordered,
    Different,
}

fn normalize_fields(record: &ByteRecord) -> Vec<String> {
    record.iter().map(|field| normalize_name(&decode_utf8(field))).collect()
}
