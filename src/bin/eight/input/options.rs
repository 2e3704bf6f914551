//! What the user and the command specify about the input.

use eight_tablebase::Board;

/// Which column supplies each case's value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ValueColumn {
    /// The command needs no value.
    #[default]
    None,
    /// The only column that can hold the answers.
    DetectAnswer,
    Named(String),
}

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// Each case is a start and a goal.
    pub pairs: bool,
    /// The first number is an online judge's count of cases.
    pub has_judge_count: bool,
    /// `#` is the blank, and starts no comment.
    pub hash_is_blank: bool,
    /// The value of `--header` or `--no-header`.
    pub has_header: Option<bool>,
    pub board_column: Option<String>,
    pub goal_column: Option<String>,
    /// The goal of `--goal` or `--goal-file`.
    pub goal: Option<Board>,
    /// The output shows the ids of rows.
    pub keeps_ids: bool,
    pub value_column: ValueColumn,
    /// A number is an answer, so a column of numbers may be the column of answers.
    pub accepts_lengths: bool,
}
