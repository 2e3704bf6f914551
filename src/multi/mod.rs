//! Shortest solutions in the multi-tile metric, where sliding two tiles in a line is one move.
//!
//! The metric has its own tables. A program that does not call this module links none of them.
//!
//! ```
//! use eight_tablebase::multi;
//!
//! let solution = multi::solve("x12 453 786".parse()?).unwrap();
//! assert_eq!((solution.len(), solution.to_string()), (2, "rrdd".into()));
//! # Ok::<(), eight_tablebase::ParseError>(())
//! ```

#[cfg(feature = "cache")]
mod cache;
mod solution;
mod solver;
mod walk;

#[cfg(feature = "cache")]
pub use cache::Cache;
pub use solution::Solution;
pub use solver::{Solver, solve};
