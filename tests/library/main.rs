//! The library, through its public interface.

mod answers;
#[cfg(feature = "cache")]
mod audit;
mod boards;
#[cfg(feature = "bincode")]
mod encoding;
mod heuristics;
#[path = "../common/layouts.rs"]
mod layouts;
mod multi;
mod reader;
#[path = "../common/reference.rs"]
mod reference;
mod scramble;
#[cfg(feature = "serde")]
mod serde;
mod small;
mod text;
mod values;
mod whole_domain;

use eight_tablebase::{Board, Solution};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn letters(solution: Option<Solution>) -> Option<String> {
    solution.map(|solution| solution.to_string())
}
