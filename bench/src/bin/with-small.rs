//! The driver for the small solver.

use eight_bench::{run_driver, write_letters};
use eight_tablebase::{Board, Move, small};

fn main() {
    run_driver(&mut |tiles, letters| {
        write_letters(small::solve(Board::new(tiles).ok()?)?.moves().map(Move::letter), letters)
    });
}
