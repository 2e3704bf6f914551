//! Other crates' solvers.

use crate::reference::{Tiles, slide};
use crate::{GOAL, Letters, write_letters};
use slidy::algorithm::{algorithm::Algorithm, direction::Direction};
use slidy::puzzle::small::Puzzle3x3;
use std::iter;

pub fn slidy(
    solve: impl FnOnce(&Puzzle3x3) -> Option<Algorithm>,
    tiles: Tiles,
    letters: &mut Letters,
) -> Option<()> {
    let solution = solve(&Puzzle3x3::try_from(tiles).ok()?)?;
    // slidy names the direction in which the tile moves.
    let of_blank = |direction| match direction {
        Direction::Up => 'd',
        Direction::Down => 'u',
        Direction::Left => 'r',
        Direction::Right => 'l',
    };
    let runs = solution.moves().iter();
    write_letters(
        runs.flat_map(|run| iter::repeat_n(of_blank(run.direction()), run.amount() as usize)),
        letters,
    )
}

/// The `pathfinding` crate's A* with the Manhattan distance.
pub fn astar(tiles: Tiles, letters: &mut Letters) -> Option<()> {
    let neighbours =
        |&tiles: &Tiles| "udlr".chars().filter_map(move |letter| Some((slide(tiles, letter)?, 1)));
    let manhattan = |tiles: &Tiles| -> usize {
        let homes = tiles
            .iter()
            .enumerate()
            .filter_map(|(cell, &tile)| Some((cell, usize::from(tile.checked_sub(1)?))));
        homes
            .map(|(cell, home)| (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3))
            .sum()
    };
    let (path, _) =
        pathfinding::prelude::astar(&tiles, neighbours, manhattan, |&tiles| tiles == GOAL)?;
    let letter = |&[before, after]: &[Tiles; 2]| {
        "udlr".chars().find(|&letter| slide(before, letter) == Some(after))
    };
    write_letters(path.array_windows().filter_map(letter), letters)
}
