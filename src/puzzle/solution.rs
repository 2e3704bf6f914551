//! A list of moves packed into 64 bits.

use crate::puzzle::board::Board;
use crate::puzzle::moves::Move;
use crate::puzzle::symmetry::Flip;
use core::{iter, num::NonZeroU64};

/// The low bit of every move.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// The moves of a shortest solution. Both `Solution` and `Option<Solution>` occupy eight bytes.
///
/// ```
/// use eight_tablebase::{Board, Move};
///
/// let board: Board = "123 4x6 758".parse()?;
/// let solution = board.solve().unwrap();
/// assert_eq!(solution.to_string(), "dr");
/// assert!(solution.moves().eq([Move::Down, Move::Right]));
/// assert_eq!(solution.boards(board).last(), Some(Board::STANDARD));
/// # Ok::<(), eight_tablebase::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Solution(
    /// A sentinel 1 bit, then two bits for each move, with the last move in the least significant.
    NonZeroU64,
);

impl Solution {
    /// The maximum distance between any board and any goal.
    pub const MAX_LEN: usize = 31;

    pub(crate) const EMPTY: Solution = Solution(NonZeroU64::MIN);

    /// Returns the number of moves.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.ilog2() as usize / 2
    }

    /// Returns whether there are no moves, which means that the board is the goal.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.bits() == 1
    }

    /// Iterates over the moves, first to last.
    #[inline]
    pub const fn moves(self) -> Moves {
        Moves { bits: self.left_aligned(), len: self.len() as u8 }
    }

    /// Equivalent to [`moves`](Solution::moves).
    #[inline]
    pub const fn iter(&self) -> Moves {
        self.moves()
    }

    /// Iterates over `start` and the board after each move.
    ///
    /// A solution does not store its start, so `start` is not validated. For the wrong board, the
    /// iterator stops without an error before the first illegal move; if every move is legal, it
    /// ends at a board other than the goal. To detect both cases, compare the result of
    /// [`Board::apply_all`] with the goal.
    ///
    /// ```
    /// use eight_tablebase::Board;
    ///
    /// let solution = Board::BLANK_FIRST.solve().unwrap();
    /// assert_eq!(solution.boards(Board::BLANK_FIRST).count(), 23);
    /// assert_eq!(solution.boards(Board::STANDARD).count(), 1);
    /// assert_eq!(Board::STANDARD.apply_all(solution), None);
    /// ```
    pub fn boards(self, start: Board) -> impl Iterator<Item = Board> + Clone {
        let mut moves = self.moves();
        iter::successors(Some(start), move |board| board.apply(moves.next()?))
    }

    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        self.0.get()
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u64) -> Solution {
        match Solution::try_from_bits(bits) {
            Some(solution) => solution,
            None => Solution::EMPTY,
        }
    }

    #[inline]
    pub(crate) const fn try_from_bits(bits: u64) -> Option<Solution> {
        match NonZeroU64::new(bits) {
            Some(bits) => Some(Solution(bits)),
            None => None,
        }
    }

    /// Returns the moves without the sentinel, with the first in the two most significant bits.
    #[inline]
    pub(crate) const fn left_aligned(self) -> u64 {
        self.bits() << self.0.leading_zeros() << 1
    }

    #[inline]
    pub(crate) const fn with_move(self, step: Move) -> Solution {
        Solution::from_bits(self.bits() << 2 | step as u64)
    }

    /// Splits off the last move.
    #[inline]
    pub(crate) fn split_last(self) -> Option<(Solution, Move)> {
        let rest = NonZeroU64::new(self.bits() >> 2)?;
        Some((Solution(rest), Move::from_bits(self.bits() as u32)))
    }

    /// Returns the inverse path: the opposite moves in reverse order.
    #[inline]
    pub(crate) const fn inverse(self) -> Solution {
        // Reversing the bits reverses the moves, and also the two bits of each.
        let bits = self.left_aligned().reverse_bits();
        let reversed = (bits & LOW_BITS) << 1 | bits >> 1 & LOW_BITS;
        let sentinel = 1 << self.0.ilog2();
        Solution::from_bits(sentinel | (reversed ^ (LOW_BITS & (sentinel - 1))))
    }

    /// Applies [`Flip::apply_to_move`] to every move in parallel.
    #[inline]
    pub(crate) const fn flipped(self, flip: Flip) -> Solution {
        let every_move = LOW_BITS & ((1 << self.0.ilog2()) - 1);
        let horizontal = self.bits() >> 1 & every_move;
        let vertical = horizontal ^ every_move;
        let vertical_flips = if flip.vertical { vertical } else { 0 };
        let horizontal_flips = if flip.horizontal { horizontal } else { 0 };
        Solution::from_bits(self.bits() ^ (vertical_flips | horizontal_flips))
    }
}

/// Creates a solution of one move.
impl From<Move> for Solution {
    #[inline]
    fn from(step: Move) -> Solution {
        Solution::EMPTY.with_move(step)
    }
}

impl IntoIterator for Solution {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.moves()
    }
}

impl IntoIterator for &Solution {
    type Item = Move;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        self.moves()
    }
}

/// The iterator that [`Solution::moves`] returns.
#[derive(Clone, Debug)]
pub struct Moves {
    bits: u64,
    len: u8,
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.len = self.len.checked_sub(1)?;
        self.bits = self.bits.rotate_left(2);
        Some(Move::from_bits(self.bits as u32))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len.into(), Some(self.len.into()))
    }
}

impl DoubleEndedIterator for Moves {
    #[inline]
    fn next_back(&mut self) -> Option<Move> {
        let bits = self.bits.rotate_left(2 * u32::from(self.len));
        self.len = self.len.checked_sub(1)?;
        Some(Move::from_bits(bits as u32))
    }
}

impl ExactSizeIterator for Moves {}

impl iter::FusedIterator for Moves {}
