//! The `Board` type, its conversions and its errors.

use crate::puzzle::moves::{Move, MoveSet};
use crate::puzzle::sequence::{ONES, Sequence};
use crate::puzzle::solution::Solution;
use core::{array, fmt, ops::Index};

/// An arrangement of the tiles 1 to 8 and the blank. Cells are numbered 0 to 8, row by row.
///
/// ```
/// use eight_tablebase::{Board, Move};
///
/// let board = Board::new([
///     1, 2, 3,
///     4, 5, 0,
///     7, 8, 6,
/// ])?;
/// assert_eq!(board.apply(Move::Down), Some(Board::STANDARD));
/// assert_eq!(board.apply(Move::Right), None);
/// # Ok::<(), eight_tablebase::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) sequence: Sequence,
    pub(crate) blank: u32,
}

impl Board {
    /// The standard goal, `12345678x`.
    pub const STANDARD: Board = Board::sorted(8);

    /// The goal with the blank at the top left, `x12345678`.
    pub const BLANK_FIRST: Board = Board::sorted(0);

    /// The goal whose tiles run clockwise around the blank, `1238x4765`.
    pub const SNAIL: Board = Board::from_cells(0x5_6740_8321);

    /// Creates a board from `tiles` in row-major order, with 0 for the blank.
    ///
    /// # Errors
    /// If `tiles` is not a permutation of 0 to 8.
    #[inline]
    pub const fn new(tiles: [u8; 9]) -> Result<Board, BoardError> {
        Board::from_tiles(&tiles)
    }

    /// Always inlined, so that a caller that discards the error contains no code to build it.
    #[inline(always)]
    const fn from_tiles(tiles: &[u8; 9]) -> Result<Board, BoardError> {
        let mut board = Board { sequence: Sequence(0), blank: 0 };
        let mut seen = 0_u32;
        let mut repeated = None;
        let mut cell = 0;
        while cell < 9 {
            let tile = tiles[cell];
            if tile > 8 {
                return Err(BoardError::OutOfRange { tile });
            }
            if repeated.is_none() && seen >> tile & 1 != 0 {
                repeated = Some(tile);
            }
            seen |= 1 << tile;
            match tile {
                0 => board.blank = cell as u32,
                _ => board.sequence.0 = (board.sequence.0 + tile as u32 - 1).rotate_right(4),
            }
            cell += 1;
        }
        if seen == 0x1ff {
            return Ok(board);
        }
        let tile = if let Some(tile) = repeated { tile } else { 0 };
        Err(BoardError::Repeated { tile, missing: seen.trailing_ones() as u8 })
    }

    /// Creates a board from nine nibbles, with cell 0 in the least significant and 0 for the blank:
    /// `0x087654321` is [`Board::STANDARD`]. Returns `None` unless they are a permutation of 0 to
    /// 8. It is branchless, so a loop that calls it can be vectorised.
    #[inline(always)]
    pub const fn from_nibbles(nibbles: u64) -> Option<Board> {
        const fn to_tile_set(nibbles: u32) -> u32 {
            1 << (nibbles & 15)
                | 1 << (nibbles >> 4 & 15)
                | 1 << (nibbles >> 8 & 15)
                | 1 << (nibbles >> 12 & 15)
        }
        let first_eight = nibbles as u32;
        let last = (nibbles >> 32) as u32;
        let seen = to_tile_set(first_eight) | to_tile_set(first_eight >> 16) | 1 << (last & 15);
        let board = Board::from_cells(nibbles);
        if (seen == 0x1ff) & (last < 16) { Some(board) } else { None }
    }

    /// Returns the tiles in row-major order, with 0 for the blank.
    #[inline]
    pub const fn tiles(self) -> [u8; 9] {
        let cells = self.cells();
        let mut tiles = [0; 9];
        let mut cell = 0;
        while cell < 9 {
            tiles[cell] = (cells >> (4 * cell) & 0xf) as u8;
            cell += 1;
        }
        tiles
    }

    /// Returns the index of the blank's cell.
    #[inline]
    pub const fn blank(self) -> usize {
        self.blank as usize
    }

