//! Converts Python values to boards of the tiles 1 to 8.

use crate::{text, type_error, value_error};
use eight_tablebase::{Board, ParseError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt, PyList, PyString, PyTuple};

/// A nibble that no board contains.
const INVALID_NIBBLE: u8 = 15;

#[inline(always)]
pub fn parse(value: &Bound<PyAny>) -> PyResult<Board> {
    match from_cells(value) {
        Some(board) => Ok(board),
        None => try_parse(value)?.map_err(value_error),
    }
}

/// The outer error is for a value of the wrong type.
pub fn try_parse(value: &Bound<PyAny>) -> PyResult<Result<Board, ParseError>> {
    if let Some(text) = text::extract_bytes(value)? {
        return Ok(Board::from_text(&text));
    }
    let Some(items) = text::extract_sequence(value)? else {
        return Err(type_error("a board must be a string, a sequence or an array", value));
    };
    if let Some(board) = from_cells(&items) {
        return Ok(Ok(board));
    }
    let mut text = Vec::with_capacity(64);
    text::write_value(&items, 0, &mut text)?;
    Ok(Board::from_text(&text))
}

/// The fast path, for a valid board given as nine numbers or as three rows of three.
#[inline(always)]
pub fn from_cells(value: &Bound<PyAny>) -> Option<Board> {
    let pack_row = |row: &Bound<PyAny>| pack_items(row, 3, 4, encode_cell);
    let nibbles =
        pack_items(value, 9, 4, encode_cell).or_else(|| pack_items(value, 3, 12, pack_row))?;
    Board::from_nibbles(nibbles)
}

#[inline(always)]
fn encode_cell(cell: &Bound<PyAny>) -> Option<u64> {
    // Of PyO3's integer conversions, `u64` makes the fewest calls into Python.
    if cell.is_exact_instance_of::<PyInt>()
        && let Ok(tile @ ..9) = cell.extract::<u64>()
    {
        return Some(tile);
    }
    encode_uncommon_cell(cell)
}

#[inline(never)]
fn encode_uncommon_cell(cell: &Bound<PyAny>) -> Option<u64> {
    if cell.is_none() {
        return Some(0);
    }
    if let Ok(number) = cell.cast::<PyFloat>() {
        let number = number.value();
        let is_valid = number.fract() == 0.0 && (number.is_sign_positive() || number == -1.0);
        return is_valid.then(|| to_nibble(number as i64));
    }
    if cell.is_instance_of::<PyString>() || cell.is_instance_of::<PyBool>() {
        return None;
    }
    cell.extract().ok().map(to_nibble)
}

/// Encodes a cell for [`Board::from_nibbles`]. As in text, 9 and -1 also mean the blank.
#[inline(always)]
pub fn to_nibble(cell: i64) -> u64 {
    /// Indexed by the cell's value plus 1.
    const NIBBLES: [u8; 12] = [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, INVALID_NIBBLE];
    NIBBLES[(cell.wrapping_add(1) as u64).min(11) as usize].into()
}

/// Concatenates `bit_width` bits per item, if `value` is a tuple or list of `item_count` items.
#[inline(always)]
fn pack_items(
    value: &Bound<PyAny>,
    item_count: usize,
    bit_width: usize,
    encode_item: impl Fn(&Bound<PyAny>) -> Option<u64>,
) -> Option<u64> {
    let mut packed = 0;
    if let Ok(tuple) = value.cast_exact::<PyTuple>() {
        let items = tuple.iter_borrowed();
        if items.len() != item_count {
            return None;
        }
        for (index, item) in (0..item_count).zip(items) {
            packed |= encode_item(&item)? << (bit_width * index);
        }
    } else {
        let list = value.cast_exact::<PyList>().ok()?;
        if list.len() != item_count {
            return None;
        }
        for index in 0..item_count {
            packed |= encode_item(&list.get_item(index).ok()?)? << (bit_width * index);
        }
    }
    Some(packed)
}
