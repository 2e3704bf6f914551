//! The functions of the small table.

use crate::convert::{
    MOVES_SIZE, NO_SUCH_DISTANCE, Out, Tiles, read_board, write_board, write_moves,
};
use core::ffi::{c_int, c_uint};
use eight_tablebase::small;

#[unsafe(no_mangle)]
extern "C" fn eight_solve_small(tiles: Tiles, moves: Out<MOVES_SIZE>) -> c_int {
    write_moves(moves, || Ok(small::solve(read_board(tiles)?)))
}

#[unsafe(no_mangle)]
extern "C" fn eight_scramble_small(
    min_distance: c_uint,
    max_distance: c_uint,
    seed: u64,
    tiles: Out<9>,
) -> c_int {
    let board = small::scramble(min_distance as usize..=max_distance as usize, || seed);
    write_board(tiles, board.map_err(|_| NO_SUCH_DISTANCE))
}
