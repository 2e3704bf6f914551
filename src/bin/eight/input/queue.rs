//! Cases and errors in input order, between a format's reader and the command.

use super::error::{InputError, InputErrorKind};
use crate::batch::{Batch, Case, Id, MAX_BATCH_LEN};
use eight_tablebase::Board;
use std::collections::VecDeque;
use std::mem;

/// One line can hold millions of invalid cases, and each takes far more memory than its text.
pub const MAX_QUEUED_ERRORS: usize = 1 << 17;

/// A batch that can take no more cases, and the error that follows it.
struct ClosedBatch {
    batch: Batch,
    error: Option<InputError>,
}

#[derive(Default)]
pub struct CaseQueue {
    closed: VecDeque<ClosedBatch>,
    open: Batch,
    /// Emptied batches, kept for their allocations.
    spare: Vec<Batch>,
    error_count: usize,
    /// The line on which [`MAX_QUEUED_ERRORS`] was exceeded. Nothing after it is queued.
    overflow_line_number: Option<u64>,
}

impl CaseQueue {
    #[inline(always)]
    pub fn push_case(&mut self, case: Case<'_>) {
        if !self.open.can_accept(case.goal.is_some()) {
            self.close_batch(None);
        }
        self.open.push(case);
    }

    /// Appends at most [`MAX_BATCH_LEN`] cases that have no goal, id or value.
    pub fn push_boards(&mut self, boards: &[Board]) {
        if self.open.boards.len() + boards.len() > MAX_BATCH_LEN || !self.open.goals.is_empty() {
            self.close_batch(None);
        }
        self.open.boards.extend_from_slice(boards);
    }

    /// Appends an error that takes the position of a case.
    pub fn push_invalid(&mut self, line_number: u64, kind: InputErrorKind, id: Option<Id<&[u8]>>) {
        let id = id.map(|id| Id { text: id.text.to_vec(), is_json: id.is_json });
        self.close_batch(Some(InputError { line_number, kind, is_case: true, id }));
    }

    /// Appends an error that is only a message.
    pub fn push_message(&mut self, line_number: u64, kind: InputErrorKind) {
        self.close_batch(Some(InputError { line_number, kind, is_case: false, id: None }));
    }

    #[cold]
    fn close_batch(&mut self, error: Option<InputError>) {
        if self.overflow_line_number.is_some() {
            self.open.clear();
            return;
        }
        let mut next_index = self.open.first_index + self.open.boards.len() as u64;
        if let Some(error) = &error {
            if error.is_case {
                next_index += 1;
            }
            self.error_count += 1;
            if self.error_count > MAX_QUEUED_ERRORS {
                self.overflow_line_number = Some(error.line_number);
            }
        }
        let batch = mem::replace(&mut self.open, self.spare.pop().unwrap_or_default());
        self.open.first_index = next_index;
        self.closed.push_back(ClosedBatch { batch, error });
    }

    pub fn overflow_line_number(&self) -> Option<u64> {
        self.overflow_line_number
    }

    /// Whether a reader should return, so that the command can process a batch.
    #[inline]
    pub fn has_closed_batch(&self) -> bool {
        !self.closed.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.closed.is_empty() && (self.open.is_empty() || self.overflow_line_number.is_some())
    }

    /// Moves the first cases into `batch`, and returns the error that follows them.
    pub fn pop_batch(&mut self, batch: &mut Batch) -> Option<InputError> {
        if self.closed.is_empty() {
            self.close_batch(None);
        }
        let first = self.closed.pop_front()?;
        let mut used = mem::replace(batch, first.batch);
        used.clear();
        self.spare.push(used);
        if first.error.is_some() {
            self.error_count -= 1;
        }
        first.error
    }
}
