//! The bindings of `small::Solver`. `build` translates this module to plain JavaScript, which
//! `solver.js` calls.
//!
//! The functions correspond to those of `eight.h`. The caller validates every board and goal, so
//! they have no code for reporting an invalid one.

#![cfg_attr(panic = "abort", no_std)]

#[path = "../../../c/src/no_panic.rs"]
mod no_panic;

use eight_tablebase::{Board, Move, Solution, small};

const OK: i32 = 0;
const NO_MOVES: i32 = -1;
const NO_SUCH_DISTANCE: i32 = -3;
const ILLEGAL_MOVE: i32 = -4;

type Tiles = [u8; 9];
/// Each move is its index in [`Move::ALL`].
type Moves = [u8; Solution::MAX_LEN];

#[unsafe(no_mangle)]
extern "C" fn solve(tiles: &Tiles, goal: &Tiles, moves: &mut Moves) -> i32 {
    let solver = small::Solver::new(read_board(goal));
    write_moves(solver.and_then(|solver| solver.solve(read_board(tiles))), moves)
}

#[unsafe(no_mangle)]
extern "C" fn moves_at(tiles: &Tiles, cell: usize, moves: &mut Moves) -> i32 {
    write_moves(read_board(tiles).moves_at(cell), moves)
}

#[unsafe(no_mangle)]
extern "C" fn apply(tiles: &mut Tiles, move_index: usize) -> i32 {
    let step = Move::ALL[move_index % Move::ALL.len()];
    let Some(board) = read_board(tiles).apply(step) else { return ILLEGAL_MOVE };
    write_board(board, tiles);
    OK
}

#[unsafe(no_mangle)]
extern "C" fn scramble(
    goal: &Tiles,
    min_distance: usize,
    max_distance: usize,
    seed: u64,
    tiles: &mut Tiles,
) -> i32 {
    let board = small::Solver::new(read_board(goal))
        .and_then(|solver| solver.scramble(min_distance..=max_distance, || seed).ok());
    let Some(board) = board else { return NO_SUCH_DISTANCE };
    write_board(board, tiles);
    OK
}

#[inline(never)]
fn read_board(tiles: &Tiles) -> Board {
    Board::try_from(tiles).unwrap_or(Board::STANDARD)
}

#[inline(never)]
fn write_board(board: Board, out: &mut Tiles) {
    *out = board.tiles();
}

#[inline(never)]
fn write_moves(moves: Option<Solution>, out: &mut Moves) -> i32 {
    let Some(moves) = moves else { return NO_MOVES };
    out.iter_mut().zip(moves).for_each(|(byte, step)| *byte = step as u8);
    moves.len() as i32
}
