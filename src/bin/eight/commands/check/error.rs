//! The errors of `eight check`.

use std::{error::Error, fmt};

#[derive(Debug)]
pub(super) enum CheckError {
    NoCases,
    SeveralBoards { option: &'static str },
    UnequalCounts { board_count: u64, answer_count: u64 },
    JudgeNeedsOneOutput,
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            CheckError::NoCases => f.write_str("the input has no boards to check"),
            CheckError::SeveralBoards { option } => write!(
                f,
                "{option} takes one board, but the input has several; pass --answers with one \
                 line for each board"
            ),
            CheckError::UnequalCounts { board_count, answer_count } => write!(
                f,
                "the counts differ: boards {board_count}, answers {answer_count}; --answers must \
                 have one line for each board"
            ),
            CheckError::JudgeNeedsOneOutput => {
                f.write_str("--judge needs one program's output; pass it as --answers")
            }
        }
    }
}

impl Error for CheckError {}
