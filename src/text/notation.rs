//! The notations for moves.

use crate::puzzle::board::Board;
use crate::puzzle::grid::Grid;
use crate::puzzle::moves::{Move, MoveSet};
use crate::puzzle::order::Order;
use crate::puzzle::solution::Solution;
use core::{fmt, iter};

/// A notation for moves. The examples are the same three moves.
///
/// ```
/// use eight_tablebase::{Board, Notation, Solver};
///
/// let board: Board = "125 34x 678".parse()?;
/// let solution = Solver::new(Board::BLANK_FIRST).solve(board).unwrap();
/// assert_eq!(Notation::Tile.display(board, solution).to_string(), "DR2");
/// # Ok::<(), eight_tablebase::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Notation {
    /// `ull`: the direction in which the blank moves.
    #[default]
    Blank,
    /// `Up Left Left`: the direction in which the blank moves.
    Words,
    /// `DR2`: the direction in which the tile moves, with repeat counts.
    Tile,
    /// `5 2 1`: the tiles that move.
    Numbers,
    /// `12534x678 12x345678 1x2345678 x12345678`: the boards, start first.
    States,
}

type Buffer = [u8; Notation::BUFFER_LEN];

impl Notation {
    /// Every notation.
    pub const ALL: [Notation; 5] =
        [Notation::Blank, Notation::Words, Notation::Tile, Notation::Numbers, Notation::States];

    /// The buffer length that [`write`](Notation::write) needs.
    pub const BUFFER_LEN: usize = 320;

    /// Writes a solution of `start` as ASCII and returns its length. Bytes beyond that length
    /// are unspecified.
    #[inline(always)]
    pub fn write(
        self,
        start: Board,
        solution: Solution,
        buffer: &mut [u8; Notation::BUFFER_LEN],
    ) -> usize {
        match self {
            Notation::Blank => write_letters(solution, buffer),
            Notation::Words => write_words(solution, buffer),
            Notation::Tile => write_tile_directions(solution, buffer),
            Notation::Numbers => write_numbers(start, solution, buffer),
            Notation::States => write_states(start, solution, buffer),
        }
    }

    /// Formats a solution of `start`.
    pub fn display(self, start: Board, solution: Solution) -> impl fmt::Display {
        Formatted { notation: self, start, segments: iter::once(solution) }
    }

    /// As [`display`](Notation::display), for a solution in segments, such as the slides of the
    /// multi-tile metric.
    pub fn display_slides(
        self,
        start: Board,
        slides: impl Iterator<Item = Solution> + Clone,
    ) -> impl fmt::Display {
        Formatted { notation: self, start, segments: slides }
    }

    /// Formats each of `moves` from `start` as a hint, sorted by `order`. As a state, a move is only
    /// the board that it leads to.
    pub fn display_hints(
        self,
        start: Board,
        moves: MoveSet,
        order: Order,
    ) -> impl Iterator<Item: fmt::Display> {
        let steps = order.moves().into_iter().filter(move |&step| moves.contains(step));
        steps.map(move |step| match start.apply(step).filter(|_| self == Notation::States) {
            Some(next) => self.display(next, Solution::EMPTY),
            None => self.display(start, step.into()),
        })
    }
}

/// The letters, as in `ullddr`. [`Notation`] has the other formats.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Notation::Blank.display(Board::STANDARD, *self).fmt(f)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}

/// A solution in one or more segments, ready to be displayed.
struct Formatted<I> {
    notation: Notation,
    start: Board,
    segments: I,
}

impl<I: Iterator<Item = Solution> + Clone> fmt::Display for Formatted<I> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut buffer = [0; Notation::BUFFER_LEN];
        let mut segments = self.segments.clone();
        let mut segment = segments.next().unwrap_or(Solution::EMPTY);
        let mut start = self.start;
        let mut offset = 0;
        loop {
            let len = self.notation.write(start, segment, &mut buffer);
            let text = buffer.get(offset..len).and_then(|text| str::from_utf8(text).ok());
            f.pad(text.ok_or(fmt::Error)?)?;
            let Some(next_segment) = segments.next() else { return Ok(()) };
            start = segment.boards(start).last().unwrap_or(start);
            segment = next_segment;
            match self.notation {
                Notation::Words | Notation::Numbers => f.write_str(" ")?,
                // A later segment's first state is the last of the previous segment.
                Notation::States => offset = start.to_ascii().len(),
                Notation::Blank | Notation::Tile => {}
            }
        }
    }
}

