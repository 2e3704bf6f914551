//! Formatting of boards and moves, shared by every output format.

use super::buffer::LineBuffer;
use crate::engine::AnySolution;
use eight_tablebase::{Board, Notation};
use std::borrow::Cow;
use std::fmt::Display;

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub notation: Notation,
    /// The character that replaces `x` as the blank.
    pub blank: Option<char>,
}

impl Style {
    /// Formats boards or moves with the configured blank. No move's name contains an `x`.
    pub fn format(self, value: impl Display) -> String {
        let text = value.to_string();
        match self.blank {
            Some(blank) => text.replace('x', blank.encode_utf8(&mut [0; 4])),
            None => text,
        }
    }

    /// Formats `board` as nine characters, in `buffer` if possible.
    #[inline(always)]
    pub fn format_board(self, board: Board, buffer: &mut [u8; 9]) -> Cow<'_, [u8]> {
        if self.blank.is_some() {
            return Cow::Owned(self.format(board).into_bytes());
        }
        *buffer = board.to_ascii();
        Cow::Borrowed(buffer)
    }

    /// Formats the moves of `solution`, in `buffer` if possible.
    #[inline(always)]
    pub fn format_solution(
        self,
        start: Board,
        solution: AnySolution,
        buffer: &mut LineBuffer,
    ) -> Cow<'_, [u8]> {
        let replaces_blank = self.blank.is_some() && self.notation == Notation::States;
        let len = match solution {
            AnySolution::Single(solution) if !replaces_blank => {
                self.notation.write(start, solution, buffer)
            }
            AnySolution::Multi(solution) if self.notation == Notation::Blank => {
                solution.write_letters(buffer.first_chunk_mut().expect("a line holds the letters"))
            }
            _ => {
                let slides = solution.to_slides();
                let text = self.format(self.notation.display_slides(start, slides.iter().copied()));
                return Cow::Owned(text.into_bytes());
            }
        };
        Cow::Borrowed(&buffer[..len])
    }
}
