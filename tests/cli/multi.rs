//! `--metric multi`.

use crate::*;
use eight_tablebase::{Board, multi};

/// Runs a space-separated `command` with `--metric multi`.
#[track_caller]
fn run_multi(command: &str, stdin: &str) -> String {
    run_expecting_success(&split_words(&format!("{command} --metric multi")), stdin)
}

fn format_solution(board: Board, goal: Board) -> String {
    let solution = multi::Solver::new(goal).solve(board);
    solution.map_or("unsolvable".into(), |solution| solution.to_string())
}

#[test]
fn solutions_match_the_library_for_every_board() {
    let input = join_lines(Board::all());
    let expected = Board::all().map(|board| format_solution(board, Board::BLANK_FIRST));
    // `assert_eq!` would print megabytes on failure.
    assert!(run_multi("--goal blank-first", &input) == join_lines(expected));

    let distances = run_multi("distance", &input);
    assert_eq!(distances.lines().flat_map(str::parse::<u32>).sum::<u32>(), 3_003_557);
}

#[test]
fn pairs_match_the_library() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut sample_board = || Board::from_rank(rng.u32(..Board::COUNT)).unwrap();
    // Enough pairs to fill the cache of every goal class.
    let pairs: Vec<_> = (0..100_000).map(|_| (sample_board(), sample_board())).collect();
    let input = join_lines(pairs.iter().map(|(board, goal)| format!("{board} {goal}")));
    let expected = pairs.iter().map(|&(board, goal)| format_solution(board, goal));
    assert!(run_multi("--pairs", &input) == join_lines(expected));
}

#[test]
fn two_tiles_in_a_line_are_one_move() {
    assert_eq!(
        run_multi("--pairs x12453786 12345678x 12345687x 12345678x", ""),
        "rrdd\nunsolvable\n"
    );
    assert_eq!(run_multi("--notation tile x12453786", ""), "L2U2\n");
    assert!(run_multi("stats", "").ends_with("1 board, 24 moves each\n  1472x8365\n"));
    let diagram = run_multi("show --notation words x12453786", "");
    assert!(diagram.contains("1. Right 2") && diagram.contains("[1][2]"), "{diagram}");
}

#[test]
fn scrambles_round_trip_in_each_notation() {
    let scrambles = run_multi("scramble -n 300 --distance 22 --json", "");
    assert_eq!(run_multi("distance", &scrambles), "22\n".repeat(300));
    for notation in ["blank", "words", "tile", "numbers", "states"] {
        let solutions = run_multi(&format!("--json --notation {notation}"), &scrambles);
        let result = run_eight(&["check", "--metric", "mtm", "--notation", notation], solutions);
        assert_eq!((result.status, result.stdout), (0, "optimal: 22 moves\n".repeat(300)));
    }
}

#[test]
fn unsupported_commands_and_options_reject_the_metric() {
    for command in [
        "--all x13425786",
        "--order dlru x13425786",
        "show --from-goal x13425786",
        "--judge hdu1043 x13425786",
        "check --judge hdu1043 x13425786 --answer r",
        "scramble --judge uva652",
        "hint x13425786",
        "export",
        "audit",
    ] {
        let command = format!("{command} --metric multi");
        assert_eq!(run_expecting_error(&split_words(&command), "", "--metric"), "");
    }
    let stdout = run_expecting_success(&["--all", "--metric", "stm", SHORT_BOARD], "");
    assert_eq!(stdout, join_lines([SHORT_MOVES]));
}
