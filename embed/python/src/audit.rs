//! Audits a heuristic.

use crate::puzzle::Puzzle;
use crate::report::Report;
use crate::{type_error, value_error};
use eight_tablebase::{Audit, Board, DepthTable, Progress};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

/// Evaluate h on every solvable board, and report whether it is admissible and consistent.
///
/// h: "zero", "misplaced", "manhattan", "linear-conflict", or a function that takes a
///     tuple of nine numbers with 0 for the blank and returns a finite number that is not
///     negative. An exception that it raises propagates, with a note that names the board.
/// goal, blank: as for solve().
/// start: a board. The report then bounds the number of boards that A* expands from it.
/// by_depth: add A*'s mean expansions and effective branching factor for each depth.
#[pyfunction]
#[pyo3(signature = (h, *, goal=None, blank=None, start=None, by_depth=false))]
pub fn audit<'py>(
    h: &Bound<'py, PyAny>,
    goal: Option<&Bound<'py, PyAny>>,
    blank: Option<&Bound<'py, PyAny>>,
    start: Option<&Bound<'py, PyAny>>,
    by_depth: bool,
) -> PyResult<Bound<'py, Report>> {
    let py = h.py();
    let puzzle = Puzzle::new(goal, blank)?;
    let start = start.map(|start| puzzle.parse_board(start)).transpose()?;
    let mut audit = Audit::new(puzzle.goal, start).map_err(value_error)?;
    if let Ok(name) = h.cast::<PyString>() {
        let heuristic = name.to_string_lossy().parse();
        audit.record_heuristic(
            heuristic.map_err(|cause| value_error(format_args!("unknown h {name:?}; {cause}")))?,
        );
    } else if h.is_callable() {
        record_function(&mut audit, h, &puzzle)?;
    } else {
        return Err(type_error("h must be a function or the name of a built-in heuristic", h));
    }
    let depth_table = if by_depth { tabulate_by_depth(py, &audit) } else { None };
    Report::from_audit(py, &audit.report(), depth_table.as_ref(), &puzzle)
}

fn record_function<'py>(
    audit: &mut Audit,
    h: &Bound<'py, PyAny>,
    puzzle: &Puzzle<'py>,
) -> PyResult<()> {
    let solver = puzzle.create_solver();
    for board in Board::all().filter(|&board| solver.is_solvable(board)) {
        let cells = puzzle.to_tuple(h.py(), board)?;
        let mut record =
            || audit.record(board, h.call1((&cells,))?.extract()?).map_err(value_error);
        if let Err(error) = record() {
            // Failing to add the note must not hide the original exception.
            _ = add_board_note(&error, &cells);
            return Err(error);
        }
    }
    Ok(())
}

fn add_board_note(error: &PyErr, board: &Bound<PyTuple>) -> PyResult<()> {
    let exception = error.value(board.py());
    let note = format!("h was called on {board:?}");
    if exception.hasattr("add_note")? {
        exception.call_method1("add_note", (note,))?;
        return Ok(());
    }
    // Before Python 3.11 there are no notes, and a traceback shows only the arguments.
    exception.setattr("args", exception.getattr("args")?.add((note,))?)
}

/// Runs without the GIL, and draws a progress bar if `sys.stderr` is a terminal.
fn tabulate_by_depth(py: Python, audit: &Audit) -> Option<DepthTable> {
    let Ok(Some(terminal)) = get_terminal(py) else {
        return py.detach(|| audit.tabulate_by_depth(|_| {}));
    };
    // An error in drawing the bar must not discard the result.
    let draw_line = |line: &str| {
        Python::attach(|py| {
            _ = terminal.call_method1(py, "write", (format!("\r{line}\r"),));
            _ = terminal.call_method0(py, "flush");
        });
    };
    let table = py.detach(|| audit.tabulate_by_depth(|progress| draw_line(&progress.to_string())));
    draw_line(&" ".repeat(Progress::WIDTH));
    table
}

fn get_terminal(py: Python) -> PyResult<Option<Py<PyAny>>> {
    let stderr = py.import("sys")?.getattr("stderr")?;
    let is_terminal = stderr.call_method0("isatty")?.is_truthy()?;
    Ok(is_terminal.then(|| stderr.unbind()))
}
