//! The parameters that an answer is graded against.

use crate::puzzle::{board::Board, metric::Metric};
use crate::text::notation::Notation;

/// What an answer answers.
#[derive(Clone, Copy)]
pub(crate) struct Question {
    pub start: Board,
    pub goal: Board,
    pub notation: Notation,
    pub metric: Metric,
}
