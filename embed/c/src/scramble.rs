//! Random boards.

use crate::any_goal::read_solver;
use crate::convert::{NO_SUCH_DISTANCE, Out, Tiles, write_board};
use core::ffi::{c_int, c_uint};
use eight_tablebase::{Board, Scrambler, Solver};

#[unsafe(no_mangle)]
extern "C" fn eight_scramble(
    min_distance: c_uint,
    max_distance: c_uint,
    seed: u64,
    tiles: Out<9>,
) -> c_int {
    write_board(tiles, draw_board(Solver::STANDARD, min_distance, max_distance, seed))
}

#[unsafe(no_mangle)]
extern "C" fn eight_scramble_to(
    goal: Tiles,
    min_distance: c_uint,
    max_distance: c_uint,
    seed: u64,
    tiles: Out<9>,
) -> c_int {
    write_board(
        tiles,
        read_solver(goal).and_then(|solver| draw_board(solver, min_distance, max_distance, seed)),
    )
}

fn draw_board(
    solver: Solver,
    min_distance: c_uint,
    max_distance: c_uint,
    seed: u64,
) -> Result<Board, c_int> {
    let scrambler = Scrambler::at(solver, min_distance as usize..=max_distance as usize);
    Ok(scrambler.map_err(|_| NO_SUCH_DISTANCE)?.draw(|| seed))
}
