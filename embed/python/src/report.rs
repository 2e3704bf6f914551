//! The result of an audit, as a Python object.

use crate::puzzle::Puzzle;
use eight_tablebase::{DepthRow, DepthTable, Judged, Shortfall};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

type Dict<'py> = Bound<'py, PyDict>;

/// The result of audit(), with the fields of `eight audit --json`.
///
/// It prints as the command's text, and is true if h is admissible and consistent.
#[pyclass(module = "eight_tablebase", frozen, dict)]
pub struct Report {
    text: String,
}

impl Report {
    pub fn from_audit<'py>(
        py: Python<'py>,
        report: &eight_tablebase::Report,
        depth_table: Option<&DepthTable>,
        puzzle: &Puzzle<'py>,
    ) -> PyResult<Bound<'py, Report>> {
        let convert_entry = |entry| entry_to_dict(py, entry, puzzle);
        let convert_shortfall = |shortfall| shortfall_to_dict(py, shortfall, puzzle);
        let overestimate = report.nearest_overestimate.map(convert_entry).transpose()?;
        let inconsistency = match report.nearest_inconsistency {
            Some([from, to]) => Some((convert_entry(from)?, convert_entry(to)?)),
            None => None,
        };
        let below_manhattan = report.nearest_below_manhattan.map(convert_shortfall).transpose()?;
        let below_misplaced = report.nearest_below_misplaced.map(convert_shortfall).transpose()?;
        let depth_rows = depth_table.map(|table| rows_to_dicts(py, &table.h)).transpose()?;

        let object = Bound::new(py, Report { text: format_text(report, depth_table, puzzle) })?;
        object.setattr("passes", report.passes)?;
        object.setattr("boards", report.boards)?;
        object.setattr("missing", report.missing)?;
        object.setattr("overestimates", report.overestimates)?;
        object.setattr("nearest_overestimate", overestimate)?;
        object.setattr("inconsistent_moves", report.inconsistent_moves)?;
        object.setattr("nearest_inconsistency", inconsistency)?;
        object.setattr("mean_h", report.mean_h)?;
        object.setattr("mean_distance", report.mean_distance)?;
        object.setattr("mean_absolute_error", report.mean_absolute_error)?;
        object.setattr("mean_manhattan", report.mean_manhattan)?;
        object.setattr("mean_misplaced", report.mean_misplaced)?;
        object.setattr("dominates_manhattan", report.dominates_manhattan)?;
        object.setattr("dominates_misplaced", report.dominates_misplaced)?;
        object.setattr("nearest_below_manhattan", below_manhattan)?;
        object.setattr("nearest_below_misplaced", below_misplaced)?;
        object.setattr("expands", report.expands.map(<(usize, usize)>::from))?;
        object.setattr("by_depth", depth_rows)?;
        Ok(object)
    }
}

#[pymethods]
impl Report {
    #[new]
    fn new(text: String) -> Report {
        Report { text }
    }

    /// Return the fields as a dict, for JSON or a data frame.
    fn as_dict<'py>(this: &Bound<'py, Self>) -> PyResult<Dict<'py>> {
        this.getattr("__dict__")?.cast_into::<PyDict>()?.copy()
    }

    /// Supports pickling, so that a report can be returned from another process.
    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> PyResult<(Bound<'py, PyType>, (String,), Dict<'py>)> {
        Ok((this.get_type(), (this.get().text.clone(),), Report::as_dict(this)?))
    }

    fn __bool__(this: &Bound<Self>) -> PyResult<bool> {
        this.getattr("passes")?.extract()
    }

    /// Notebooks and the REPL display `repr`, so it is the same text as `str`.
    fn __repr__(&self) -> &str {
        &self.text
    }
}

fn format_text(
    report: &eight_tablebase::Report,
    depth_table: Option<&DepthTable>,
    puzzle: &Puzzle,
) -> String {
    let mut text = report.to_string();
    let shows_boards = !(report.passes && report.dominates_manhattan);
    if shows_boards && let Some(names) = puzzle.get_renumbered_names() {
        text += &format!("\nHere x and 1 to 8 stand for {:?}.", names.values);
    }
    if let Some(table) = depth_table {
        text += &format!("\n\n{table}");
    }
    text
}

fn entry_to_dict<'py>(py: Python<'py>, entry: Judged, puzzle: &Puzzle<'py>) -> PyResult<Dict<'py>> {
    let fields = PyDict::new(py);
    fields.set_item("distance", entry.distance)?;
    fields.set_item("board", puzzle.to_tuple(py, entry.board)?)?;
    fields.set_item("h", entry.h)?;
    Ok(fields)
}

fn shortfall_to_dict<'py>(
    py: Python<'py>,
    shortfall: Shortfall,
    puzzle: &Puzzle<'py>,
) -> PyResult<Dict<'py>> {
    let Shortfall { distance, board, h, baseline } = shortfall;
    let fields = entry_to_dict(py, Judged { distance, board, h }, puzzle)?;
    fields.set_item("baseline", baseline)?;
    Ok(fields)
}

fn rows_to_dicts<'py>(py: Python<'py>, rows: &[DepthRow]) -> PyResult<Vec<Dict<'py>>> {
    let convert_row = |row: &DepthRow| {
        let fields = PyDict::new(py);
        fields.set_item("depth", row.depth)?;
        fields.set_item("starts", row.starts)?;
        fields.set_item("expands", <(f64, f64)>::from(row.expands))?;
        fields.set_item("branching_factor", <(f64, f64)>::from(row.branching_factor))?;
        Ok(fields)
    };
    rows.iter().map(convert_row).collect()
}
