//! The Python module. It converts between Python's values and the library's.
//!
//! The doc comments of exported items are their docstrings, and `_native.pyi` has their types.

mod answer;
mod apply;
mod apply_moves;
mod array;
mod audit;
mod batch;
mod best_moves;
mod board;
mod cache;
mod check;
mod distances;
mod names;
mod puzzle;
mod report;
mod scramble;
mod solve;
mod table;
mod text;

use eight_tablebase::Metric;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use std::fmt::Display;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        apply::apply,
        apply_moves::apply_moves,
        audit::audit,
        best_moves::find_best_moves,
        check::{Grade, check},
        distances::distances,
        report::Report,
        scramble::scramble,
        solve::{distance, hint, is_solvable, solutions, solve},
        table::table,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "it is Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}

#[inline(always)]
fn parse_metric(name: Option<&str>) -> PyResult<Metric> {
    name.map_or(Ok(Metric::Single), str::parse).map_err(value_error)
}

fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

fn type_error(expected: &str, actual: &Bound<PyAny>) -> PyErr {
    match actual.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{expected}, not {name}")),
        Err(error) => error,
    }
}
