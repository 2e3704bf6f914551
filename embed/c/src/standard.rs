//! The other queries for the standard goal, which share `eight_solve`'s table.

use crate::convert::{HINT_SIZE, Out, Tiles, count_moves, read_board, write_moves};
use core::ffi::c_int;

#[unsafe(no_mangle)]
extern "C" fn eight_hint(tiles: Tiles, moves: Out<HINT_SIZE>) -> c_int {
    write_moves(moves, || Ok(read_board(tiles)?.hint()))
}

#[unsafe(no_mangle)]
extern "C" fn eight_distance(tiles: Tiles) -> c_int {
    count_moves(|| Ok(read_board(tiles)?.distance()))
}
