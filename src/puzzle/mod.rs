//! The puzzle's data types and rules, and the breadth-first search. No module here uses a table.

#[cfg(feature = "cache")]
mod bfs;
pub(crate) mod board;
pub(crate) mod grid;
pub(crate) mod metric;
pub(crate) mod moves;
pub(crate) mod order;
mod rank;
pub(crate) mod sequence;
#[cfg(not(target_pointer_width = "16"))]
#[allow(dead_code, reason = "only build.rs and the `cache` feature search")]
pub(crate) mod slot;
pub(crate) mod solution;
pub(crate) mod symmetry;
