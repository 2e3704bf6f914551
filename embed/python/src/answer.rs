//! Converts moves and states to the text that the library parses.

use crate::puzzle::Puzzle;
use crate::text;
use eight_tablebase::Move;
use pyo3::prelude::*;
use std::borrow::Cow;

/// Returns a string unchanged, a sequence with one item on each line, and `None` for other types.
pub fn extract_text<'a, 'py>(
    value: &'a Bound<'py, PyAny>,
    puzzle: &Puzzle<'py>,
) -> PyResult<Option<Cow<'a, str>>> {
    if let Some(bytes) = text::extract_bytes(value)? {
        return Ok(Some(match bytes {
            Cow::Borrowed(bytes) => String::from_utf8_lossy(bytes),
            Cow::Owned(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
        }));
    }
    let Some(items) = text::extract_sequence(value)? else { return Ok(None) };
    let mut lines = Vec::with_capacity(128);
    for item in items.try_iter()? {
        let item = item?;
        match puzzle.format_state(&item)? {
            Some(state) => lines.extend(state),
            None => text::write_value(&item, 0, &mut lines)?,
        }
        lines.push(b'\n');
    }
    if lines.is_empty() {
        return Ok(Some("[]".into()));
    }
    let lines = String::from_utf8_lossy(&lines);
    Ok(Some(join_letters(&lines).unwrap_or_else(|| lines.into_owned()).into()))
}

/// If every line is one move, their letters, which take the grader's fast path.
fn join_letters(lines: &str) -> Option<String> {
    lines.lines().map(|line| line.parse().ok().map(Move::letter)).collect()
}
