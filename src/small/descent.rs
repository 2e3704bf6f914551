//! An iterative-deepening depth-first search, pruned by the small table.
//!
//! It is optimised for code size: run `embed/sizes` after any change.

use crate::puzzle::board::Board;
use crate::puzzle::moves::{Move, MoveSet};
use crate::puzzle::solution::Solution;
use crate::small::layout::{self, MODULUS, TABLE_BYTES};

static TABLE: [u8; TABLE_BYTES] = *include_bytes!(concat!(env!("OUT_DIR"), "/small.bin"));

/// The table stores distances modulo this number, so the search compares lengths modulo it too.
const PERIOD: u32 = 2 * MODULUS;

/// For each edge cell, a nibble with the [`MoveSet`] of its move to the centre. The shift for cell 8
/// wraps to the nibble of cell 0, which is empty.
const INWARD_MOVES: u32 = 1 << (4 + Move::Down as u32)
    | 1 << (4 * 3 + Move::Right as u32)
    | 1 << (4 * 5 + Move::Left as u32)
    | 1 << (4 * 7 + Move::Up as u32);

/// Returns the distance, modulo [`PERIOD`], of the board that results from moving the blank to the
/// middle column and then to the centre. Horizontal moves do not change the sequence.
#[inline(never)]
const fn look_up_centred_distance(Board { sequence, blank }: Board) -> u32 {
    let centred = match blank {
        0..3 => sequence.slide(1, Move::Down),
        3..6 => sequence,
        _ => sequence.slide(4, Move::Up),
    };
    2 * layout::read_entry(&TABLE, layout::entry_index(centred))
}

/// Returns the same solution as [`Board::solve`], using the small table.
///
/// ```
/// use eight_tablebase::{Board, small};
///
/// let board = Board::new([2, 3, 4, 1, 5, 0, 7, 6, 8])?;
/// assert_eq!(small::solve(board).unwrap().to_string(), "ullddrurdllurdruldr");
/// # Ok::<(), eight_tablebase::BoardError>(())
/// ```
///
/// In a `const`, the compiler solves the board, and the program links no table.
///
/// ```
/// use eight_tablebase::{Board, Solution, small};
///
/// const SOLUTION: Solution = small::solve(Board::BLANK_FIRST).unwrap();
/// assert_eq!(SOLUTION.len(), 22);
/// ```
#[inline(never)]
pub const fn solve(mut board: Board) -> Option<Solution> {
    if board.sequence.is_odd() {
        return None;
    }
    // The first depth bound is the lowest distance that the table allows. `depth_offset` is the
    // current depth minus the bound, plus a multiple of `PERIOD` that keeps it positive.
    let moves_to_centre = if board.blank == 4 { 0 } else { 2 - board.blank % 2 };
    let mut depth_offset = 30 * PERIOD + moves_to_centre - look_up_centred_distance(board);
    let mut path = Solution::EMPTY.bits();
    // A stack of the untried moves at each depth, one nibble each. It holds only the last 16 levels,
    // but the search never backtracks by more than 15.
    let mut untried_moves = 0_u64;
    let mut allowed_moves = MoveSet::ALL;
    while !board.is_solved() {
        let mut moves = board.legal_moves().0 & allowed_moves.0;
        let inward_move = moves & INWARD_MOVES.wrapping_shr(4 * board.blank);
        if inward_move != 0 {
            // The amount by which the shortest solution through the centre exceeds the bound.
            match (depth_offset + 1 + look_up_centred_distance(board)) % PERIOD {
                0 => {}
                2 => moves ^= inward_move,
                // No other move from this board can save more than two moves.
                _ => moves = 0,
            }
        }
        untried_moves = untried_moves << 4 | moves as u64;
        allowed_moves = MoveSet::ALL;
        loop {
            if untried_moves & 0xf != 0 && path >> (2 * Solution::MAX_LEN) == 0 {
                let step = Move::from_bits(untried_moves.trailing_zeros());
                untried_moves &= untried_moves - 1;
                board = board.slide(step);
                path = path << 2 | step as u64;
                depth_offset += 1;
                allowed_moves = allowed_moves.without(step.opposite());
                break;
            }
            if path == Solution::EMPTY.bits() {
                // No solution is within the bound: raise it by two and restart.
                depth_offset -= 2;
                break;
            }
            // Backtrack by one move.
            board = board.slide(Move::from_bits(path as u32).opposite());
            path >>= 2;
            depth_offset -= 1;
            untried_moves >>= 4;
        }
    }
    Solution::try_from_bits(path)
}
