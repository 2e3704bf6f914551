//! Queries for a goal given at run time, which link all four tables.

use crate::convert::{
    HINT_SIZE, MOVES_SIZE, Out, Tiles, count_moves, read_board, to_return_code, write_moves,
};
use core::ffi::c_int;
use eight_tablebase::Solver;

pub fn read_solver(goal: Tiles) -> Result<Solver, c_int> {
    read_board(goal).map(Solver::new)
}

#[unsafe(no_mangle)]
extern "C" fn eight_solve_to(tiles: Tiles, goal: Tiles, moves: Out<MOVES_SIZE>) -> c_int {
    write_moves(moves, || Ok(read_solver(goal)?.solve(read_board(tiles)?)))
}

#[unsafe(no_mangle)]
extern "C" fn eight_distance_to(tiles: Tiles, goal: Tiles) -> c_int {
    count_moves(|| Ok(read_solver(goal)?.distance(read_board(tiles)?)))
}

#[unsafe(no_mangle)]
extern "C" fn eight_hint_to(tiles: Tiles, goal: Tiles, moves: Out<HINT_SIZE>) -> c_int {
    write_moves(moves, || Ok(read_solver(goal)?.hint(read_board(tiles)?)))
}

#[unsafe(no_mangle)]
extern "C" fn eight_longest_to(goal: Tiles) -> c_int {
    to_return_code(read_solver(goal).map(|solver| solver.census().len() as c_int - 1))
}
