//! Parses a list of moves strictly, and plays it.

use super::answer::classify::{Content, LabelKind, Statement, classify_line};
use super::answer::compare::{BoardList, MoveList, Question};
use super::answer::finding::Finding;
use super::lines::split_str_lines;
use super::{notation::Notation, quote::Quote};
use crate::puzzle::{board::Board, metric::Metric};
use crate::solver::check::{Replay, Verdict};
use core::fmt;

impl Notation {
    /// Plays the moves or the boards in `text` from `start`, and returns the last board.
    ///
    /// All the lines are one list. Labels and labelled numbers are ignored, but unlike a
    /// [`Grader`](crate::Grader), this looks for no answer among other text.
    ///
    /// ```
    /// use eight_tablebase::{Board, Notation};
    ///
    /// let start: Board = "x13425786".parse()?;
    /// assert_eq!(Notation::Blank.apply(start, "Right, Down\nrd"), Ok(Board::STANDARD));
    /// assert_eq!(Notation::Numbers.apply(start, "1 2 5 6"), Ok(Board::STANDARD));
    /// assert!(Notation::Blank.apply(start, "Right\nDwon").is_err());
    /// # Ok::<(), eight_tablebase::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If any other text is among the moves, or a move is illegal.
    pub fn apply(self, start: Board, text: &str) -> Result<Board, ApplyError> {
        let question = Question { start, goal: start, notation: self, metric: Metric::Single };
        let mut moves = None;
        let mut boards = BoardList::new(question);
        let mut error = None;
        for line in split_str_lines(text) {
            classify_line(line, self, &mut |statement| {
                boards.push_statement(&statement);
                if !is_allowed(&statement) {
                    error.get_or_insert(Finding::NotAMove(Quote::new(statement.text.as_bytes())));
                } else if let Content::Moves(line) = &statement.content {
                    moves.get_or_insert_with(|| MoveList::new(question)).push_line(line);
                }
            });
        }
        boards.finish();
        if let Some(finding) = error.or(boards.path.error) {
            return Err(ApplyError(finding));
        }
        let last_board =
            boards.path.to_candidate().map(|list| get_end(&list.replay)).transpose()?;
        let Some(moves) = moves else { return Ok(last_board.unwrap_or(start)) };
        if moves.has_wrong_notation {
            return Err(ApplyError(Finding::WrongNotation));
        }
        let end = get_end(&moves.to_candidate().replay)?;
        if last_board.is_some_and(|board| board != end && board != start) {
            return Err(ApplyError(Finding::TwoAnswers));
        }
        Ok(end)
    }
}

fn is_allowed(statement: &Statement<'_>) -> bool {
    match statement.content {
        Content::Blank | Content::EmptyList | Content::Heading => true,
        // `rd, right, down` may be two moves or four.
        Content::Moves(ref line) if line.is_restated && line.has_other_reading => false,
        Content::Moves(_) => !statement.label.is_foreign(),
        Content::Cells(_) => true,
        Content::Scalar => !matches!(statement.label, LabelKind::None | LabelKind::Step),
        Content::SingleCell | Content::Claim | Content::Null | Content::Prose(_) => false,
    }
}

fn get_end(replay: &Replay) -> Result<Board, ApplyError> {
    match replay.illegal {
        Some((number, step)) => {
            Err(ApplyError(Finding::Verdict(Verdict::Illegal { number, step })))
        }
        None => Ok(replay.board()),
    }
}

/// The error from [`Notation::apply`]. Its message names the text or the move at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ApplyError(Finding);

impl fmt::Display for ApplyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl core::error::Error for ApplyError {}
