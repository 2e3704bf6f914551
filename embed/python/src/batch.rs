//! Runs a query over an array of boards, with one goal or with a goal for each board.

use crate::array::{self, Array, BoardArray, CHUNK_LEN, Cell, call_with_cell_type};
use crate::puzzle::Puzzle;
use eight_tablebase::Board;
use numpy::prelude::*;
use numpy::{Element, PyArrayDyn, PyReadonlyArrayDyn};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// The arguments `array`, `goal` and `blank` of a query.
pub struct Batch<'py> {
    /// `None` if each board has its own goal.
    pub shared_goal: Option<Board>,
    boards: BoardArray<'py>,
    goals: Option<BoardArray<'py>>,
    /// The leading shapes of `boards` and `goals`, broadcast together.
    shape: Vec<usize>,
}

impl<'py> Batch<'py> {
    pub fn new(
        boards: &Bound<'py, PyAny>,
        goal: Option<&Bound<'py, PyAny>>,
        blank: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Batch<'py>> {
        let boards = array::to_array(boards)?;
        let Some(goals) = goal.and_then(to_goal_array) else {
            let puzzle = Puzzle::new(goal, blank)?;
            let boards = BoardArray::new("boards", boards, puzzle.names.as_ref())?;
            let shape = boards.leading_shape().to_vec();
            return Ok(Batch { shared_goal: Some(puzzle.goal), boards, goals: None, shape });
        };
        let names = parse_first_goal(&goals, blank)?.names;
        let boards = BoardArray::new("boards", boards, names.as_ref())?;
        let goals = BoardArray::new("goal", goals, names.as_ref())?;
        let shape = array::broadcast_shapes(&boards, "goal", goals.leading_shape())?;
        Ok(Batch { shared_goal: None, boards, goals: Some(goals), shape })
    }

    /// Returns an array with an item of `item_shape` for each board. `query` fills it, and runs
    /// without the GIL.
    pub fn run<T: Element>(
        &self,
        item_shape: &[usize],
        query: impl FnOnce(&Chunks, &mut [T]) -> Result<(), InvalidRow> + Send,
    ) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
        let py = self.boards.source.py();
        let borrow =
            |array: &BoardArray<'py>| call_with_cell_type!(array, borrow_rows(array, &self.shape));
        let board_rows = borrow(&self.boards)?;
        let goal_rows = self.goals.as_ref().map(borrow).transpose()?;
        let chunks = Chunks {
            decode_boards: board_rows.create_decoder()?,
            decode_goals: goal_rows.as_ref().map(|rows| rows.create_decoder()).transpose()?,
        };
        let output = array::allocate(py, &[&self.shape, item_shape].concat())?;
        let mut writer = output.try_readwrite()?;
        let items = writer.as_slice_mut()?;
        py.detach(|| query(&chunks, items)).map_err(|row| self.describe_invalid_row(row))?;
        Ok(output)
    }

    fn describe_invalid_row(&self, row: InvalidRow) -> PyErr {
        match (row, &self.goals) {
            (InvalidRow::Goal { index }, Some(goals)) => {
                goals.describe_invalid_row("goal row", index, &self.shape)
            }
            (InvalidRow::Board { index } | InvalidRow::Goal { index }, _) => {
                self.boards.describe_invalid_row("row", index, &self.shape)
            }
        }
    }
}

/// Returns `goal` as an array if it has a leading axis, and so is not one board.
fn to_goal_array<'py>(goal: &Bound<'py, PyAny>) -> Option<Array<'py>> {
    let array = array::to_array(goal).ok()?;
    (array::count_leading_axes(&array)? > 0).then_some(array)
}

/// The first goal determines which values name the tiles, for all the goals and boards.
fn parse_first_goal<'py>(
    goals: &Array<'py>,
    blank: Option<&Bound<'py, PyAny>>,
) -> PyResult<Puzzle<'py>> {
    if PyUntypedArrayMethods::is_empty(goals) {
        return Puzzle::new(None, None);
    }
    let first_goal = goals.call_method1("reshape", (-1, 9))?.get_item(0)?;
    Puzzle::new(Some(&first_goal), blank).map_err(|error| {
        if !error.is_instance_of::<PyValueError>(goals.py()) {
            return error;
        }
        let indices = vec![0; array::count_leading_axes(goals).unwrap_or(0)];
        array::row_error("goal row", &indices, error.value(goals.py()))
    })
}

/// A row that is not a board, with its flat index.
pub enum InvalidRow {
    Board { index: usize },
    Goal { index: usize },
}

/// Fills a chunk with the boards from a flat index on. The error is an invalid row's flat index.
type Decoder<'a> = Box<dyn Fn(usize, &mut [Board]) -> Result<(), usize> + Sync + 'a>;

/// A borrowed array of any [`Cell`] type, so that each query is compiled once.
trait Rows {
    fn create_decoder(&self) -> PyResult<Decoder<'_>>;
}

impl<T: Cell> Rows for PyReadonlyArrayDyn<'_, T> {
    fn create_decoder(&self) -> PyResult<Decoder<'_>> {
        let (rows, _) = self.as_slice()?.as_chunks();
        Ok(Box::new(move |start, boards| {
            array::decode_rows(&rows[start..][..boards.len()], boards).map_err(|row| start + row)
        }))
    }
}

fn borrow_rows<'py, T: Cell>(
    array: &BoardArray<'py>,
    leading_shape: &[usize],
) -> PyResult<Box<dyn Rows + 'py>> {
    Ok(Box::new(array.borrow_cells::<T>(leading_shape)?))
}

/// The boards of a [`Batch`], decoded one chunk at a time.
pub struct Chunks<'a> {
    decode_boards: Decoder<'a>,
    decode_goals: Option<Decoder<'a>>,
}

impl Chunks<'_> {
    /// Calls `process` with each chunk's boards, its goals and its part of `output`. The goals are
    /// empty if the batch has a shared goal.
    pub fn for_each<T>(
        &self,
        output: &mut [T],
        mut process: impl FnMut(&[Board], &[Board], &mut [T]),
    ) -> Result<(), InvalidRow> {
        let mut board_buffer = [Board::STANDARD; CHUNK_LEN];
        let mut goal_buffer = [Board::STANDARD; CHUNK_LEN];
        for (start, output) in (0..).step_by(CHUNK_LEN).zip(output.chunks_mut(CHUNK_LEN)) {
            let boards = &mut board_buffer[..output.len()];
            (self.decode_boards)(start, boards).map_err(|index| InvalidRow::Board { index })?;
            let mut goals: &mut [Board] = &mut [];
            if let Some(decode_goals) = &self.decode_goals {
                goals = &mut goal_buffer[..output.len()];
                decode_goals(start, goals).map_err(|index| InvalidRow::Goal { index })?;
            }
            process(boards, goals, output);
        }
        Ok(())
    }
}
