//! The Rust program that embed/sizes measures, with and without each `--cfg`.

#![no_std]
#![no_main]

use core::hint::black_box;
use eight_tablebase::{Board, Solver};

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    let board = black_box(Board::STANDARD);
    if cfg!(parse) {
        black_box(black_box("23415x768").parse::<Board>().ok());
    }
    if cfg!(standard_goal) {
        black_box(board.solve());
    }
    if cfg!(run_time_goal) {
        black_box(Solver::new(black_box(board)).solve(board));
    }
    0
}

#[panic_handler]
fn handle_panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
