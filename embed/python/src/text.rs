//! Converts Python values to text, so that only the library defines what a board or an answer is.

use crate::{type_error, value_error};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyInt, PyList, PySequence, PyString, PyTuple};
use std::borrow::Cow;
use std::io::Write;

/// More than any board needs. It ends the recursion on a list that contains itself.
const MAX_NESTING_DEPTH: usize = 8;

/// Returns the bytes of a `str`, or of a `bytes` or `bytearray` that holds text.
pub fn extract_bytes<'a>(value: &'a Bound<PyAny>) -> PyResult<Option<Cow<'a, [u8]>>> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(Some(match text.to_string_lossy() {
            Cow::Borrowed(text) => text.as_bytes().into(),
            Cow::Owned(text) => text.into_bytes().into(),
        }));
    }
    if !value.is_instance_of::<PyBytes>() && !value.is_instance_of::<PyByteArray>() {
        return Ok(None);
    }
    // `bytes([2, 3, 4, ...])` holds tile numbers, not text.
    let bytes: Cow<[u8]> = value.extract()?;
    let is_text = bytes.is_empty() || bytes.iter().any(|&byte| byte > 9);
    Ok(is_text.then_some(bytes))
}

/// Returns a sequence as it is, and an array as a list. Sets and dicts are not sequences.
pub fn extract_sequence<'py>(
    value: &Bound<'py, PyAny>,
) -> PyResult<Option<Bound<'py, PySequence>>> {
    let is_tuple_or_list = value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>();
    if !is_tuple_or_list && let Some(to_list) = value.getattr_opt(intern!(value.py(), "tolist"))? {
        return Ok(to_list.call0()?.cast_into().ok());
    }
    Ok(value.cast().ok().cloned())
}

/// Writes a value in approximately the form that Python prints, which the library's parser accepts.
/// `depth` is the number of enclosing sequences.
pub fn write_value(value: &Bound<PyAny>, depth: usize, output: &mut Vec<u8>) -> PyResult<()> {
    if let Some(text) = extract_bytes(value)? {
        let quote: &[u8] = if depth == 0 { b"" } else { b"'" };
        output.extend_from_slice(quote);
        output.extend_from_slice(&text);
        output.extend_from_slice(quote);
    } else if let Ok(number) = value.cast_exact::<PyInt>() {
        write!(output, "{}", number.str()?)?;
    } else if value.is_none() || value.is_instance_of::<PyBool>() {
        write!(output, "{value}")?;
    } else if let Some(items) = extract_sequence(value)? {
        write_sequence(&items, depth, output)?;
    } else if let Ok(number) = value.extract::<i64>() {
        write!(output, "{number}")?;
    } else if value.hasattr(intern!(value.py(), "__float__"))? {
        write!(output, "{}", value.str()?)?;
    } else {
        return Err(type_error("an item must be a number, a string, None or a sequence", value));
    }
    Ok(())
}

fn write_sequence(items: &Bound<PySequence>, depth: usize, output: &mut Vec<u8>) -> PyResult<()> {
    if depth == MAX_NESTING_DEPTH {
        return Err(value_error(format_args!(
            "the sequence is nested too deeply: the limit is {MAX_NESTING_DEPTH} levels"
        )));
    }
    output.push(b'[');
    for (index, item) in items.try_iter()?.enumerate() {
        if index > 0 {
            output.extend_from_slice(b", ");
        }
        write_value(&item?, depth + 1, output)?;
    }
    output.push(b']');
    Ok(())
}
