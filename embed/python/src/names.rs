//! The caller's own values for the tiles, such as letters or the pieces of a picture.

use crate::{board, text, value_error};
use eight_tablebase::Board;
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyList;

#[derive(Clone)]
pub struct TileNames<'py> {
    /// Indexed by tile number, so the blank's value is first.
    pub values: Bound<'py, PyList>,
    /// Whether each tile's value is its own number, so that text can refer to it.
    pub keeps_numbers: bool,
}

impl<'py> TileNames<'py> {
    /// Returns the goal and its names, if it has nine distinct values that include `blank`.
    pub fn from_goal(
        goal: &Bound<'py, PyAny>,
        blank: &Bound<'py, PyAny>,
    ) -> PyResult<Option<(Board, TileNames<'py>)>> {
        let Some(cells) = extract_cells(goal)? else { return Ok(None) };
        let with_zero_blank = PyList::new(goal.py(), &cells)?;
        let Ok(blank_cell) = with_zero_blank.index(blank) else { return Ok(None) };
        with_zero_blank.set_item(blank_cell, 0)?;
        let numeric_goal =
            board::parse(&with_zero_blank).ok().filter(|board| board.blank() == blank_cell);
        let board = match numeric_goal {
            Some(board) => board,
            None => {
                // Number the tiles from 1, starting in the cell after the blank.
                let mut tiles = Board::BLANK_FIRST.tiles();
                tiles.rotate_right(blank_cell);
                Board::new(tiles).map_err(value_error)?
            }
        };
        let mut values_by_tile: Vec<_> = board.tiles().into_iter().zip(cells).collect();
        values_by_tile.sort_by_key(|&(tile, _)| tile);
        let values = PyList::new(goal.py(), values_by_tile.into_iter().map(|(_, value)| value))?;
        Ok(TileNames::new(values, numeric_goal.is_some())?.map(|names| (board, names)))
    }

    /// Returns the tiles 1 to 8 and `blank`, unless `blank` is one of those tiles.
    pub fn from_blank(blank: &Bound<'py, PyAny>) -> PyResult<Option<TileNames<'py>>> {
        let values = PyList::new(blank.py(), 0..9)?;
        values.set_item(0, blank)?;
        TileNames::new(values, true)
    }

    /// Returns `None` if `values` has a duplicate.
    fn new(values: Bound<'py, PyList>, keeps_numbers: bool) -> PyResult<Option<TileNames<'py>>> {
        for (tile, value) in values.iter().enumerate() {
            if values.index(value)? != tile {
                return Ok(None);
            }
        }
        Ok(Some(TileNames { values, keeps_numbers }))
    }

    /// Returns the tile numbers, if `value` has nine cells and each is one of the names or `None`.
    pub fn encode_tiles(&self, value: &Bound<'py, PyAny>) -> PyResult<Option<[u8; 9]>> {
        let Some(cells) = extract_cells(value)? else { return Ok(None) };
        let mut tiles = [0; 9];
        for (tile, cell) in tiles.iter_mut().zip(&cells) {
            *tile = match self.values.index(cell) {
                Ok(index) => index as u8,
                Err(_) if cell.is_none() => 0,
                Err(_) => return Ok(None),
            };
        }
        Ok(Some(tiles))
    }

    pub fn parse_board(&self, value: &Bound<'py, PyAny>) -> PyResult<Board> {
        self.encode_tiles(value)?.and_then(|tiles| Board::new(tiles).ok()).ok_or_else(|| {
            let values = &self.values;
            value_error(format_args!("a board must have each of {values:?} once, not {value:?}"))
        })
    }

    /// Returns the values as a numpy array. Its dtype is object if any other would change them.
    pub fn to_array(&self) -> PyResult<Bound<'py, PyAny>> {
        let py = self.values.py();
        if let Ok(array) = py.import("numpy")?.call_method1("array", (&self.values,))
            && array.getattr("shape")?.eq((9,))?
            && array.call_method0("tolist")?.eq(&self.values)?
        {
            return Ok(array);
        }
        Ok(PyArray1::from_iter(py, self.values.iter().map(Bound::unbind)).into_any())
    }
}

/// Returns the cells of nine items or of three rows of three. A string's items are its characters.
fn extract_cells<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<[Bound<'py, PyAny>; 9]>> {
    let mut cells = list_items(value)?;
    if cells.len() == 3 {
        let rows = cells.iter().map(list_items).collect::<PyResult<Vec<_>>>()?;
        cells = rows.into_iter().filter(|row| row.len() == 3).flatten().collect();
    }
    Ok(cells.try_into().ok())
}

/// The list is empty if `value` is not a sequence.
fn list_items<'py>(value: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    match text::extract_sequence(value)? {
        Some(items) => items.try_iter()?.collect(),
        None => Ok(Vec::new()),
    }
}
