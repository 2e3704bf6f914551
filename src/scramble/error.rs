//! The errors of a request for random boards.

use crate::puzzle::board::Board;
use core::fmt;

/// The error for a [`Scrambles`](crate::Scrambles) request that cannot be satisfied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScrambleError {
    /// `unsolvable` is combined with `distances` or `each`.
    UnsolvableWithDistance,
    /// The range `distances` ends before it starts.
    EmptyRange {
        /// The start of the range.
        start: usize,
        /// The inclusive end of the range.
        end: usize,
    },
    /// The range `distances` starts beyond the maximum distance.
    DistanceTooLarge {
        /// The start of the range.
        distance: usize,
        /// The maximum distance in the request's metric.
        max_distance: usize,
        /// The goal, or `None` for [`pairs`](crate::Scrambles::pairs), where the maximum is over
        /// all goals.
        goal: Option<Board>,
    },
    /// `distinct` is set without `at_most`, and `count` exceeds the number of eligible boards.
    TooFewBoards {
        /// The request's `count`.
        requested: u64,
        /// The number of eligible boards.
        available: u64,
        /// If `each` is set, the first distance that has too few boards.
        distance: Option<usize>,
    },
}

impl fmt::Display for ScrambleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            ScrambleError::UnsolvableWithDistance => {
                f.write_str("cannot draw by distance: an unsolvable board has no distance")
            }
            ScrambleError::EmptyRange { start, end } => {
                write!(f, "the distance range is empty: start {start} exceeds end {end}")
            }
            ScrambleError::DistanceTooLarge { distance, max_distance, goal } => {
                write!(f, "distance {distance} exceeds the maximum of {max_distance} for ")?;
                match goal {
                    Some(goal) => write!(f, "goal {goal}"),
                    None => f.write_str("any goal"),
                }
            }
            ScrambleError::TooFewBoards { requested, available, distance } => {
                write!(f, "cannot draw {requested} distinct boards")?;
                if let Some(distance) = distance {
                    write!(f, " at distance {distance}")?;
                }
                write!(f, "; the number available is {available}")
            }
        }
    }
}

impl core::error::Error for ScrambleError {}
