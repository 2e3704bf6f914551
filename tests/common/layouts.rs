//! Randomly generated layouts of boards.

use eight_tablebase::Board;
use fastrand::Rng;

/// A board as three rows of cells, which a test may damage before writing it.
pub type Rows = Vec<Vec<String>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Line,
    Run,
    Slashes,
    List,
    NestedList,
    Grid,
    RunGrid,
    DrawnGrid,
    Numpy,
    SizedGrid,
    DoubleSpacedGrid,
    Wrapped,
    Column,
    IndentedJson,
    Dashes,
    Floats,
    GapGrid,
}

pub const SHAPES: [Shape; 17] = {
    use Shape::*;
    [
        Line,
        Run,
        Slashes,
        List,
        NestedList,
        Grid,
        RunGrid,
        DrawnGrid,
        Numpy,
        SizedGrid,
        DoubleSpacedGrid,
        Wrapped,
        Column,
        IndentedJson,
        Dashes,
        Floats,
        GapGrid,
    ]
};

#[derive(Clone, Debug)]
pub struct Layout {
    pub shape: Shape,
    pub blank: &'static str,
    separator: &'static str,
    is_zero_padded: bool,
    quote: &'static str,
    comment: &'static str,
    label: &'static str,
    line_end: &'static str,
    /// Whether an empty line follows each board.
    pub is_spaced: bool,
}

pub fn choose<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

pub fn generate_board(rng: &mut Rng) -> Board {
    Board::from_rank(rng.u32(..Board::COUNT)).unwrap()
}

impl Layout {
    pub fn generate(rng: &mut Rng, shape: Shape) -> Layout {
        let separator =
            choose(rng, &[" ", "  ", "\t", ",", ", ", ";", "，", "\u{a0}", " | ", "\u{3000}"]);
        let has_columns =
            matches!(shape, Shape::Line | Shape::Grid) && matches!(separator, "\t" | "," | ";");
        let has_separators = !matches!(
            shape,
            Shape::Run | Shape::RunGrid | Shape::Dashes | Shape::Floats | Shape::GapGrid
        );
        let blank = match shape {
            Shape::GapGrid => " ",
            Shape::Floats => "0",
            _ if has_columns && rng.bool() => "",
            _ if has_separators && rng.u8(..4) == 0 => choose(rng, &["-1", "None", "null", "NaN"]),
            _ => choose(rng, &["x", "X", "0", "9", "_", ".", "*", "E", "b", "-", "×"]),
        };
        Layout {
            shape,
            blank,
            separator,
            is_zero_padded: has_separators && rng.u8(..5) == 0,
            quote: if has_separators { choose(rng, &["", "", "", "\"", "'"]) } else { "" },
            comment: if shape == Shape::GapGrid {
                ""
            } else {
                choose(rng, &["", "", "", "#1 1", " # é, x"])
            },
            label: choose(rng, &["", "", "", "Case #12:\n", "Depth 4\n", "start state\n"]),
            line_end: choose(rng, &["\n", "\n", "\r\n", "\r"]),
            is_spaced: rng.bool(),
        }
    }

    pub fn to_rows(&self, board: Board) -> Rows {
        let cell = |&tile: &u8| {
            let text = if tile == 0 { self.blank.to_string() } else { tile.to_string() };
            if self.is_zero_padded && text.parse::<u8>().is_ok() {
                format!("0{text}")
            } else {
                text
            }
        };
        board.tiles().chunks(3).map(|row| row.iter().map(cell).collect()).collect()
    }

    pub fn format_rows(&self, rows: &Rows) -> String {
        let quote_row = |row: &Vec<String>| {
            row.iter().map(|cell| format!("{0}{cell}{0}", self.quote)).collect()
        };
        let rows: Rows = rows.iter().map(quote_row).collect();
        let (cells, separator) = (rows.concat(), self.separator);
        let join_rows = |within: &str, between: &str| {
            rows.iter().map(|row| row.join(within)).collect::<Vec<_>>().join(between)
        };
        let rule = "+---+---+---+";
        let text = match self.shape {
            Shape::Line => cells.join(separator),
            Shape::Run => cells.concat(),
            Shape::Slashes => join_rows(separator, "/"),
            Shape::List => format!("({}),", cells.join(", ")),
            Shape::NestedList => format!("[[{}]]", join_rows(", ", "], [")),
            Shape::Grid => join_rows(separator, "\n"),
            Shape::RunGrid => join_rows("", "\n"),
            Shape::DrawnGrid => {
                format!("{rule}\n| {} |\n{rule}", join_rows(" | ", &format!(" |\n{rule}\n| ")))
            }
            Shape::Numpy => format!("[[{}]]", join_rows(" ", "]\n [")),
            Shape::SizedGrid => format!("3\n {}", join_rows("  ", "\n ")),
            Shape::DoubleSpacedGrid => join_rows(separator, "\n\n") + "\n",
            Shape::Wrapped => {
                format!("{}\n{}", cells[..5].join(separator), cells[5..].join(separator))
            }
            Shape::Column => cells.join("\n"),
            Shape::Dashes => join_rows("-", "\n"),
            Shape::Floats => format!("[[{}.]]", join_rows(". ", ".]\n [")),
            Shape::GapGrid => join_rows(" ", "\n"),
            Shape::IndentedJson => {
                format!("[\n  [\n    {}\n  ]\n],", join_rows(",\n    ", "\n  ],\n  [\n    "))
            }
        };
        let terminate = |line: &str| {
            format!("{line}{}{}", if line.is_empty() { "" } else { self.comment }, self.line_end)
        };
        let lines = text.split('\n').chain(self.is_spaced.then_some("")).map(terminate);
        self.label.replace('\n', self.line_end) + &lines.collect::<String>()
    }

    pub fn format_boards(&self, boards: &[Board]) -> String {
        boards.iter().map(|&board| self.format_rows(&self.to_rows(board))).collect()
    }
}

/// Deletes, inserts or replaces one cell, or one row.
pub fn damage_rows(rng: &mut Rng, rows: &mut Rows) {
    let (row, column) = (rng.usize(..3), rng.usize(..3));
    let cell =
        choose(rng, &["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "x", "y", "?", "12", "é"]);
    match rng.u8(..6) {
        0 => drop(rows[row].remove(column)),
        1 => rows[row].insert(rng.usize(..4), cell.into()),
        2 => rows[row][column] = cell.into(),
        3 => drop(rows.remove(row)),
        4 => rows.insert(rng.usize(..4), rows[row].clone()),
        _ => rows[row] = rows[(row + 1) % 3].clone(),
    }
}
