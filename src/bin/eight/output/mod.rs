//! Formats results as text, JSON, diagrams and exports.

mod buffer;
mod destination;
pub mod diagram;
pub mod export;
pub mod grid;
pub mod json;
pub mod lines;
mod printer;
mod style;
pub mod svg;

pub use buffer::{OutputBuffer, WriteError};
pub use destination::Destination;
pub use printer::{Layout, Printer};
pub use style::Style;
