//! The result of grading, and its message.

use super::classify::DIRECTION_NAMES;
use crate::solver::check::{Step, Verdict};
use crate::text::{error::ParseError, notation::Notation, quote::Quote};
use core::fmt;

/// A change that would help an answer that failed. Each interface words its own advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// The moves solve the board in this notation.
    Notation(Notation),
    /// The moves reach the goal of this name.
    Goal(&'static str),
    /// The moves solve the board in reverse order.
    Reverse,
    /// The answer is only a length, and could be graded as one.
    Lengths,
    /// The moves are among other text, so a pattern must extract them.
    Extract,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Verdict(Verdict),
    /// `None` stands for "unsolvable" in both fields.
    WrongLength {
        stated: Option<usize>,
        actual: Option<usize>,
    },
    /// Prose that names a direction.
    Unclear(Quote),
    /// An item of a list of moves that is not a move.
    NotAMove(Quote),
    /// Moves or a claim under a label that does not name the answer, and no others.
    ForeignLabel(Quote),
    /// An answer key whose value reports a crash or a timeout.
    Failure(Quote),
    NoAnswer(Quote),
    BadBoard(Quote, ParseError),
    TwoAnswers,
    TwoLengths,
    TwoReadings,
    WrongNotation,
    UnclosedReasoning,
    OnlyLength,
    Missing,
}

/// Displays as `1 move` or `2 moves`.
struct MoveCount(usize);

impl fmt::Display for MoveCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0, if self.0 == 1 { "move" } else { "moves" })
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Finding::Verdict(verdict) => write_verdict_detail(verdict, f),
            Finding::WrongLength { stated, actual } => write_wrong_length(stated, actual, f),
            Finding::Unclear(text) => write!(f, "{text} names a direction, but is not only moves"),
            Finding::NotAMove(text) => write!(f, "{text} is in a list of moves, but is not a move"),
            Finding::ForeignLabel(text) => write!(f, "{text} is not labelled as the answer"),
            Finding::Failure(text) => write!(f, "{text} reports a failure"),
            Finding::NoAnswer(text) => write!(f, "there is no answer in {text}"),
            Finding::BadBoard(text, error) => write!(f, "{text} is not a board: {error}"),
            Finding::TwoAnswers => f.write_str("there are two different answers"),
            Finding::TwoLengths => f.write_str("it is ambiguous which number is the length"),
            Finding::TwoReadings => f.write_str("the moves can be read in more than one way"),
            Finding::WrongNotation => f.write_str("the moves are written in another notation"),
            Finding::UnclosedReasoning => f.write_str("<think> is not closed"),
            Finding::OnlyLength => f.write_str("a length without moves proves nothing"),
            Finding::Missing => f.write_str("there is no answer for this board"),
        }
    }
}

fn write_verdict_detail(verdict: Verdict, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match verdict {
        Verdict::Optimal { shortest: Some(shortest) } => write!(f, "{}", MoveCount(shortest)),
        Verdict::Unfinished { left: Some(distance) } => {
            write!(f, "ends {} from the goal", MoveCount(distance))
        }
        Verdict::Optimal { shortest: None } | Verdict::Unfinished { left: None } => {
            f.write_str("the board is unsolvable")
        }
        Verdict::Wrong { shortest } => {
            write!(f, "the board is solvable in {}", MoveCount(shortest))
        }
        Verdict::Longer { moves, shortest } => {
            let excess = moves.saturating_sub(shortest);
            write!(f, "{}, {excess} more than the shortest ({shortest})", MoveCount(moves))
        }
        Verdict::Illegal { number, step } => write_illegal_step(number, step, f),
    }
}

fn write_wrong_length(
    stated: Option<usize>,
    actual: Option<usize>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    match stated {
        Some(length) => write!(f, "the length given is {length}, but ")?,
        None => f.write_str("the length given is -1, but ")?,
    }
    match actual {
        Some(length) => write!(f, "the solution has {}", MoveCount(length)),
        None => f.write_str("there is no solution"),
    }
}

fn write_illegal_step(number: usize, step: Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match step {
        Step::To(board) => write!(f, "step {number}, to {board}, is not one move"),
        Step::Blank(direction) => {
            let edge = ["top", "bottom", "left", "right"][direction as usize];
            write!(f, "move {number} takes the blank off the {edge} edge")
        }
        Step::Tile(tile) => {
            write!(f, "move {number} slides tile {tile}, which is not next to the blank")
        }
        Step::Slide(tile, direction) => {
            let name = DIRECTION_NAMES[direction as usize];
            write!(f, "move {number} slides tile {tile} {name}, where the blank is not")
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.word(), Finding::Verdict(*self))
    }
}
