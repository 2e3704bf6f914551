//! An unpacked board, for replaying long or unpredictable move lists.

use super::board::Board;
use super::moves::{Move, MoveSet};

/// One byte for each cell. A move takes more code than on a [`Board`], but is branchless and
/// returns the tile that moved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Grid {
    /// Indices are taken modulo 16, so even an illegal move stays in bounds.
    tiles: [u8; 16],
    blank: usize,
}

impl Grid {
    #[inline]
    pub(crate) fn new(board: Board) -> Grid {
        let mut tiles = [0; 16];
        for (cell, tile) in tiles.iter_mut().zip(board.tiles()) {
            *cell = tile;
        }
        Grid { tiles, blank: board.blank() }
    }

    pub(crate) fn board(&self) -> Board {
        Board::from_cells(self.tiles.iter().rfold(0, |cells, &tile| cells << 4 | u64::from(tile)))
    }

    #[inline]
    pub(crate) fn legal_moves(&self) -> MoveSet {
        Board::sorted(self.blank as u32).legal_moves()
    }

    /// Applies `step` and returns the tile that moved. After an illegal move the contents are
    /// unspecified.
    #[inline(always)]
    pub(crate) fn slide(&mut self, step: Move) -> u8 {
        static STRIDES: [usize; 4] = [16 - 3, 3, 16 - 1, 1];
        let target = (self.blank + STRIDES[step as usize]) % 16;
        let tile = core::mem::take(&mut self.tiles[target]);
        self.tiles[core::mem::replace(&mut self.blank, target) % 16] = tile;
        tile
    }
}