    /// Returns whether the board equals [`Board::STANDARD`].
    #[inline]
    pub const fn is_solved(self) -> bool {
        self.sequence.0 == Sequence::SORTED.0 && self.blank == Board::STANDARD.blank
    }

    /// Returns the moves that keep the blank on the board.
    #[inline]
    pub const fn legal_moves(self) -> MoveSet {
        const BY_CELL: u64 = pack_legal_moves();
        MoveSet((BY_CELL.wrapping_shr(4 * self.blank) & 0xf) as u32)
    }

    /// Returns the board after `step`, or `None` if the move is illegal.
    #[must_use]
    #[inline]
    pub const fn apply(self, step: Move) -> Option<Board> {
        if self.legal_moves().contains(step) { Some(self.slide(step)) } else { None }
    }

    /// Iterates over each legal move and the board after it, in the order u, d, l, r.
    ///
    /// ```
    /// use eight_tablebase::Board;
    ///
    /// let neighbors = Board::STANDARD.neighbors().map(|(step, board)| format!("{step} {board}"));
    /// assert!(neighbors.eq(["u 12345x786", "l 1234567x8"]));
    /// ```
    #[inline]
    pub fn neighbors(self) -> impl Iterator<Item = (Move, Board)> + Clone {
        self.legal_moves().map(move |step| (step, self.slide(step)))
    }

    /// Applies `moves` in order and returns the result, or `None` if any move is illegal.
    #[must_use]
    pub fn apply_all(self, moves: impl IntoIterator<Item = Move>) -> Option<Board> {
        moves.into_iter().try_fold(self, Board::apply)
    }

    /// Returns the move that slides `tile`, or `None` if `tile` is not adjacent to the blank.
    pub fn move_of(self, tile: u8) -> Option<Move> {
        let tiles = self.tiles();
        let slides_tile =
            |step: &Move| tiles.get(step.target_cell(self.blank) as usize) == Some(&tile);
        self.legal_moves().find(slides_tile)
    }

    /// Returns the moves that slide the tile at `cell`: one if it is adjacent to the blank, and two
    /// if it pushes another tile. Returns `None` unless `cell` contains a tile in the blank's row
    /// or column.
    pub fn moves_at(self, cell: usize) -> Option<Solution> {
        self.neighbors().find_map(|(step, next)| {
            let one_move = Solution::from(step);
            if next.blank() == cell {
                return Some(one_move);
            }
            (next.apply(step)?.blank() == cell).then_some(one_move.with_move(step))
        })
    }

    /// Returns the board after `step`, which must be legal.
    #[inline]
    pub(crate) const fn slide(self, step: Move) -> Board {
        let blank = step.target_cell(self.blank);
        let upper_cell = if blank < self.blank { blank } else { self.blank };
        let slid = self.sequence.slide(upper_cell, step);
        Board { sequence: if step.is_vertical() { slid } else { self.sequence }, blank }
    }

    /// Returns the board with its tiles in ascending order and the blank in the cell `blank`.
    pub(crate) const fn sorted(blank: u32) -> Board {
        Board { sequence: Sequence::SORTED, blank }
    }

    /// Returns the tiles as nine nibbles, with cell 0 in the least significant.
    #[inline]
    pub(crate) const fn cells(self) -> u64 {
        let tiles = (self.sequence.0 + ONES) as u64;
        let after_blank = u64::MAX.wrapping_shl(4 * self.blank);
        tiles & !after_blank | (tiles & after_blank) << 4
    }

    /// The inverse of `cells`. It does not validate its argument.
    #[inline(always)]
    pub(crate) const fn from_cells(cells: u64) -> Board {
        let first_eight = cells as u32;
        let last_eight = (cells >> 4) as u32;
        // When 1 is subtracted from every nibble, the first borrow is at the blank.
        let borrows = (first_eight.wrapping_sub(ONES) & !first_eight) >> 3 & ONES;
        let before_blank = borrows.wrapping_sub(1) & !borrows;
        let tiles = first_eight & before_blank | last_eight & !before_blank;
        let blank = (before_blank & ONES).wrapping_mul(ONES) >> 28;
        Board { sequence: Sequence(tiles.wrapping_sub(ONES)), blank }
    }
}

