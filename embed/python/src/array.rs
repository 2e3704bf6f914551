//! Validates numpy arrays of boards, and decodes their rows.

use crate::names::TileNames;
use crate::{board, value_error};
use eight_tablebase::Board;
use fearless_simd::{Level, dispatch};
use numpy::prelude::*;
use numpy::{Element, PyArrayDyn, PyReadonlyArrayDyn, PyUntypedArray};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::PyTuple;
use std::fmt::Display;

pub type Array<'py> = Bound<'py, PyUntypedArray>;

/// The number of boards that pass through each stage together. A chunk stays in the CPU's cache.
pub const CHUNK_LEN: usize = 256;

/// An integer type that an array of boards may have.
pub trait Cell: Element + Copy + TryInto<i64> + 'static {}

impl<T: Element + Copy + TryInto<i64> + 'static> Cell for T {}

/// Calls a function that is generic over [`Cell`] with the type of a [`BoardArray`]'s tiles.
macro_rules! call_with_cell_type {
    ($array:expr, $function:ident($($argument:expr),*)) => {
        match $array.get_cell_type() {
            (b'i', 1) => $function::<i8>($($argument),*),
            (b'i', 2) => $function::<i16>($($argument),*),
            (b'i', 4) => $function::<i32>($($argument),*),
            (b'i', _) => $function::<i64>($($argument),*),
            (_, 1) => $function::<u8>($($argument),*),
            (_, 2) => $function::<u16>($($argument),*),
            (_, 4) => $function::<u32>($($argument),*),
            (_, _) => $function::<u64>($($argument),*),
        }
    };
}
pub(crate) use call_with_cell_type;

/// An argument of shape (..., 9) or (..., 3, 3).
pub struct BoardArray<'py> {
    /// The caller's values.
    pub source: Array<'py>,
    /// The number of axes before those of one board.
    leading_ndim: usize,
    /// Integers of the same shape: `source` itself, or its tile numbers if the tiles have names.
    tiles: Array<'py>,
    names: Option<TileNames<'py>>,
}

impl<'py> BoardArray<'py> {
    pub fn new(
        parameter: &str,
        source: Array<'py>,
        names: Option<&TileNames<'py>>,
    ) -> PyResult<BoardArray<'py>> {
        let Some(leading_ndim) = count_leading_axes(&source) else {
            let shape = source.getattr("shape")?;
            return Err(value_error(format_args!(
                "{parameter} must have the shape (..., 9) or (..., 3, 3), not {shape}"
            )));
        };
        let tiles = match names {
            Some(names) => encode_tiles(&source, names)?,
            None => source.clone(),
        };
        require_integers(parameter, &tiles)?;
        Ok(BoardArray { source, leading_ndim, tiles, names: names.cloned() })
    }

    pub fn leading_shape(&self) -> &[usize] {
        &self.source.shape()[..self.leading_ndim]
    }

    /// `[9]` or `[3, 3]`.
    pub fn board_shape(&self) -> &[usize] {
        &self.source.shape()[self.leading_ndim..]
    }

    /// The kind and the size in bytes of the tiles' dtype.
    pub fn get_cell_type(&self) -> (u8, usize) {
        let dtype = self.tiles.dtype();
        (dtype.kind(), dtype.itemsize())
    }

    /// Borrows the tiles as contiguous rows, broadcast to `leading_shape`.
    pub fn borrow_cells<T: Cell>(
        &self,
        leading_shape: &[usize],
    ) -> PyResult<PyReadonlyArrayDyn<'py, T>> {
        borrow_contiguous(&self.tiles, &[leading_shape, self.board_shape()].concat())
    }

    /// The error for the invalid board at a flat `index` into the broadcast `leading_shape`.
    pub fn describe_invalid_row(
        &self,
        label: &str,
        index: usize,
        leading_shape: &[usize],
    ) -> PyErr {
        let indices = unravel_index(index, leading_shape, self.leading_ndim);
        // The functions of one board produce the message, so that both agree.
        let parse_row = || {
            let row = self.source.get_item(PyTuple::new(self.source.py(), &indices)?)?;
            let row = row.call_method0("tolist")?;
            match &self.names {
                Some(names) => names.parse_board(&row),
                None => board::parse(&row),
            }
        };
        match parse_row() {
            Err(error) => row_error(label, &indices, error.value(self.source.py())),
            Ok(_) => row_error(label, &indices, "each cell must hold one tile or the blank"),
        }
    }
}

/// `numpy.asarray`, except that a list of strings and numbers does not become an array of strings.
pub fn to_array<'py>(value: &Bound<'py, PyAny>) -> PyResult<Array<'py>> {
    let numpy = value.py().import("numpy")?;
    let array: Array = numpy.call_method1("asarray", (value,))?.cast_into()?;
    if matches!(array.dtype().kind(), b'S' | b'U') && !value.is_instance_of::<PyUntypedArray>() {
        return Ok(numpy.call_method1("asarray", (value, "object"))?.cast_into()?);
    }
    Ok(array)
}

/// Returns `None` if the last axes are not those of a board.
pub fn count_leading_axes(array: &Array) -> Option<usize> {
    match array.shape() {
        [leading @ .., 9] | [leading @ .., 3, 3] => Some(leading.len()),
        _ => None,
    }
}

pub fn require_integers(parameter: &str, array: &Array) -> PyResult<()> {
    let dtype = array.dtype();
    if matches!(dtype.kind(), b'i' | b'u') {
        return Ok(());
    }
    let message = format!("{parameter} must be an array of integers, not of {dtype}");
    Err(PyTypeError::new_err(message))
}

