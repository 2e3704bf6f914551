//! The driver for a search at start-up.

use eight_bench::solvers::bfs::{Answers, nibbles};
use eight_bench::{run_driver, write_letters};

fn main() {
    let answers = Answers::search();
    run_driver(&mut |tiles, letters| {
        write_letters(answers.get(nibbles(&tiles))?.map(char::from), letters)
    });
}
