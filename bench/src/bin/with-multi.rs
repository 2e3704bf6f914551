//! The driver for the solver of the multi-tile metric.

use eight_bench::{run_driver, write_letters};
use eight_tablebase::{Board, Move, multi};

fn main() {
    run_driver(&mut |tiles, letters| {
        write_letters(multi::solve(Board::new(tiles).ok()?)?.moves().map(Move::letter), letters)
    });
}
