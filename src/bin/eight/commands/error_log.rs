//! Reports errors in the input on stderr.

use crate::failure::ExitStatus;
use crate::terminal;
use std::fmt::Display;

const MAX_PRINTED_ERRORS: u64 = 100;

/// Counts the errors of one input, and prints the first [`MAX_PRINTED_ERRORS`].
pub struct ErrorLog {
    source_name: String,
    error_count: u64,
}

impl ErrorLog {
    pub fn new(source_name: &str) -> ErrorLog {
        ErrorLog { source_name: source_name.into(), error_count: 0 }
    }

    /// Whether further errors are only counted.
    pub fn is_full(&self) -> bool {
        self.error_count >= MAX_PRINTED_ERRORS
    }

    /// Formats an error as `NAME:LINE: ERROR`.
    pub fn format_error(&self, line_number: u64, error: impl Display) -> impl Display {
        std::fmt::from_fn(move |f| write!(f, "{}:{line_number}: {error}", self.source_name))
    }

    pub fn report(&mut self, line_number: u64, error: impl Display) {
        if !self.is_full() {
            terminal::print_error(self.format_error(line_number, error));
        }
        self.error_count += 1;
    }

    /// Prints the total number of errors, if some were not printed.
    pub fn print_summary(&self) {
        let ErrorLog { source_name, error_count } = self;
        if *error_count > MAX_PRINTED_ERRORS {
            terminal::print_error(format_args!(
                "{source_name}: {error_count} errors in all; the first {MAX_PRINTED_ERRORS} are shown"
            ));
        }
    }

    pub fn exit_status(&self) -> ExitStatus {
        if self.error_count == 0 { ExitStatus::Success } else { ExitStatus::Error }
    }
}
