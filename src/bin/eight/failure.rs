//! Exit statuses and fatal errors.

use crate::input::ReadError;
use crate::output::WriteError;
use std::{error::Error, fmt};

/// Ordered by severity, so `max` combines two statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    Success = 0,
    /// An answer failed `check`, or a heuristic failed `audit`.
    Rejected = 1,
    Error = 2,
}

/// An error that ends the run with [`ExitStatus::Error`].
#[derive(Debug)]
pub enum Failure {
    Read(ReadError),
    Write(WriteError),
    /// A conflict that depends on an option's value, which clap cannot express.
    ConflictingOptions {
        option: &'static str,
        other: &'static str,
    },
    /// An error that is specific to one command.
    Other(Box<dyn Error>),
}

impl Failure {
    pub fn other(error: impl Into<Box<dyn Error>>) -> Failure {
        Failure::Other(error.into())
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Failure {
        Failure::Read(error)
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Failure {
        Failure::Write(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Read(error) => error.fmt(f),
            Failure::Write(error) => error.fmt(f),
            Failure::ConflictingOptions { option, other } => {
                write!(f, "{option} cannot be used with {other}")
            }
            Failure::Other(error) => error.fmt(f),
        }
    }
}
