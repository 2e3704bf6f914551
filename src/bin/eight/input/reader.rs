//! The interface between the input and a command.

use super::arguments::read_arguments;
use super::detect::{Detector, Format, require_no_columns};
use super::error::{InputError, InputErrorKind, ReadError};
use super::options::ReadOptions;
use super::queue::{CaseQueue, MAX_QUEUED_ERRORS};
use super::source::{Progress, Source};
use crate::batch::Batch;
use std::ffi::OsString;
use std::{io, mem};

/// Why a batch ended.
#[derive(Debug)]
pub enum BatchEnd {
    /// More cases may follow at once.
    Full,
    /// This error follows the batch's cases.
    Error(InputError),
    /// The next call may block, so the output should be flushed first.
    InputPending,
    EndOfInput,
}

enum State {
    Reading,
    /// The queue must be drained before the source is read.
    NeedsInput,
    /// The caller has been told that the source will be read.
    ReadyToFill,
    /// The error is returned once the queue has been drained.
    Failed(ReadError),
    Finished,
}

/// Reads the cases of one input, a batch at a time.
pub struct CaseReader {
    source: Source,
    options: ReadOptions,
    detector: Detector,
    format: Option<Format>,
    queue: CaseQueue,
    state: State,
}

impl CaseReader {
    pub fn new(source: Source, options: ReadOptions) -> CaseReader {
        CaseReader {
            source,
            options,
            detector: Detector::default(),
            format: None,
            queue: CaseQueue::default(),
            state: State::ReadyToFill,
        }
    }

    pub fn from_arguments(arguments: &[OsString], options: ReadOptions) -> CaseReader {
        let mut reader = CaseReader::new(Source::from_reader("arguments", io::empty()), options);
        reader.state = match require_no_columns(&reader.options) {
            Ok(()) => {
                read_arguments(arguments, &reader.options, &mut reader.queue);
                State::Finished
            }
            Err(kind) => State::Failed(reader.source.build_error(1, kind)),
        };
        reader
    }

    pub fn source_name(&self) -> &str {
        self.source.name()
    }

    /// The column that the values come from, once it has been chosen.
    pub fn value_column_name(&self) -> Option<&str> {
        self.format.as_ref()?.value_column_name()
    }

    /// Replaces the contents of `batch` with the next cases, of which there may be none. It returns
    /// before any read that could block while it holds cases. On `Err`, `batch` is empty.
    pub fn read_batch(&mut self, batch: &mut Batch) -> Result<BatchEnd, ReadError> {
        while matches!(self.state, State::Reading | State::ReadyToFill)
            && !self.queue.has_closed_batch()
        {
            self.state = self.run_step().unwrap_or_else(|error| self.handle_fatal_error(error));
        }
        batch.clear();
        if !self.queue.is_empty() {
            return Ok(self.queue.pop_batch(batch).map_or(BatchEnd::Full, BatchEnd::Error));
        }
        match mem::replace(&mut self.state, State::Finished) {
            State::Failed(error) => Err(error),
            State::Finished => Ok(BatchEnd::EndOfInput),
            State::NeedsInput | State::Reading | State::ReadyToFill => {
                self.state = State::ReadyToFill;
                Ok(BatchEnd::InputPending)
            }
        }
    }

    /// Runs the detector or the format's reader once, and returns the next state.
    fn run_step(&mut self) -> Result<State, ReadError> {
        if matches!(self.state, State::ReadyToFill) {
            self.source.fill()?;
        }
        let Some(format) = &mut self.format else {
            self.format = self.detector.detect_format(&mut self.source, &self.options)?;
            return Ok(if self.format.is_some() { State::Reading } else { State::NeedsInput });
        };
        let progress = format.read_cases(&mut self.source, &self.options, &mut self.queue)?;
        if let Some(line_number) = self.queue.overflow_line_number() {
            let kind = InputErrorKind::TooManyErrors { limit: MAX_QUEUED_ERRORS };
            return Err(self.source.build_error(line_number, kind));
        }
        Ok(match progress {
            Progress::Continue => State::Reading,
            Progress::NeedsInput => State::NeedsInput,
            Progress::Finished => State::Finished,
        })
    }

    /// A line that exceeds the limit is also a case, so it is reported as one.
    fn handle_fatal_error(&mut self, error: ReadError) -> State {
        match error {
            ReadError::InvalidInput { line_number, kind, .. }
                if matches!(*kind, InputErrorKind::LineTooLong { .. }) =>
            {
                if let Some(Format::Text(text)) = &mut self.format {
                    text.flush_pending_cases(&mut self.queue);
                }
                self.queue.push_invalid(line_number, *kind, None);
                State::Finished
            }
            error => State::Failed(error),
        }
    }
}
