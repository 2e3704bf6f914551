//! The bit layout of the main and multi-tile tables, shared by `build.rs` and the lookup code.
//!
//! A table has a six-bit entry for each sequence that can reach its goal. Three bits describe the
//! board with the blank at the left of the middle row, and three the board with it at the right.
//! They stand for up, down and inward, and each is set if that move leads to a parent. In a
//! multi-tile table, each row has two bits: the column to which the blank should slide. See
//! docs/encoding.md.

use crate::puzzle::moves::{Move, MoveSet};
use crate::puzzle::sequence::Sequence;

const ENTRY_BITS: u32 = 6;

pub(crate) const TABLE_BYTES: usize = (Sequence::PER_PARITY * ENTRY_BITS / 8) as usize;

/// The length of a census: the maximum distance from any goal, plus one.
pub(crate) const DISTANCE_COUNT: usize = 32;

/// An end of the middle row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    #[allow(dead_code, reason = "only build.rs writes tables")]
    pub(crate) const fn from_cell(cell: u32) -> Option<Side> {
        match cell {
            3 => Some(Side::Left),
            5 => Some(Side::Right),
            _ => None,
        }
    }

    /// Returns the side in `column`, which must be 0 or 2.
    #[inline]
    pub(crate) const fn in_column(column: u32) -> Side {
        if column & 2 == 0 { Side::Left } else { Side::Right }
    }

    /// Returns the move from this side to the centre.
    #[inline]
    pub(crate) const fn inward(self) -> Move {
        Move::from_bits(3 - self as u32)
    }
}

/// The bit offset of an entry, from the least significant bit of byte 0. It does not fit in a
/// 16-bit `usize`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Address(u32);

impl Address {
    #[inline]
    pub(crate) const fn from_sequence(sequence: Sequence) -> Address {
        Address(sequence.half_rank() * ENTRY_BITS)
    }

    #[inline]
    pub(crate) fn read(self, table: &[u8; TABLE_BYTES]) -> Entry {
        let bits = match table.get((self.0 / 8) as usize..) {
            Some(&[low, high, ..]) => u16::from_le_bytes([low, high]),
            // The last entry is entirely within the last byte.
            _ => table[TABLE_BYTES - 1].into(),
        };
        Entry(u32::from(bits) >> (self.0 % 8))
    }
}

/// Records that `step` leads to a parent of the board with this `sequence` and `side`.
#[allow(dead_code, reason = "only build.rs writes tables")]
pub(crate) fn set_parent_bit(
    table: &mut [u8; TABLE_BYTES],
    sequence: Sequence,
    side: Side,
    step: Move,
) {
    let bit_offset = Address::from_sequence(sequence).0 + 3 * side as u32 + (step as u32).min(2);
    table[(bit_offset / 8) as usize] |= 1 << (bit_offset % 8);
}

/// The entry of one sequence, in the low six bits. Higher bits belong to other entries.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entry(u32);

impl Entry {
    /// Returns the moves that lead to parents when the blank is at `side`.
    #[inline]
    pub(crate) const fn parents(self, side: Side) -> MoveSet {
        let bits = self.0 >> (3 * side as u32);
        MoveSet(bits & 3 | (bits >> 2 & 1) << side.inward() as u32)
    }

    /// Returns the vertical move, if it leads to a parent, from the corner above `side` (`end` is
    /// 0) or below it (`end` is 1). Of two adjacent boards, exactly one is the parent of the other.
    #[inline]
    pub(crate) const fn corner_parents(self, end: u32, side: Side) -> MoveSet {
        let is_parent = (!self.0).wrapping_shr(3 * side as u32 + end) & 1;
        MoveSet((is_parent << Move::Down as u32).wrapping_shr(end))
    }

    /// Returns the horizontal moves that lead to parents from the centre: those whose inverse does
    /// not lead to a parent.
    #[inline]
    pub(crate) const fn centre_parents(self) -> MoveSet {
        MoveSet(!self.0 & 4 | !self.0 >> 2 & 8)
    }
}

/// Reads from a multi-tile table the column to which the blank should slide along `row`.
#[inline(always)]
pub(crate) fn best_column(table: &[u8; TABLE_BYTES], sequence: Sequence, row: u32) -> u32 {
    let field_index = sequence.half_rank() * 3 + row;
    table
        .get((field_index / 4) as usize)
        .map_or(0, |&byte| u32::from(byte) >> (field_index % 4 * 2) & 3)
}

/// Records that `cell` is the best cell of its row for the blank.
#[allow(dead_code, reason = "only build.rs writes tables")]
pub(crate) fn set_best_column(table: &mut [u8; TABLE_BYTES], sequence: Sequence, cell: u32) {
    let field_index = sequence.half_rank() * 3 + cell / 3;
    table[(field_index / 4) as usize] |= (cell as u8 % 3) << (field_index % 4 * 2);
}
