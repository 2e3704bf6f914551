//! The formats of `eight export`, which docs/export.md specifies. Users store these bytes, so tests
//! pin them.

use super::buffer::OutputBuffer;
use super::style::Style;
use crate::engine::AnySolution;
use eight_tablebase::{Board, Solution};

pub struct Row {
    pub rank: u32,
    pub board: Board,
    /// `None` if the board is unsolvable.
    pub solution: Option<Solution>,
    /// The number of shortest solutions.
    pub solution_count: usize,
}

/// An export format. It receives the row of every board, in rank order.
pub trait RowWriter {
    fn write_header(&mut self, _output: &mut OutputBuffer) {}
    fn write_row(&mut self, row: &Row, output: &mut OutputBuffer);
    fn write_footer(&mut self, _output: &mut OutputBuffer) {}
}

pub struct CsvWriter {
    pub style: Style,
}

/// No field needs quoting, because `--blank` rejects quotes and separators.
impl RowWriter for CsvWriter {
    fn write_header(&mut self, output: &mut OutputBuffer) {
        output.push(b"rank,board,distance,moves,solutions\n");
    }

    fn write_row(&mut self, row: &Row, output: &mut OutputBuffer) {
        output.push_integer(row.rank);
        output.push(b",");
        output.push(&self.style.format_board(row.board, &mut [0; _]));
        output.push(b",");
        if let Some(solution) = row.solution {
            output.push_integer(solution.len());
            output.push(b",");
            push_moves(row.board, solution, self.style, output);
            output.push(b",");
        } else {
            output.push(b"-1,,");
        }
        output.push_integer(row.solution_count);
        output.push(b"\n");
    }
}

pub struct JsonLinesWriter {
    pub style: Style,
}

/// The keys are constant and no value needs escaping, so this bypasses serde_json, which would double
/// the cost of the export.
impl RowWriter for JsonLinesWriter {
    fn write_row(&mut self, row: &Row, output: &mut OutputBuffer) {
        output.push(br#"{"rank":"#);
        output.push_integer(row.rank);
        output.push(br#","board":""#);
        output.push(&self.style.format_board(row.board, &mut [0; _]));
        output.push(br#"","distance":"#);
        if let Some(solution) = row.solution {
            output.push_integer(solution.len());
            output.push(br#","moves":""#);
            push_moves(row.board, solution, self.style, output);
            output.push(br#"","solutions":"#);
        } else {
            output.push(br#"null,"moves":null,"solutions":"#);
        }
        output.push_integer(row.solution_count);
        output.push(b"}\n");
    }
}

pub struct SqlWriter {
    pub style: Style,
}

/// SQLite parses a multi-row `INSERT` faster than one statement for each row. This count divides
/// `Board::COUNT`, so the last statement is full.
const ROWS_PER_INSERT: u32 = 480;
const _: () = assert!(Board::COUNT.is_multiple_of(ROWS_PER_INSERT));

const SQL_HEADER: &str = "\
BEGIN;
CREATE TABLE boards (
  rank INTEGER NOT NULL,
  board TEXT NOT NULL PRIMARY KEY,
  distance INTEGER,
  moves TEXT,
  solutions INTEGER NOT NULL
);
";

/// No string literal needs escaping, because `--blank` rejects quotes and backslashes.
impl RowWriter for SqlWriter {
    fn write_header(&mut self, output: &mut OutputBuffer) {
        output.push(SQL_HEADER.as_bytes());
    }

    fn write_row(&mut self, row: &Row, output: &mut OutputBuffer) {
        let index_in_statement = row.rank % ROWS_PER_INSERT;
        if index_in_statement == 0 {
            output.push(b"INSERT INTO boards (rank, board, distance, moves, solutions) VALUES\n");
        }
        output.push(b"(");
        output.push_integer(row.rank);
        output.push(b",'");
        output.push(&self.style.format_board(row.board, &mut [0; _]));
        output.push(b"',");
        if let Some(solution) = row.solution {
            output.push_integer(solution.len());
            output.push(b",'");
            push_moves(row.board, solution, self.style, output);
            output.push(b"',");
        } else {
            output.push(b"NULL,NULL,");
        }
        output.push_integer(row.solution_count);
        output.push(if index_in_statement == ROWS_PER_INSERT - 1 { b");\n" } else { b"),\n" });
    }

    fn write_footer(&mut self, output: &mut OutputBuffer) {
        output.push(b"COMMIT;\n");
    }
}

#[inline(always)]
fn push_moves(start: Board, solution: Solution, style: Style, output: &mut OutputBuffer) {
    output.push(&style.format_solution(start, AnySolution::Single(solution), &mut [0; _]));
}

/// Writes the parent-direction array: the first move of each board, in two bits.
pub struct DirectionTableWriter {
    goal: Board,
    /// The entries of the byte that is not yet complete.
    pending_byte: u8,
}

impl DirectionTableWriter {
    const VERSION: u8 = 1;
    const ENTRIES_PER_BYTE: u32 = 4;

    pub fn new(goal: Board) -> DirectionTableWriter {
        DirectionTableWriter { goal, pending_byte: 0 }
    }
}

impl RowWriter for DirectionTableWriter {
    fn write_header(&mut self, output: &mut OutputBuffer) {
        output.push(b"8DIR");
        output.push(&[Self::VERSION]);
        output.push(&self.goal.tiles());
        output.push(&[0, 0]);
    }

    fn write_row(&mut self, row: &Row, output: &mut OutputBuffer) {
        let index_in_byte = row.rank % Self::ENTRIES_PER_BYTE;
        if let Some(first_move) = row.solution.and_then(|solution| solution.moves().next()) {
            self.pending_byte |= (first_move as u8) << (2 * index_in_byte);
        }
        if index_in_byte == Self::ENTRIES_PER_BYTE - 1 {
            output.push(&[self.pending_byte]);
            self.pending_byte = 0;
        }
    }
}

#[cfg(feature = "bincode")]
pub struct BincodeWriter {
    pub options: crate::engine::EngineOptions,
}

#[cfg(feature = "bincode")]
impl BincodeWriter {
    const VERSION: u8 = 1;

    fn encode(value: impl bincode::Encode, output: &mut OutputBuffer) {
        // Neither the buffer nor the encoding of these values can fail.
        _ = bincode::encode_into_std_write(value, output, bincode::config::standard());
    }
}

#[cfg(feature = "bincode")]
impl RowWriter for BincodeWriter {
    fn write_header(&mut self, output: &mut OutputBuffer) {
        let crate::engine::EngineOptions { goal, order, from_goal, .. } = self.options;
        let row_count = u64::from(Board::COUNT);
        Self::encode((*b"8TBL", Self::VERSION, goal, order.moves(), from_goal, row_count), output);
    }

    fn write_row(&mut self, row: &Row, output: &mut OutputBuffer) {
        Self::encode((row.solution, row.solution_count as u8), output);
    }
}
