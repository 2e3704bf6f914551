//! Solvability checks, which link no table.

use crate::convert::{INVALID, OK, Tiles, UNSOLVABLE, read_board, to_return_code};
use core::ffi::c_int;

#[unsafe(no_mangle)]
extern "C" fn eight_check(tiles: Tiles) -> c_int {
    to_return_code(read_board(tiles).map(|board| if board.is_solvable() { OK } else { UNSOLVABLE }))
}

/// Boards form two connected components, so two boards are connected if both or neither reach the
/// standard goal. `Solver::is_solvable` gives the same result, but a `Solver` links four tables.
#[unsafe(no_mangle)]
extern "C" fn eight_check_to(tiles: Tiles, goal: Tiles) -> c_int {
    match (eight_check(tiles), eight_check(goal)) {
        (INVALID, _) | (_, INVALID) => INVALID,
        (board_status, goal_status) if board_status == goal_status => OK,
        _ => UNSOLVABLE,
    }
}