/// Packs the legal [`MoveSet`] of each cell into a nibble, with cell 0 in the least significant.
const fn pack_legal_moves() -> u64 {
    let mut by_cell = 0;
    let mut cell = 0;
    while cell < 9 {
        let moves = match cell / 3 {
            0 => MoveSet::ALL.without(Move::Up),
            2 => MoveSet::ALL.without(Move::Down),
            _ => MoveSet::ALL,
        };
        let moves = match cell % 3 {
            0 => moves.without(Move::Left),
            2 => moves.without(Move::Right),
            _ => moves,
        };
        by_cell |= (moves.0 as u64) << (4 * cell);
        cell += 1;
    }
    by_cell
}

/// Returns [`Board::STANDARD`].
impl Default for Board {
    #[inline]
    fn default() -> Board {
        Board::STANDARD
    }
}

/// Equivalent to [`Board::new`].
impl TryFrom<[u8; 9]> for Board {
    type Error = BoardError;

    #[inline]
    fn try_from(tiles: [u8; 9]) -> Result<Board, BoardError> {
        Board::new(tiles)
    }
}

/// Equivalent to [`Board::new`], without copying the array.
impl TryFrom<&[u8; 9]> for Board {
    type Error = BoardError;

    #[inline(always)]
    fn try_from(tiles: &[u8; 9]) -> Result<Board, BoardError> {
        Board::from_tiles(tiles)
    }
}

/// Equivalent to [`Board::new`], for three rows from top to bottom.
impl TryFrom<[[u8; 3]; 3]> for Board {
    type Error = BoardError;

    #[inline]
    fn try_from(rows: [[u8; 3]; 3]) -> Result<Board, BoardError> {
        Board::new(array::from_fn(|cell| rows[cell / 3][cell % 3]))
    }
}

/// Checks that the length is 9, then calls [`Board::new`].
impl TryFrom<&[u8]> for Board {
    type Error = SliceError;

    fn try_from(tiles: &[u8]) -> Result<Board, SliceError> {
        let tiles = tiles.try_into().map_err(|_| SliceError::Length(tiles.len()))?;
        Board::new(tiles).map_err(SliceError::Tiles)
    }
}

/// Returns the tile at a cell, with 0 for the blank. Panics if the index exceeds 8.
impl Index<usize> for Board {
    type Output = u8;

    fn index(&self, cell: usize) -> &u8 {
        // The tiles are bit-packed, so the reference must point into a static array.
        &[0, 1, 2, 3, 4, 5, 6, 7, 8][usize::from(self.tiles()[cell])]
    }
}

/// Equivalent to [`Board::tiles`].
impl From<Board> for [u8; 9] {
    #[inline]
    fn from(board: Board) -> [u8; 9] {
        board.tiles()
    }
}

/// The error for nine numbers that are not a permutation of 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// A number is greater than 8.
    OutOfRange {
        /// The first such number.
        tile: u8,
    },
    /// A tile occurs more than once.
    Repeated {
        /// The first duplicate; 0 is the blank.
        tile: u8,
        /// The lowest tile that does not occur.
        missing: u8,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            BoardError::OutOfRange { tile } => {
                write!(f, "there is no tile {tile}; tiles run from 1 to 8, and 0 is the blank")
            }
            BoardError::Repeated { tile: 0, missing } => {
                write!(f, "the blank is repeated and tile {missing} is missing")
            }
            BoardError::Repeated { tile, missing: 0 } => {
                write!(f, "tile {tile} is repeated and the blank is missing")
            }
            BoardError::Repeated { tile, missing } => {
                write!(f, "tile {tile} is repeated and tile {missing} is missing")
            }
        }
    }
}

impl core::error::Error for BoardError {}

/// The error for a slice that is not a valid board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SliceError {
    /// The slice has this length instead of 9.
    Length(usize),
    /// The nine numbers are not a permutation of 0 to 8.
    Tiles(BoardError),
}

impl fmt::Display for SliceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SliceError::Length(length) => write!(f, "expected 9 cells, found {length}"),
            SliceError::Tiles(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for SliceError {}
