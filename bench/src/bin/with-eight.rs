//! The driver for the default solver.

use eight_bench::{run_driver, write_letters};
use eight_tablebase::{Board, Move};

fn main() {
    run_driver(&mut |tiles, letters| {
        write_letters(Board::new(tiles).ok()?.solve()?.moves().map(Move::letter), letters)
    });
}
