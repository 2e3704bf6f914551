//! The driver for IDA*.

fn main() {
    eight_bench::run_driver(&mut |tiles, letters| {
        eight_bench::solvers::ida::solve(tiles, letters);
        Some(())
    });
}
