//! The driver for A*.

fn main() {
    eight_bench::run_driver(&mut eight_bench::solvers::peers::astar);
}
