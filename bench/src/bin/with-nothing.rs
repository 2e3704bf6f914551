//! The driver with no solver: the lower bound for size and for start-up time.

fn main() {
    eight_bench::run_driver(&mut |_, _| None);
}
