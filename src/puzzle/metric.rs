//! The single-tile and multi-tile metrics.

use core::{fmt, str::FromStr};

/// The definition of one move. It parses from `single` or `stm`, and from `multi` or `mtm`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Metric {
    /// Each tile that slides counts as one move.
    #[default]
    Single,
    /// Sliding two tiles in one line also counts as one move.
    Multi,
}

impl FromStr for Metric {
    type Err = MetricError;

    fn from_str(name: &str) -> Result<Metric, MetricError> {
        match name {
            "single" | "stm" => Ok(Metric::Single),
            "multi" | "mtm" => Ok(Metric::Multi),
            _ => Err(MetricError),
        }
    }
}

/// The error for a string that does not name a [`Metric`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MetricError;

impl fmt::Display for MetricError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unknown metric; the metrics are single (or stm) and multi (or mtm)")
    }
}

impl core::error::Error for MetricError {}