/// Broadcasts the leading shape of the boards with that of another parameter.
pub fn broadcast_shapes(
    boards: &BoardArray,
    parameter: &str,
    shape: &[usize],
) -> PyResult<Vec<usize>> {
    if boards.leading_shape() == shape {
        return Ok(shape.to_vec());
    }
    let py = boards.source.py();
    let boards_shape = PyTuple::new(py, boards.leading_shape())?;
    let shape = PyTuple::new(py, shape)?;
    let broadcast_shapes = py.import("numpy")?.getattr("broadcast_shapes")?;
    let result = broadcast_shapes.call1((&boards_shape, &shape)).map_err(|_| {
        value_error(format_args!(
            "the leading shape of {parameter}, {shape}, does not broadcast with that of the \
             boards, {boards_shape}"
        ))
    });
    result?.extract()
}

/// Copies the array only if it is not already of this shape and type, C-contiguous and aligned.
pub fn borrow_contiguous<'py, T: Element>(
    array: &Array<'py>,
    shape: &[usize],
) -> PyResult<PyReadonlyArrayDyn<'py, T>> {
    let py = array.py();
    let numpy = py.import("numpy")?;
    let mut broadcast = array.clone().into_any();
    if array.shape() != shape {
        broadcast = numpy.call_method1("broadcast_to", (array, shape))?;
    }
    let arguments = (broadcast, numpy::dtype::<T>(py), ["C", "A"]);
    let contiguous = numpy.call_method1("require", arguments)?;
    Ok(contiguous.cast::<PyArrayDyn<T>>()?.try_readonly()?)
}

/// Allocates through Python, which raises MemoryError where the `numpy` crate would panic.
pub fn allocate<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    let array = py.import("numpy")?.call_method1("zeros", (shape, numpy::dtype::<T>(py)))?;
    Ok(array.cast_into()?)
}

/// Converts a flat index into `shape` to indices along its last `ndim` axes.
///
/// The first invalid element of a broadcast array has index 0 on every broadcast axis, so the
/// result also indexes the array that was broadcast.
pub fn unravel_index(mut index: usize, shape: &[usize], ndim: usize) -> Vec<usize> {
    let mut indices = vec![0; ndim];
    for (axis_index, length) in indices.iter_mut().rev().zip(shape.iter().rev()) {
        *axis_index = index % length;
        index /= length;
    }
    indices
}

/// A ValueError that starts with, for example, `row 5: ` or `row (2, 1): `.
pub fn row_error(label: &str, indices: &[usize], cause: impl Display) -> PyErr {
    let indices: Vec<_> = indices.iter().map(usize::to_string).collect();
    match indices.as_slice() {
        [] => value_error(cause),
        [index] => value_error(format_args!("{label} {index}: {cause}")),
        _ => value_error(format_args!("{label} ({}): {cause}", indices.join(", "))),
    }
}

/// Replaces each value by its tile number, or by 255 if it is not one of `names`.
fn encode_tiles<'py>(array: &Array<'py>, names: &TileNames<'py>) -> PyResult<Array<'py>> {
    let py = array.py();
    let tiles = py.import("numpy")?.call_method1("full", (array.shape(), u8::MAX, "uint8"))?;
    if array.dtype().has_object() {
        tiles.set_item(array.rich_compare(py.None(), CompareOp::Eq)?, 0)?;
    }
    for (tile, value) in names.values.iter().enumerate() {
        tiles.set_item(array.rich_compare(value, CompareOp::Eq)?, tile)?;
    }
    Ok(tiles.cast_into()?)
}

/// Decodes up to [`CHUNK_LEN`] rows. The error is the index of the first invalid one.
pub fn decode_rows<T: Cell>(rows: &[[T; 9]], boards: &mut [Board]) -> Result<(), usize> {
    if dispatch!(Level::new(), _simd => decode_plain_rows(rows, boards)) {
        return Ok(());
    }
    for (index, (board, row)) in boards.iter_mut().zip(rows).enumerate() {
        let nibbles = row.iter().rev().map(|&cell| board::to_nibble(widen(cell)));
        let packed = nibbles.fold(0, |packed, nibble| packed << 4 | nibble);
        *board = Board::from_nibbles(packed).ok_or(index)?;
    }
    Ok(())
}

/// The fast path, for valid boards with 0 for the blank. Returns false if any row is not one.
/// Packing and validation are separate loops without branches, so that both vectorise.
#[inline(always)]
fn decode_plain_rows<T: Cell>(rows: &[[T; 9]], boards: &mut [Board]) -> bool {
    let mut packed_rows = [0; CHUNK_LEN];
    let mut used_bits = 0;
    for (packed, row) in packed_rows.iter_mut().zip(rows) {
        *packed = row.iter().rev().fold(0, |packed, &cell| {
            used_bits |= widen(cell);
            packed << 4 | widen(cell) as u64
        });
    }
    let mut are_valid = (0..16).contains(&used_bits);
    for (board, &packed) in boards.iter_mut().zip(&packed_rows) {
        let decoded = Board::from_nibbles(packed);
        are_valid &= decoded.is_some();
        *board = decoded.unwrap_or(Board::STANDARD);
    }
    are_valid
}

#[inline(always)]
fn widen(cell: impl Cell) -> i64 {
    cell.try_into().unwrap_or(i64::MAX)
}
