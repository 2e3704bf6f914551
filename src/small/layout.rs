//! The bit layout of the small table, shared by `build.rs` and the lookup code.
//!
//! An entry is half the distance, modulo 5, of a board with the blank in the centre. A board and its
//! transpose share one entry, and three entries are packed into seven bits. See docs/encoding.md.

use crate::puzzle::sequence::{ONES, Sequence};
use crate::puzzle::symmetry::delta_swap;

pub(crate) const MODULUS: u32 = 5;

/// The number of solvable boards with a given pair of tiles in the first and last cells.
const BLOCK_LEN: u32 = 360;

/// Transposition fixes two of the 56 pairs and maps the other 54 onto each other, leaving 29 blocks.
pub(crate) const ENTRY_COUNT: usize = 29 * BLOCK_LEN as usize;

/// Includes one byte of padding, so that every group of three entries can be read as a `u16`.
pub(crate) const TABLE_BYTES: usize = ENTRY_COUNT / 3 * 7 / 8 + 1;

/// Returns the index of the entry for the board that has this sequence and the blank in the centre.
#[inline(always)]
pub(crate) const fn entry_index(Sequence(tiles): Sequence) -> u32 {
    // Start with the last and the first cell, which transposition does not move.
    let tiles = tiles.rotate_left(4);
    // Swap the labels 2 with 6 and 3 with 7. Transposition then maps each label t to 8 - t, modulo 8.
    let tiles = tiles ^ (tiles & (2 * ONES)) << 1;
    let transposed_cells = delta_swap(delta_swap(tiles, 0xf0_0f00, 8), 0xf000, 12);
    let transposed = (8 * ONES - transposed_cells) & (7 * ONES);
    // One of the two starts with a pair from (0, 4) to (4, 3), which are blocks 3 to 31.
    let is_stored = matches!((tiles as u8).rotate_left(4), 0x04..=0x43);
    let stored = if is_stored { tiles } else { transposed };
    Sequence(stored).half_rank().wrapping_sub(3 * BLOCK_LEN)
}

/// Returns a number below 128 that is congruent to the entry at `index`, modulo 5.
#[inline(always)]
pub(crate) const fn read_entry(table: &[u8; TABLE_BYTES], index: u32) -> u32 {
    const WEIGHTS: u32 = u32::from_le_bytes([1, 5, 25, 0]);
    let bit_offset = index / 3 * 7;
    let byte_offset = (bit_offset / 8) as usize;
    // This never happens, but it removes the panics from the indexing below.
    if byte_offset >= TABLE_BYTES - 1 {
        return 0;
    }
    let bits = u16::from_le_bytes([table[byte_offset], table[byte_offset + 1]]) as u32;
    let group = bits >> (bit_offset % 8) & 0x7f;
    // Each weight is already odd. The `| 1` proves to the compiler that the divisor is not zero.
    group / (WEIGHTS >> (8 * (index % 3)) & 0xff | 1)
}

#[allow(dead_code, reason = "only build.rs writes tables")]
pub(crate) fn pack_entries(entries: &[u32; ENTRY_COUNT]) -> [u8; TABLE_BYTES] {
    let mut table = [0; TABLE_BYTES];
    for (group_index, &[first, second, third]) in entries.as_chunks().0.iter().enumerate() {
        let bit_offset = 7 * group_index;
        let group = first + MODULUS * (second + MODULUS * third);
        let [low, high, ..] = (group << (bit_offset % 8)).to_le_bytes();
        table[bit_offset / 8] |= low;
        table[bit_offset / 8 + 1] |= high;
    }
    table
}
