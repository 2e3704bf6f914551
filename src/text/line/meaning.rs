//! The output of stage 2.

use super::board_line::BoardLine;
use super::fragment::Fragment;
use crate::puzzle::board::Board;
use crate::text::error::ParseError;
use crate::text::label::{Label, Role};

/// The meaning of a line.
#[derive(Clone, Copy, Debug)]
pub enum Line<'a> {
    /// A comment, a code fence or a rule of a drawn grid.
    Ignored,
    /// Nothing but padding and empty fields.
    Empty,
    /// A size such as `3x3`, a value such as `Moves: 4`, or `END OF FILE`. It ends a partial board.
    Separator,
    /// A line such as `snail`. It is a board directly below `Goal:`, and ambiguous anywhere else.
    GoalName(Board),
    /// Words and no board.
    Text {
        /// The words as a label.
        label: Label,
        /// If false, the line is a title above the first board, and an error below it.
        is_label: bool,
    },
    /// Fewer than eight cells.
    Fragment(Fragment),
    /// Whole boards, valid or not.
    Boards(BoardLine<'a>),
}

impl Line<'_> {
    /// The line's first label.
    pub fn label(&self) -> Option<Label> {
        match self {
            Line::Text { label, .. } => Some(*label),
            Line::Fragment(fragment) => fragment.label,
            Line::Boards(boards) => boards.first.label,
            Line::Ignored | Line::Empty | Line::Separator | Line::GoalName(_) => None,
        }
    }

    /// A line that is one invalid board.
    pub fn from_error(error: ParseError) -> Self {
        Line::Boards(BoardLine::from_board(None, Err(error)))
    }

    pub(super) fn from_label_role(role: Role) -> Self {
        Line::Text { label: Label::from_role(role), is_label: true }
    }
}
