//! The keyword arguments `goal` and `blank`, which define how a call's boards are represented.

use crate::names::TileNames;
use crate::{board, value_error};
use eight_tablebase::{Board, Notation, Solver};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};

pub struct Puzzle<'py> {
    pub goal: Board,
    /// `None` for the tiles 1 to 8 with a standard blank.
    pub names: Option<TileNames<'py>>,
}

impl<'py> Puzzle<'py> {
    #[inline(always)]
    pub fn new(
        goal: Option<&Bound<'py, PyAny>>,
        blank: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Puzzle<'py>> {
        match (goal, blank) {
            (None, None) => Ok(Puzzle { goal: Board::STANDARD, names: None }),
            (Some(goal), None) => Puzzle::from_goal(goal),
            (_, Some(blank)) => Puzzle::with_blank(goal, blank),
        }
    }

    /// Without `blank`, a goal of the caller's own values has `None` or 0 for the blank.
    #[inline]
    fn from_goal(goal: &Bound<'py, PyAny>) -> PyResult<Self> {
        let error = match parse_numeric_goal(goal) {
            Ok(goal) => return Ok(Puzzle { goal, names: None }),
            Err(error) => error,
        };
        let py = goal.py();
        for blank in [py.None().into_bound(py), PyInt::new(py, 0).into_any()] {
            if let Some(puzzle) = Puzzle::from_named_goal(goal, &blank)? {
                return Ok(puzzle);
            }
        }
        Err(error)
    }

    fn with_blank(goal: Option<&Bound<'py, PyAny>>, blank: &Bound<'py, PyAny>) -> PyResult<Self> {
        if let Some(goal) = goal
            && let Some(puzzle) = Puzzle::from_named_goal(goal, blank)?
        {
            return Ok(puzzle);
        }
        if let Ok(goal) = goal.map_or(Ok(Board::STANDARD), parse_numeric_goal)
            && let Some(names) = TileNames::from_blank(blank)?
        {
            return Ok(Puzzle { goal, names: Some(names) });
        }
        Err(value_error(format_args!(
            "blank={blank:?} needs a goal of nine different values that include the blank"
        )))
    }

    fn from_named_goal(
        goal: &Bound<'py, PyAny>,
        blank: &Bound<'py, PyAny>,
    ) -> PyResult<Option<Self>> {
        let named_goal = TileNames::from_goal(goal, blank)?;
        Ok(named_goal.map(|(goal, names)| Puzzle { goal, names: Some(names) }))
    }

    /// Returns the names if the library's tile numbers differ from the caller's values.
    #[inline(always)]
    pub fn get_renumbered_names(&self) -> Option<&TileNames<'py>> {
        self.names.as_ref().filter(|names| !names.keeps_numbers)
    }

    #[inline(always)]
    pub fn parse_board(&self, value: &Bound<'py, PyAny>) -> PyResult<Board> {
        match &self.names {
            None => board::parse(value),
            Some(names) if names.keeps_numbers => {
                names.parse_board(value).or_else(|_| board::parse(value))
            }
            Some(names) => names.parse_board(value),
        }
    }

    /// Returns an item of an answer as ASCII, if it has the form of this puzzle's boards.
    pub fn format_state(&self, item: &Bound<'py, PyAny>) -> PyResult<Option<[u8; 9]>> {
        match &self.names {
            None => Ok(board::from_cells(item).map(Board::to_ascii)),
            Some(names) => Ok(names.encode_tiles(item)?.map(|tiles| tiles.map(|tile| b'0' + tile))),
        }
    }

    /// Returns the value that represents each tile in a returned board, indexed by tile number.
    pub fn list_values(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        match &self.names {
            None => PyList::new(py, 0..9),
            Some(names) => Ok(names.values.clone()),
        }
    }

    pub fn to_tuple(&self, py: Python<'py>, board: Board) -> PyResult<Bound<'py, PyTuple>> {
        let Some(names) = &self.names else { return PyTuple::new(py, board.tiles()) };
        let cells = board.tiles().map(|tile| names.values.get_item(tile.into()));
        PyTuple::new(py, cells.into_iter().collect::<PyResult<Vec<_>>>()?)
    }

    #[inline(always)]
    pub fn create_solver(&self) -> Solver {
        if self.goal.is_solved() { Solver::STANDARD } else { Solver::new(self.goal) }
    }

    #[inline(always)]
    pub fn parse_notation(&self, name: Option<&str>) -> PyResult<Notation> {
        let Some(name) = name else { return Ok(Notation::Blank) };
        let notation = name
            .parse()
            .map_err(|cause| value_error(format_args!("unknown notation {name:?}; {cause}")))?;
        let has_tile_numbers = matches!(notation, Notation::Numbers | Notation::States);
        if has_tile_numbers && self.get_renumbered_names().is_some() {
            return Err(value_error(format_args!("notation {name:?} needs the tiles 1 to 8")));
        }
        Ok(notation)
    }
}

/// Parses a goal's name, or a board of the tiles 1 to 8.
fn parse_numeric_goal(goal: &Bound<PyAny>) -> PyResult<Board> {
    if let Ok(name) = goal.cast::<PyString>()
        && let Some(board) = Board::from_goal_name(&name.to_string_lossy())
    {
        return Ok(board);
    }
    board::try_parse(goal)?.map_err(|cause| {
        value_error(format_args!("{cause}\nA goal is standard, blank-first, snail or one board."))
    })
}
