//! What every command that prints one result per case does between batches.

use super::error_log::ErrorLog;
use crate::batch::{Batch, Id};
use crate::failure::{ExitStatus, Failure};
use crate::input::{BatchEnd, CaseReader, InputError};
use crate::output::{Printer, WriteError};
use std::mem;

/// Yields the valid cases of a [`CaseReader`]. Between batches, it reports invalid cases in input
/// order, and flushes the output before any read that may block.
pub struct CaseStream {
    reader: CaseReader,
    batch: Batch,
    /// Why `batch` ended. It is handled after the command has printed the batch's results.
    batch_end: BatchEnd,
    errors: ErrorLog,
    invalid_count: u64,
    is_truncated: bool,
}

impl CaseStream {
    pub fn new(reader: CaseReader) -> CaseStream {
        CaseStream {
            errors: ErrorLog::new(reader.source_name()),
            reader,
            batch: Batch::default(),
            batch_end: BatchEnd::Full,
            invalid_count: 0,
            is_truncated: false,
        }
    }

    /// Returns the next non-empty batch, or `None` at the end of the input or once the output is
    /// closed. After `None`, the output has been flushed, and the stream must not be read again.
    pub fn next_batch(&mut self, printer: &mut Printer) -> Result<Option<&Batch>, Failure> {
        loop {
            match mem::replace(&mut self.batch_end, BatchEnd::Full) {
                BatchEnd::Full => printer.output.flush_if_full()?,
                BatchEnd::InputPending => printer.output.flush()?,
                BatchEnd::Error(error) => {
                    self.report_error(&error, printer)?;
                    if printer.output.is_closed() {
                        self.is_truncated = true;
                        break;
                    }
                }
                BatchEnd::EndOfInput => break,
            }
            self.batch_end = self.reader.read_batch(&mut self.batch)?;
            if self.batch.is_empty() {
                continue;
            }
            if printer.output.is_closed() {
                self.is_truncated = true;
                break;
            }
            return Ok(Some(&self.batch));
        }
        printer.output.flush()?;
        self.errors.print_summary();
        Ok(None)
    }

    pub fn reader(&self) -> &CaseReader {
        &self.reader
    }

    /// The number of cases that were printed as `invalid`.
    pub fn invalid_count(&self) -> u64 {
        self.invalid_count
    }

    /// Whether the stream ended before the input did, because the output was closed.
    pub fn is_truncated(&self) -> bool {
        self.is_truncated
    }

    /// [`ExitStatus::Error`] if the input had any error so far.
    pub fn exit_status(&self) -> ExitStatus {
        self.errors.exit_status()
    }

    fn report_error(
        &mut self,
        error: &InputError,
        printer: &mut Printer,
    ) -> Result<(), WriteError> {
        if !self.errors.is_full() {
            // Keeps stdout and stderr in order when both are the same terminal.
            printer.output.flush()?;
        }
        self.errors.report(error.line_number, &error.kind);
        if error.is_case {
            self.invalid_count += 1;
            let message = self.errors.format_error(error.line_number, &error.kind);
            printer.print_invalid(error.id.as_ref().map(Id::as_borrowed), &message);
        }
        printer.output.flush_if_full()
    }
}
