//! The one function that every build has.

use crate::convert::{MOVES_SIZE, Out, Tiles, read_board, write_moves};
use core::ffi::c_int;

#[unsafe(no_mangle)]
extern "C" fn eight_solve(tiles: Tiles, moves: Out<MOVES_SIZE>) -> c_int {
    write_moves(moves, || Ok(read_board(tiles)?.solve()))
}
