//! The standard heuristics for A*.

use crate::puzzle::board::Board;
use core::{fmt, str::FromStr};

/// A lower bound on a board's distance to a goal.
///
/// Each variant is admissible and consistent, and dominates those before it. None links a solver's
/// table. It parses from, and displays as, its [`name`](Heuristic::name).
///
/// ```
/// use eight_tablebase::{Board, Heuristic};
///
/// let board = Board::new([3, 2, 1, 4, 5, 6, 8, 7, 0])?;
/// let estimates = Heuristic::ALL.map(|heuristic| heuristic.estimate(board, Board::STANDARD));
/// assert_eq!(estimates, [0, 4, 6, 12]);
/// # Ok::<(), eight_tablebase::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heuristic {
    /// Always 0, which reduces A* to breadth-first search.
    Zero,
    /// The number of tiles that are not in their goal cells. The blank is not a tile.
    Misplaced,
    /// The sum over the tiles of the rows and columns between each tile and its goal cell.
    Manhattan,
    /// The Manhattan distance, plus 2 for each tile that must leave its goal row or column so that
    /// the other tiles of that line can reach their goal cells.
    LinearConflict,
}

impl Heuristic {
    /// Every heuristic, from the weakest to the strongest.
    pub const ALL: [Heuristic; 4] =
        [Heuristic::Zero, Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::LinearConflict];

    /// `zero`, `misplaced`, `manhattan` or `linear-conflict`.
    pub const fn name(self) -> &'static str {
        match self {
            Heuristic::Zero => "zero",
            Heuristic::Misplaced => "misplaced",
            Heuristic::Manhattan => "manhattan",
            Heuristic::LinearConflict => "linear-conflict",
        }
    }

    /// The heuristic's value for `board`. It is also defined if `board` cannot reach `goal`.
    #[inline]
    pub fn estimate(self, board: Board, goal: Board) -> usize {
        match self {
            Heuristic::Zero => 0,
            Heuristic::Misplaced => count_misplaced_tiles(board, goal),
            Heuristic::Manhattan => sum_tile_distances(board, GoalCells::new(goal)),
            Heuristic::LinearConflict => {
                let goal_cells = GoalCells::new(goal);
                sum_tile_distances(board, goal_cells) + 2 * count_line_exits(board, goal_cells)
            }
        }
    }
}

/// The goal cell of each tile, in one nibble per tile.
#[derive(Clone, Copy)]
struct GoalCells(u64);

impl GoalCells {
    /// The blank's entry. It is in no line and at distance 0 from every cell, so it adds nothing.
    const NO_CELL: u64 = 15;

    #[inline]
    fn new(goal: Board) -> GoalCells {
        let mut nibbles = GoalCells::NO_CELL;
        for (cell, tile) in (0..).zip(goal.tiles()) {
            nibbles |= cell << (4 * tile);
        }
        GoalCells(nibbles)
    }

    #[inline]
    fn get(self, tile: u8) -> usize {
        (self.0 >> (4 * tile) & 0xf) as usize
    }
}

/// The Manhattan distance between two cells. The second index is a nibble of [`GoalCells`].
static CELL_DISTANCES: [[u8; 16]; 9] = {
    let mut distances = [[0; 16]; 9];
    let mut index: usize = 0;
    while index < 9 * 9 {
        let from = index / 9;
        let to = index % 9;
        distances[from][to] = ((from / 3).abs_diff(to / 3) + (from % 3).abs_diff(to % 3)) as u8;
        index += 1;
    }
    distances
};

/// The cells of each row and each column, in ascending order.
const LINES: [[usize; 3]; 6] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8]];

#[inline]
fn count_misplaced_tiles(board: Board, goal: Board) -> usize {
    const LOW_BIT_OF_EACH_CELL: u64 = 0x1_1111_1111;
    let difference = board.cells() ^ goal.cells();
    // The low bit of a nibble becomes 1 if any of its four bits is.
    let differing_cells = difference | difference >> 1 | difference >> 2 | difference >> 3;
    let tile_cells = LOW_BIT_OF_EACH_CELL & !(1 << (4 * board.blank()));
    (differing_cells & tile_cells).count_ones() as usize
}

#[inline]
fn sum_tile_distances(board: Board, goal_cells: GoalCells) -> usize {
    let cells = CELL_DISTANCES.iter().zip(board.tiles());
    cells.map(|(distances, tile)| usize::from(distances[goal_cells.get(tile)])).sum()
}

/// The minimum number of tiles that must leave their goal line, summed over all six lines.
fn count_line_exits(board: Board, goal_cells: GoalCells) -> usize {
    let targets = board.tiles().map(|tile| goal_cells.get(tile));
    let mut exit_count = 0;
    for line in LINES {
        let [first, second, third] = line.map(|cell| targets[cell]);
        let conflict_count = [(first, second), (first, third), (second, third)]
            .iter()
            .filter(|(earlier, later)| {
                earlier > later && line.contains(earlier) && line.contains(later)
            })
            .count();
        // Two conflicts share a tile, so one exit resolves both. Three conflicts need two exits.
        exit_count += conflict_count.div_ceil(2);
    }
    exit_count
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Heuristic {
    type Err = HeuristicError;

    fn from_str(name: &str) -> Result<Heuristic, HeuristicError> {
        Heuristic::ALL.into_iter().find(|heuristic| heuristic.name() == name).ok_or(HeuristicError)
    }
}

/// The string is not the name of a [`Heuristic`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeuristicError;

impl fmt::Display for HeuristicError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the built-in heuristics are zero, misplaced, manhattan and linear-conflict")
    }
}

impl core::error::Error for HeuristicError {}
