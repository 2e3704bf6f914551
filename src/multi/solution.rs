//! A list of slides, each of one or two tiles, packed into 64 bits.

use crate::puzzle::moves::Move;
use crate::puzzle::solution::Solution as SingleSolution;
use crate::puzzle::symmetry::Flip;
use core::{fmt, hint::select_unpredictable, num::NonZeroU64};

/// Set in a slide's code if the blank moves down or right.
const FORWARD: u64 = 1;
/// Set in a slide's code if two tiles move.
const DOUBLE: u64 = 2;
/// Multiplying a code by this repeats it for every slide.
const EVERY_SLIDE: u64 = 0x5555_5555_5555_5555;

/// Returns the two-bit code of the slide that moves the blank between two indices of one line.
#[inline(always)]
pub(super) fn encode_slide(from: u32, to: u32) -> u64 {
    let direction = select_unpredictable(to > from, FORWARD, 0);
    direction | select_unpredictable(from ^ to == 2, DOUBLE, 0)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Vertical,
    Horizontal,
}

impl Axis {
    #[inline(always)]
    const fn other(self) -> Axis {
        match self {
            Axis::Vertical => Axis::Horizontal,
            Axis::Horizontal => Axis::Vertical,
        }
    }

    /// Returns the move of the slide whose code is in the two least significant bits of `codes`.
    #[inline(always)]
    const fn decode_move(self, codes: u64) -> Move {
        Move::from_bits((self as u32) << 1 | (codes & FORWARD) as u32)
    }
}

/// A shortest solution in the multi-tile metric. It displays one letter for each tile that moves,
/// as in `rrdd`. Both `Solution` and `Option<Solution>` occupy eight bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Solution(
    /// From the least significant bit: the first slide's [`Axis`], each slide's code, and a sentinel
    /// 1. The slides of a shortest solution alternate between the axes.
    NonZeroU64,
);

impl Solution {
    /// The maximum number of slides between any board and any goal.
    pub const MAX_LEN: usize = 24;

    /// The size of the buffer for [`write_letters`](Solution::write_letters).
    pub const BUFFER_LEN: usize = 2 * Solution::MAX_LEN;

    pub(super) const EMPTY: Solution = Solution(NonZeroU64::new(0b10).unwrap());

    /// `codes` has the first slide in its least significant bits, and ends with the sentinel.
    #[inline(always)]
    pub(super) fn new(first_axis: Axis, codes: u64) -> Solution {
        NonZeroU64::new(codes << 1 | first_axis as u64).map_or(Solution::EMPTY, Solution)
    }

    /// Returns the slides' codes and the sentinel.
    #[inline(always)]
    pub(super) const fn codes(self) -> u64 {
        self.0.get() >> 1
    }

    #[inline(always)]
    const fn first_axis(self) -> Axis {
        if self.0.get() & 1 == 0 { Axis::Vertical } else { Axis::Horizontal }
    }

    /// Applies [`Flip::apply_to_move`] to every slide in parallel.
    #[inline(always)]
    pub(super) fn flipped(self, flip: Flip) -> Solution {
        const EVEN_SLIDES: u64 = 0x1111_1111_1111_1111;
        let starts_vertically = self.first_axis() == Axis::Vertical;
        let vertical_slides =
            select_unpredictable(starts_vertically, EVEN_SLIDES, EVEN_SLIDES << 2);
        let vertical_flips = if flip.vertical { vertical_slides } else { 0 };
        let horizontal_flips = if flip.horizontal { EVERY_SLIDE ^ vertical_slides } else { 0 };
        let below_sentinel = (1 << (2 * self.len())) - 1;
        let flips = (vertical_flips | horizontal_flips) & below_sentinel;
        Solution::new(self.first_axis(), self.codes() ^ flips)
    }

    /// Returns the number of slides, which is the length in this metric.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.ilog2() as usize / 2
    }

    /// Returns whether there are no slides, which means that the board is the goal.
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    #[inline(always)]
    const fn count_moves(self) -> usize {
        self.len() + (self.codes() & (DOUBLE * EVERY_SLIDE)).count_ones() as usize
    }

    /// Iterates over the slides, first to last, each as one or two single-tile moves.
    pub fn slides(self) -> impl ExactSizeIterator<Item = SingleSolution> + Clone {
        (0..self.len()).map(move |index| {
            let axis = if index % 2 == 0 { self.first_axis() } else { self.first_axis().other() };
            let code = self.codes() >> (2 * index);
            let step = axis.decode_move(code);
            let single = SingleSolution::from(step);
            select_unpredictable(code & DOUBLE != 0, single.with_move(step), single)
        })
    }

    /// Iterates over the single-tile moves, first to last. There can be more than
    /// [`crate::Solution::MAX_LEN`].
    #[inline]
    pub fn moves(self) -> impl ExactSizeIterator<Item = Move> + Clone {
        // Flattening `slides` would mispredict the length of every other slide.
        let mut codes = self.codes();
        let mut axis = self.first_axis();
        (0..self.count_moves()).map(move |_| {
            let step = axis.decode_move(codes);
            let repeats = codes & DOUBLE != 0;
            codes = select_unpredictable(repeats, codes ^ DOUBLE, codes >> 2);
            axis = select_unpredictable(repeats, axis, axis.other());
            step
        })
    }

    /// Writes the same text as `Display` to `buffer`, and returns its length. Bytes beyond that
    /// length are unspecified. It is the fastest way to format a solution, and links a 4 KiB table.
    ///
    /// ```
    /// use eight_tablebase::multi;
    ///
    /// let mut buffer = [0; multi::Solution::BUFFER_LEN];
    /// let len = multi::solve("x12 453 786".parse()?).unwrap().write_letters(&mut buffer);
    /// assert_eq!(&buffer[..len], b"rrdd");
    /// # Ok::<(), eight_tablebase::ParseError>(())
    /// ```
    #[inline(always)]
    pub fn write_letters(self, buffer: &mut [u8; Solution::BUFFER_LEN]) -> usize {
        static LETTERS: [[[u8; 8]; 256]; 2] =
            [build_letter_table(Axis::Vertical), build_letter_table(Axis::Horizontal)];
        let letters = &LETTERS[self.first_axis() as usize];
        let mut offset = 0;
        // Writing the maximum number of slides avoids a mispredicted loop exit.
        for &codes in &self.codes().to_le_bytes()[..Solution::MAX_LEN / 4] {
            if let Some(chunk) = buffer.get_mut(offset..).and_then(<[u8]>::first_chunk_mut) {
                *chunk = letters[usize::from(codes)];
            }
            offset += 4 + (u64::from(codes) & (DOUBLE * EVERY_SLIDE)).count_ones() as usize;
        }
        self.count_moves()
    }
}

/// Returns the four to eight letters for each byte, which encodes four slides.
const fn build_letter_table(first_axis: Axis) -> [[u8; 8]; 256] {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < table.len() {
        let mut axis = first_axis;
        let mut offset = 0;
        let mut slide_index = 0;
        while slide_index < 4 {
            let code = byte as u64 >> (2 * slide_index);
            let letter = axis.decode_move(code).letter() as u8;
            table[byte][offset] = letter;
            table[byte][offset + 1] = letter;
            offset += if code & DOUBLE == 0 { 1 } else { 2 };
            axis = axis.other();
            slide_index += 1;
        }
        byte += 1;
    }
    table
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().try_for_each(|step| write!(f, "{step}"))
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}
