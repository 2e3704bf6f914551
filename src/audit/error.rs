//! The arguments that an audit rejects.

use crate::puzzle::board::Board;
use core::fmt;

/// Why an [`Audit`](crate::Audit) rejected an argument.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum AuditError {
    /// The start board cannot reach the goal.
    UnsolvableStart {
        /// The start board.
        start: Board,
        /// The audit's goal.
        goal: Board,
    },
    /// A value is NaN or infinite.
    NotFinite {
        /// The board that the value is for.
        board: Board,
        /// The rejected value.
        h: f64,
    },
    /// A value is below 0 by more than [`Audit::TOLERANCE`](crate::Audit::TOLERANCE).
    Negative {
        /// The board that the value is for.
        board: Board,
        /// The rejected value.
        h: f64,
    },
    /// A board already has a different value.
    ConflictingValues {
        /// The board that the values are for.
        board: Board,
        /// The value that was recorded first.
        recorded: f64,
        /// The rejected value.
        h: f64,
    },
}

/// Values are compared by their bits, so that an error that holds NaN equals itself.
impl PartialEq for AuditError {
    fn eq(&self, other: &AuditError) -> bool {
        use AuditError::{ConflictingValues, Negative, NotFinite, UnsolvableStart};
        match (self, other) {
            (UnsolvableStart { start, goal }, UnsolvableStart { start: start_2, goal: goal_2 }) => {
                start == start_2 && goal == goal_2
            }
            (NotFinite { board, h }, NotFinite { board: board_2, h: h_2 })
            | (Negative { board, h }, Negative { board: board_2, h: h_2 }) => {
                board == board_2 && h.to_bits() == h_2.to_bits()
            }
            (
                ConflictingValues { board, recorded, h },
                ConflictingValues { board: board_2, recorded: recorded_2, h: h_2 },
            ) => {
                board == board_2
                    && recorded.to_bits() == recorded_2.to_bits()
                    && h.to_bits() == h_2.to_bits()
            }
            _ => false,
        }
    }
}

impl Eq for AuditError {}

impl fmt::Display for AuditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AuditError::UnsolvableStart { start, goal } => {
                write!(f, "start {start} cannot reach the goal {goal}")
            }
            AuditError::NotFinite { board, h } => {
                write!(f, "h of {board} is {h}, not a finite number")
            }
            AuditError::Negative { board, h } => {
                write!(f, "h of {board} is {h}, but h must not be negative")
            }
            AuditError::ConflictingValues { board, recorded, h } => {
                write!(f, "h of {board} is both {recorded} and {h}")
            }
        }
    }
}

impl core::error::Error for AuditError {}
