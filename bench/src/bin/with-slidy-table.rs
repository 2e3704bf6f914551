//! The driver for slidy with its table embedded.

use eight_bench::{run_driver, solvers::peers::slidy};
use slidy::solver::{Solver3x3Stm, small::pdb::Pdb3x3Stm, solver::Solver};

static TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/slidy.bin"));

fn main() {
    // SAFETY: build.rs took these bytes from a table of the same type.
    let mut solver =
        Solver3x3Stm::with_pdb(unsafe { Pdb3x3Stm::from_bytes_unchecked(TABLE.into()) });
    run_driver(&mut |tiles, letters| slidy(|puzzle| solver.solve(puzzle).ok(), tiles, letters));
}
