//! Shortest solutions of the 8-puzzle, from a table built at compile time.
//!
//! ```
//! use eight_tablebase::Board;
//!
//! let board = Board::new([2, 3, 4, 1, 5, 0, 7, 6, 8])?;
//! assert_eq!(board.solve().unwrap().to_string(), "ullddrurdllurdruldr");
//! # Ok::<(), eight_tablebase::BoardError>(())
//! ```
//!
//! Start with [`Board`]. A [`Solver`] supports any goal and any tie-break [`Order`], enumerates the
//! shortest solutions and verifies move lists. A [`Scrambler`] draws random boards, [`Notation`]
//! formats moves, and a [`Grader`] parses and grades free-form answers. The [`small`] module uses a
//! 3 KB table for size-constrained programs, and [`multi`] solves in the multi-tile metric.
//! [`Heuristic`] has the standard heuristics for A*.
//!
//! # Features
//!
//! With no features, the library is `no_std`, never allocates and has no dependencies. Its only
//! panic is an out-of-bounds index into a [`Board`].
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli` (default) | The `eight` program, which needs `std` and other crates |
//! | `cache` | `Cache`, `PairCache`, `multi::Cache`, `Pool`, `Scrambles`, `Audit` and `Metric::layers`, which need `alloc` |
//! | `serde` | `Serialize` and `Deserialize` for [`Board`], [`Move`], [`Solution`] and [`Order`], each as a string. In human-readable formats, a board also deserialises from an array of nine tiles |
//! | `bincode` | `Encode` and `Decode` for [`Board`], [`Move`] and [`Solution`]. Off by default because bincode is unmaintained (RUSTSEC-2025-0141) |

#![no_std]

#[cfg(feature = "cache")]
extern crate alloc;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

// Each module depends only on those above it.
mod puzzle;

mod heuristic;

mod table;

mod solver;

pub mod multi;

mod scramble;

pub mod small;

pub mod text;

#[cfg(feature = "cache")]
mod audit;

mod formats;

pub use puzzle::board::{Board, BoardError, SliceError};
pub use puzzle::metric::{Metric, MetricError};
pub use puzzle::moves::{Move, MoveSet};
pub use puzzle::order::{Order, OrderError};
pub use puzzle::solution::{Moves, Solution};

pub use heuristic::{Heuristic, HeuristicError};

pub use solver::Solver;
#[cfg(feature = "cache")]
pub use solver::cache::Cache;
pub use solver::check::{Mark, Step, Verdict};
#[cfg(feature = "cache")]
pub use solver::pairs::PairCache;
pub use solver::solutions::Solutions;

pub use scramble::{DistanceError, Scrambler};
#[cfg(feature = "cache")]
pub use scramble::{error::ScrambleError, pool::Pool, request::Scrambles};

pub use text::{Grade, Grader, MoveError, Notation, ParseError};

#[cfg(feature = "cache")]
pub use audit::{
    Audit,
    depth_table::{DepthRow, DepthTable, Progress},
    error::AuditError,
    report::{Judged, Report, Shortfall},
};
