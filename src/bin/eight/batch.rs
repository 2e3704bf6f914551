//! The data that passes from the input to a command. Solving a batch at once allows vectorisation.

use eight_tablebase::Board;
use std::ops::Range;

/// The maximum number of cases in a [`Batch`].
pub const MAX_BATCH_LEN: usize = 256;

/// The id of a table row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id<T> {
    pub text: T,
    /// True if `text` is a JSON value as written in the input, and false if it is plain text.
    pub is_json: bool,
}

impl Id<Vec<u8>> {
    pub fn as_borrowed(&self) -> Id<&[u8]> {
        Id { text: &self.text, is_json: self.is_json }
    }
}

/// A board to solve, with the other fields of its row or pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case<'a> {
    pub board: Board,
    /// Overrides the goal of the command line.
    pub goal: Option<Board>,
    pub id: Option<Id<&'a [u8]>>,
    /// The answer for `check`, or the heuristic's value for `audit`.
    pub value: Option<&'a [u8]>,
    /// One-based. A [`Batch`] stores it only for a case with an id or a value, and otherwise gives 0.
    pub line_number: u64,
}

impl Case<'_> {
    #[inline]
    pub fn new(board: Board, goal: Option<Board>) -> Self {
        Case { board, goal, id: None, value: None, line_number: 0 }
    }
}

/// The optional fields of one case. The ranges index `Batch::text`.
#[derive(Clone, Debug, Default)]
struct Metadata {
    id: Option<Id<Range<usize>>>,
    value: Option<Range<usize>>,
    line_number: u64,
}

/// Up to [`MAX_BATCH_LEN`] consecutive valid cases.
#[derive(Debug, Default)]
pub struct Batch {
    /// The number of cases, valid or not, that precede this batch.
    pub first_index: u64,
    pub boards: Vec<Board>,
    /// Empty, or one goal for each board.
    pub goals: Vec<Board>,
    /// Parallel to `boards`, but ends at the last case that has an id or a value.
    metadata: Vec<Metadata>,
    text: Vec<u8>,
}

impl Batch {
    /// Removes every case. `first_index` is unchanged.
    pub fn clear(&mut self) {
        self.boards.clear();
        self.goals.clear();
        self.metadata.clear();
        self.text.clear();
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    /// Whether a case with or without a goal can be pushed. A batch never mixes the two kinds.
    #[inline]
    pub fn can_accept(&self, has_goal: bool) -> bool {
        let has_goals = !self.goals.is_empty();
        self.is_empty() || (self.boards.len() < MAX_BATCH_LEN && has_goals == has_goal)
    }

    /// Appends `case`, which [`Batch::can_accept`] must allow.
    #[inline(always)]
    pub fn push(&mut self, case: Case<'_>) {
        debug_assert!(self.can_accept(case.goal.is_some()));
        if case.id.is_some() || case.value.is_some() {
            let id = case.id.map(|id| Id { text: self.store_text(id.text), is_json: id.is_json });
            let value = case.value.map(|value| self.store_text(value));
            self.metadata.resize_with(self.boards.len(), Metadata::default);
            self.metadata.push(Metadata { id, value, line_number: case.line_number });
        }
        self.boards.push(case.board);
        self.goals.extend(case.goal);
    }

    #[inline]
    pub fn cases(&self) -> impl ExactSizeIterator<Item = Case<'_>> {
        self.boards.iter().enumerate().map(|(index, &board)| {
            let Metadata { id, value, line_number } =
                self.metadata.get(index).cloned().unwrap_or_default();
            Case {
                board,
                goal: self.goals.get(index).copied(),
                id: id.map(|id| Id { text: &self.text[id.text], is_json: id.is_json }),
                value: value.map(|range| &self.text[range]),
                line_number,
            }
        })
    }

    #[inline]
    fn store_text(&mut self, text: &[u8]) -> Range<usize> {
        let start = self.text.len();
        self.text.extend_from_slice(text);
        start..self.text.len()
    }
}
