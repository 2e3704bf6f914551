//! The built-in heuristics, against their definitions.

use crate::reference::{Tiles, every_board};
use eight_tablebase::{Board, Heuristic, HeuristicError};

/// The row and column of `tile`.
fn locate_tile(tiles: Tiles, tile: u8) -> [usize; 2] {
    let cell = tiles.iter().position(|&other| other == tile).unwrap();
    [cell / 3, cell % 3]
}

pub fn measure_tile_distance(tiles: Tiles, goal: Tiles, tile: u8) -> usize {
    let [row, column] = locate_tile(tiles, tile);
    let [goal_row, goal_column] = locate_tile(goal, tile);
    row.abs_diff(goal_row) + column.abs_diff(goal_column)
}

/// Tries every subset of the tiles that are in their goal line, and keeps the largest sorted one.
fn count_line_exits(tiles: Tiles, goal: Tiles, line: [usize; 3]) -> usize {
    let find_target = |&cell: &usize| line.iter().position(|&other| goal[other] == tiles[cell]);
    let targets: Vec<_> =
        line.iter().filter(|&&cell| tiles[cell] != 0).filter_map(find_target).collect();
    let is_sorted = |subset: &u32| {
        let kept = (0..targets.len()).filter(|index| subset >> index & 1 == 1);
        kept.map(|index| targets[index]).is_sorted()
    };
    let kept_count = (0..1 << targets.len()).filter(is_sorted).map(u32::count_ones).max().unwrap();
    targets.len() - kept_count as usize
}

#[test]
fn every_estimate_matches_its_definition() {
    for goal in [Board::STANDARD, Board::SNAIL, Board::new([3, 0, 8, 2, 1, 6, 5, 7, 4]).unwrap()] {
        for tiles in every_board() {
            let distances = (1..9).map(|tile| measure_tile_distance(tiles, goal.tiles(), tile));
            let misplaced = distances.clone().filter(|&distance| distance > 0).count();
            let manhattan: usize = distances.sum();
            let lines = (0..3).flat_map(|n| [[3 * n, 3 * n + 1, 3 * n + 2], [n, n + 3, n + 6]]);
            let exits: usize = lines.map(|line| count_line_exits(tiles, goal.tiles(), line)).sum();

            let board = Board::new(tiles).unwrap();
            let estimates = Heuristic::ALL.map(|heuristic| heuristic.estimate(board, goal));
            assert_eq!(estimates, [0, misplaced, manhattan, manhattan + 2 * exits], "{board}");
        }
    }
}

#[test]
fn names_round_trip() {
    let names = Heuristic::ALL.map(|heuristic| heuristic.to_string());
    assert_eq!(names, ["zero", "misplaced", "manhattan", "linear-conflict"]);
    for name in &names {
        assert_eq!(name.parse().map(Heuristic::name), Ok(name.as_str()));
        assert!(HeuristicError.to_string().contains(name));
    }
    assert_eq!("euclidean".parse::<Heuristic>(), Err(HeuristicError));
}
