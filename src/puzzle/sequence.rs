//! The eight tiles in row-major order without the blank, and their Cantor rank.

use crate::puzzle::moves::Move;

/// A one in each of the eight nibbles.
pub(crate) const ONES: u32 = 0x1111_1111;

/// A permutation of 0 to 7, one nibble each, with the first element in the least significant.
///
/// A horizontal move does not change the sequence. A vertical move rotates three tiles, which is an
/// even permutation, so parity is invariant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Sequence(pub(crate) u32);

impl Sequence {
    pub(crate) const SORTED: Sequence = Sequence(0x7654_3210);

    /// The number of sequences of each parity: 8! / 2.
    pub(crate) const PER_PARITY: u32 = 20_160;

    /// Returns the sequence after the vertical move `step`. `upper_cell` is the upper of the two
    /// cells that it swaps.
    #[inline]
    pub(crate) const fn slide(self, upper_cell: u32, step: Move) -> Sequence {
        let window = 0xfff_u32.wrapping_shl(upper_cell.wrapping_mul(4));
        let triple = self.0 & window;
        let up = triple >> 4 | triple << 8;
        let down = triple << 4 | triple >> 8;
        let rotated = if step as u8 & 1 == 0 { up } else { down };
        Sequence(self.0 ^ triple | rotated & window)
    }

    /// Returns the Lehmer code: each nibble counts the later tiles that are smaller.
    #[inline]
    pub(crate) const fn lehmer_code(self) -> u32 {
        // A tile plus 7 minus a later tile carries into bit 3 exactly when the later is smaller.
        let complement = self.0 ^ (7 * ONES);
        let next = (self.0 + (complement >> 4)) & (8 * ONES);
        let second = (self.0 + (complement >> 8)) & (8 * ONES);
        let third = (self.0 + (complement >> 12)) & (8 * ONES);
        // Comparing with three successors is enough. The last four tiles have at most three, and
        // for the first four the digit is the tile, minus its index, plus the earlier greater
        // tiles.
        let back = (next + second + third) >> 3;
        let front = self.0 + (next << 1) + (second << 5) + (third << 9) - 0x3210;
        front & 0xffff | back & 0xffff_0000
    }

    /// Returns the Cantor rank divided by 2. Ranks 2n and 2n + 1 differ in parity, so only one of
    /// them is reachable from a given goal.
    #[inline(always)]
    pub(crate) const fn half_rank(self) -> u32 {
        // One multiplication weights two digits that are 16 bits apart, and sums them in the upper
        // half.
        const PAIR: u32 = 0x000f_000f;
        let digits = self.lehmer_code();
        let outer = (digits & PAIR).wrapping_mul(2520 << 16 | 3);
        let inner = (digits >> 4 & PAIR).wrapping_mul(360 << 16 | 1);
        ((outer + inner) >> 16) + (digits >> 8 & 0xf) * 60 + (digits >> 12 & 0xf) * 12
    }

    /// Returns whether the number of inversions is odd.
    #[inline(always)]
    pub(crate) const fn is_odd(self) -> bool {
        (self.lehmer_code() & ONES).wrapping_mul(ONES) >> 28 & 1 != 0
    }

    /// Returns the sequence, with its first two tiles swapped if necessary to give it this parity.
    #[inline]
    pub(crate) const fn with_parity(self, is_odd: bool) -> Sequence {
        let swapped = Sequence(self.0 & !0xff | (self.0 as u8).rotate_left(4) as u32);
        if self.is_odd() == is_odd { self } else { swapped }
    }

    /// Replaces each tile `t` with `labels[t]`.
    #[inline]
    pub(crate) const fn relabel(self, labels: Sequence) -> Sequence {
        let mut relabeled = 0;
        let mut shift = 0;
        while shift < 32 {
            relabeled |= (labels.0 >> (4 * (self.0 >> shift & 7)) & 7) << shift;
            shift += 4;
        }
        Sequence(relabeled)
    }

    /// Returns the inverse permutation: the labels that map this sequence to the sorted one.
    pub(crate) const fn inverse(self) -> Sequence {
        let mut inverse = 0;
        let mut index = 0;
        while index < 8 {
            inverse |= index << (4 * (self.0 >> (4 * index) & 7));
            index += 1;
        }
        Sequence(inverse)
    }
}
