//! Parses and grades one answer, by the rules of docs/grading.md.
//!
//! | Stage | From | To |
//! |---|---|---|
//! | [`select`] | The whole text | The part that is graded |
//! | [`classify`] | One line, with no regard to any other | Statements: moves, cells, a claim, prose |
//! | [`compare`] | The statements | The one answer that they agree on, or a [`finding`] |
//! | [`grade`] | That answer | A grade |
//!
//! Every stage takes time linear in the text, and constant memory.

pub(super) mod classify;
pub(super) mod compare;
pub(super) mod finding;
pub(super) mod grade;
pub(super) mod select;
