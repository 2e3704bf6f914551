//! IDA* with the Manhattan distance: the smallest conventional solver, with no table and no heap.

use crate::Letters;
use crate::reference::Tiles;

/// The board must be solvable, or this never returns.
pub fn solve(tiles: Tiles, letters: &mut Letters) {
    let (mut board, mut blank, mut cell) = (0, 0, 9);
    while cell > 0 {
        cell -= 1;
        board = board << 4 | u64::from(tiles[cell as usize]);
        if board & 15 == 0 {
            blank = cell;
        }
    }
    let mut detours = 0;
    while !descend(board, blank, blank, detours, letters) {
        detours += 1;
    }
}

/// Each move takes one tile a step towards its home or a step away, so to bound the moves made
/// plus the Manhattan distance is to bound `detours`, the steps away. The board has four bits a cell.
fn descend(board: u64, blank: u32, previous: u32, detours: u32, letters: &mut [u8]) -> bool {
    /// Each direction has its letter, its change of cell, and a bit for each cell that allows it.
    const DIRECTIONS: [(u8, i8, u16); 4] =
        [(b'u', -3, 0o770), (b'd', 3, 0o077), (b'l', -1, 0o666), (b'r', 1, 0o333)];
    let Some((letter, rest)) = letters.split_first_mut() else { return false };
    if board == 0x0_8765_4321 {
        return true;
    }
    for &(name, step, allowed) in &DIRECTIONS {
        let cell = blank.wrapping_add_signed(step.into());
        if allowed >> blank & 1 == 0 || cell == previous {
            continue;
        }
        let tile = board >> (4 * cell) & 15;
        let home = tile as u32 - 1;
        let away = u32::from(steps(blank, home) > steps(cell, home));
        let after = board ^ tile << (4 * cell) ^ tile << (4 * blank);
        if away <= detours && descend(after, cell, blank, detours - away, rest) {
            *letter = name;
            return true;
        }
    }
    false
}

/// The Manhattan distance between two cells.
#[inline(always)]
fn steps(from: u32, to: u32) -> u32 {
    // Two bits a cell, so that a build for size has no division to do.
    const ROWS: u32 = 0b10_10_10_01_01_01_00_00_00;
    const COLUMNS: u32 = 0b10_01_00_10_01_00_10_01_00;
    (ROWS >> (2 * from) & 3).abs_diff(ROWS >> (2 * to) & 3)
        + (COLUMNS >> (2 * from) & 3).abs_diff(COLUMNS >> (2 * to) & 3)
}