/// Does nothing if `bytes` do not fit, so that no caller can panic.
#[inline]
fn write_at<const N: usize>(buffer: &mut Buffer, offset: usize, bytes: [u8; N]) {
    if let Some(chunk) = buffer.get_mut(offset..).and_then(<[u8]>::first_chunk_mut) {
        *chunk = bytes;
    }
}

/// The letters of the four moves that are packed in `byte`.
const fn unpack_letters(byte: usize) -> [u8; 4] {
    const LETTERS: &[u8; 4] = b"udlr";
    [LETTERS[byte >> 6 & 3], LETTERS[byte >> 4 & 3], LETTERS[byte >> 2 & 3], LETTERS[byte & 3]]
}

#[inline(always)]
fn write_letters(solution: Solution, buffer: &mut Buffer) -> usize {
    static LETTERS_BY_BYTE: [[u8; 4]; 256] = {
        let mut table = [[0; 4]; 256];
        let mut byte = 0;
        while byte < 256 {
            table[byte] = unpack_letters(byte);
            byte += 1;
        }
        table
    };
    // Eight loads and stores write all 32 letters, whether or not the compiler vectorises them.
    let bytes = solution.left_aligned().to_be_bytes().map(usize::from);
    for (index, byte) in bytes.into_iter().enumerate() {
        let letters = if cfg!(for_size) { unpack_letters(byte) } else { LETTERS_BY_BYTE[byte] };
        write_at(buffer, 4 * index, letters);
    }
    solution.len()
}

#[inline(always)]
fn write_words(solution: Solution, buffer: &mut Buffer) -> usize {
    /// The text of any two moves, with its length in the last byte.
    static WORD_PAIRS: [[u8; 16]; 16] = {
        let words: [&[u8]; 4] = [b"Up ", b"Down ", b"Left ", b"Right "];
        let mut table = [[0; 16]; 16];
        let mut index = 0;
        while index < 16 {
            let first = words[index / 4];
            let second = words[index % 4];
            let (head, tail) = table[index].split_at_mut(first.len());
            head.copy_from_slice(first);
            tail.split_at_mut(second.len()).0.copy_from_slice(second);
            table[index][15] = (first.len() + second.len()) as u8;
            index += 1;
        }
        table
    };
    // Writing all 32 words is faster than a mispredicted loop exit. Each unused one is `Up `.
    let bits = solution.left_aligned();
    let mut len = 0_u8;
    for index in (0..16).rev() {
        let pair = WORD_PAIRS[(bits >> (4 * index) & 0xf) as usize];
        write_at(buffer, len.into(), pair);
        len += pair[15];
    }
    let unused_bytes = "Up ".len() * (32 - solution.len());
    let padded_len = usize::from(len) - unused_bytes;
    // The last word has no space after it.
    padded_len.saturating_sub(1)
}

fn write_tile_directions(solution: Solution, buffer: &mut Buffer) -> usize {
    // A move is repeated at most once, so the count `2` takes the byte of the second move.
    let mut previous = None;
    for (byte, step) in buffer.iter_mut().zip(solution) {
        *byte = if previous == Some(step) { b'2' } else { b"DURL"[step as usize] };
        previous = Some(step);
    }
    solution.len()
}

#[inline(always)]
fn write_numbers(start: Board, solution: Solution, buffer: &mut Buffer) -> usize {
    // With four moves in each iteration, the loop exit is easier to predict.
    let mut grid = Grid::new(start);
    let bytes = solution.left_aligned().to_be_bytes();
    for (byte_index, &byte) in bytes.iter().take(solution.len().div_ceil(4)).enumerate() {
        for move_index in 0..4 {
            let tile = grid.slide(Move::from_bits(u32::from(byte) >> (6 - 2 * move_index)));
            write_at(buffer, 8 * byte_index + 2 * move_index, [b'0' + tile, b' ']);
        }
    }
    (2 * solution.len()).saturating_sub(1)
}

fn write_states(start: Board, solution: Solution, buffer: &mut Buffer) -> usize {
    let mut len = 0_usize;
    for board in solution.boards(start) {
        write_at(buffer, len, board.to_ascii());
        write_at(buffer, len + 9, *b" ");
        len += 10;
    }
    len.saturating_sub(1)
}
