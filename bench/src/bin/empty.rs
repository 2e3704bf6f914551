//! The yardstick for start-up: an ordinary Rust program that prints one empty line.

fn main() {
    println!();
}
