//! Parses one move or a solution.

use super::answer::classify::{MoveLine, WrittenMove, split_direction};
use super::notation::Notation;
use crate::puzzle::{board::Board, moves::Move, solution::Solution};
use crate::solver::check::MAX_PLAYED_REPEATS;
use core::{fmt, str::FromStr};

/// As [`Move::from_letter`].
impl TryFrom<char> for Move {
    type Error = MoveError;

    #[inline]
    fn try_from(letter: char) -> Result<Move, MoveError> {
        Move::from_letter(letter).ok_or(MoveError::NoMove)
    }
}

/// Parses a letter or a word, in any case: `u`, `Left`.
impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Move, MoveError> {
        match split_direction(text.trim()) {
            Some((direction, "")) => Ok(direction),
            _ => Err(MoveError::NoMove),
        }
    }
}

/// Parses the directions in which the blank moves, as letters or words: `rdrd`, `Right, Down`.
impl FromStr for Solution {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Solution, MoveError> {
        if matches!(text.trim(), "" | "[]" | "()") {
            return Ok(Solution::EMPTY);
        }
        let line = MoveLine::parse(text, Notation::Blank);
        let line = line.filter(|line| line.has_only_moves()).ok_or(MoveError::NoMove)?;
        let mut result = Ok(Solution::EMPTY);
        line.for_each_move(&mut |written| {
            result = result.and_then(|solution| append_move(solution, written));
        });
        let solution = result?;
        if solution.is_possible() { Ok(solution) } else { Err(MoveError::NoSolution) }
    }
}

fn append_move(mut solution: Solution, written: WrittenMove) -> Result<Solution, MoveError> {
    let WrittenMove::Direction { direction, repeat_count } = written else {
        return Err(MoveError::NoMove);
    };
    for _ in 0..repeat_count.min(MAX_PLAYED_REPEATS) {
        if solution.len() == Solution::MAX_LEN {
            return Err(MoveError::NoSolution);
        }
        solution = solution.with_move(direction);
    }
    Ok(solution)
}

impl Solution {
    /// Whether untrusted moves are legal on some board, and no move undoes the previous one.
    pub(crate) fn is_possible(self) -> bool {
        let is_legal_from = |blank| self.boards(Board::sorted(blank)).count() > self.len();
        let mut pairs = self.moves().zip(self.moves().skip(1));
        pairs.all(|(first, second)| second != first.opposite()) && (0..9).any(is_legal_from)
    }
}

/// The error from parsing a [`Move`] or a [`Solution`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// Part of the text is not a move.
    NoMove,
    /// No solver returns these moves: they are too many, undo a move, or are legal on no board.
    NoSolution,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            MoveError::NoMove => "a move is u, d, l or r, or up, down, left or right",
            MoveError::NoSolution => "these moves are not a shortest solution of any board",
        })
    }
}

impl core::error::Error for MoveError {}
