//! A terminal game: `cargo run --example game`, or `cargo run --example game -- 20` to set the
//! distance.

use eight_tablebase::{Board, small};
use std::{env, error::Error, io, process::ExitCode};

const DEFAULT_DISTANCE: usize = 8;

fn print_board(board: Board) {
    for row in board.tiles().chunks(3) {
        let row = row.iter().map(|&tile| if tile == 0 { "_".into() } else { tile.to_string() });
        println!("  {}", row.collect::<Vec<_>>().join(" "));
    }
}

/// Returns the tile that a shortest solution slides first, or `None` if `board` is solved.
fn find_hint_tile(board: Board) -> Option<u8> {
    let next = small::solve(board)?.boards(board).nth(1)?;
    Some(board[next.blank()])
}

/// Slides the tile that `input` names, and returns the new board and the number of moves.
fn slide_tile(board: Board, input: &str) -> Option<(Board, usize)> {
    let tile: u8 = input.parse().ok()?;
    let moves = board.moves_at((0..9).find(|&cell| board[cell] == tile)?)?;
    Some((board.apply_all(moves)?, moves.len()))
}

fn play() -> Result<(), Box<dyn Error>> {
    let distance = env::args().nth(1).map_or(Ok(DEFAULT_DISTANCE), |text| text.parse());
    let distance = distance.map_err(|_| "DISTANCE must be a non-negative integer, such as 20")?;
    let mut board = small::scramble(distance..=distance, || fastrand::u64(..))?;
    let mut lines = io::stdin().lines();
    let mut move_count = 0;

    println!("Put the tiles in order. Type a tile to slide it, h for a hint or q to quit.");
    print_board(board);
    while let Some(hint_tile) = find_hint_tile(board) {
        match lines.next().transpose()?.as_deref().map(str::trim) {
            None | Some("q") => return Ok(()),
            Some("h") => println!("Slide {hint_tile}"),
            Some(input) => match slide_tile(board, input) {
                Some((next, count)) => {
                    board = next;
                    move_count += count;
                    print_board(board);
                }
                None => println!("Type a tile in the blank's row or column."),
            },
        }
    }
    println!("Solved. Your moves: {move_count}. Optimal: {distance}.");
    Ok(())
}

fn main() -> ExitCode {
    if let Err(error) = play() {
        eprintln!("game: {error}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}
