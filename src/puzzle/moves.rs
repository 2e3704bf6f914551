//! The four moves, and sets of them.

use core::fmt;

/// One move, named for the direction in which the **blank** moves. The tile moves in the opposite
/// direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The blank moves up: `u`.
    Up,
    /// The blank moves down: `d`.
    Down,
    /// The blank moves left: `l`.
    Left,
    /// The blank moves right: `r`.
    Right,
}

impl Move {
    /// Every move, in the default order.
    pub const ALL: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

    /// Returns the inverse move, which is also the direction in which the tile moves.
    #[must_use]
    #[inline]
    pub const fn opposite(self) -> Move {
        Move::from_bits(self as u32 ^ 1)
    }

    /// Returns `u`, `d`, `l` or `r`.
    #[inline]
    pub const fn letter(self) -> char {
        b"udlr"[self as usize] as char
    }

    /// Parses `u`, `d`, `l` or `r`, in either case.
    #[inline]
    pub const fn from_letter(letter: char) -> Option<Move> {
        // The letters of a solution are unpredictable, so a `match` here would often mispredict.
        let letter = letter.to_ascii_lowercase();
        let down = if letter == 'd' { Move::Down as u32 } else { 0 };
        let left = if letter == 'l' { Move::Left as u32 } else { 0 };
        let right = if letter == 'r' { Move::Right as u32 } else { 0 };
        let step = Move::from_bits(down + left + right);
        if step.letter() == letter { Some(step) } else { None }
    }

    /// Decodes the two least significant bits.
    #[inline]
    pub(crate) const fn from_bits(bits: u32) -> Move {
        match bits & 3 {
            0 => Move::Up,
            1 => Move::Down,
            2 => Move::Left,
            _ => Move::Right,
        }
    }

    #[inline]
    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, Move::Up | Move::Down)
    }

    /// Returns the corresponding move on the transposed board.
    #[inline]
    pub(crate) const fn transposed(self) -> Move {
        Move::from_bits(self as u32 ^ 2)
    }

    /// Returns the cell to which the blank moves from `blank`. The move must be legal.
    #[inline]
    pub(crate) const fn target_cell(self, blank: u32) -> u32 {
        let stride = 3 - (self as u32 & 2);
        if self as u32 & 1 == 0 { blank.wrapping_sub(stride) } else { blank.wrapping_add(stride) }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A set of moves. It is an iterator, and yields them in the order u, d, l, r.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MoveSet(pub(crate) u32);

impl MoveSet {
    pub(crate) const ALL: MoveSet = MoveSet(0xf);

    /// Returns the number of moves in the set.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Returns whether the set is empty.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns whether the set contains `step`.
    #[inline]
    pub const fn contains(self, step: Move) -> bool {
        self.0 >> step as u8 & 1 != 0
    }

    #[inline]
    pub(crate) const fn with(self, step: Move) -> MoveSet {
        MoveSet(self.0 | 1 << step as u8)
    }

    #[inline]
    pub(crate) const fn without(self, step: Move) -> MoveSet {
        MoveSet(self.0 & !(1 << step as u8))
    }

    #[inline]
    pub(crate) const fn union(self, other: MoveSet) -> MoveSet {
        MoveSet(self.0 | other.0)
    }

    #[inline]
    pub(crate) const fn transposed(self) -> MoveSet {
        MoveSet((self.0 << 2 | self.0 >> 2) & 0xf)
    }
}

impl Iterator for MoveSet {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.is_empty() {
            return None;
        }
        let step = Move::from_bits(self.0.trailing_zeros());
        *self = self.without(step);
        Some(step)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl FromIterator<Move> for MoveSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> MoveSet {
        moves.into_iter().fold(MoveSet(0), MoveSet::with)
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
