//! `eight distance`, `eight hint` and `eight stats`.

use crate::reference::{Search, every_board};
use crate::*;
use serde_json::Value;

const SNAIL: reference::Tiles = [1, 2, 3, 8, 0, 4, 7, 6, 5];

#[test]
fn distances_and_hints_match_the_reference_for_every_board() {
    let boards = every_board();
    let search = Search::new(SNAIL, "udlr");
    let input = join_lines(boards.iter().copied().map(format_tiles));

    let distances = boards.iter().map(|&board| match search.distance(board) {
        Some(distance) => distance.to_string(),
        None => "-1".into(),
    });
    // `assert_eq!` would print megabytes on failure.
    assert!(
        run_expecting_success(&["distance", "--goal", "snail"], &input) == join_lines(distances)
    );

    let hints = boards.iter().map(|&board| {
        if search.distance(board).is_none() {
            return "unsolvable".into();
        }
        let parents = search.parents(board, "rldu");
        parents.iter().map(|(letter, _)| letter.to_string()).collect::<Vec<_>>().join(" ")
    });
    let args = ["hint", "--goal", "snail", "--order", "rldu"];
    assert!(run_expecting_success(&args, &input) == join_lines(hints));
}

#[test]
fn hints_use_the_notation() {
    for (notation, hint) in [("words", "Up Left Right"), ("tile", "D R L"), ("numbers", "5 3 1")] {
        let stdout = run_expecting_success(&["hint", "--notation", notation, HARDEST_BOARD], "");
        assert_eq!(stdout, join_lines([hint]));
    }
    let stdout = run_expecting_success(&["hint", "--json", HARDEST_BOARD], "");
    assert!(stdout.ends_with("\"hints\":[\"u\",\"l\",\"r\"]}\n"), "{stdout}");
}

#[test]
fn hint_and_distance_accept_pairs() {
    for (command, expected) in [("hint", "u\n"), ("distance", "4\n")] {
        let args = [command, "--pairs", SOLVED_BOARD, SHORT_BOARD];
        assert_eq!(run_expecting_success(&args, ""), expected);
    }
}

#[test]
fn distance_prints_the_same_json_as_solve() {
    assert_eq!(
        run_expecting_success(&["distance", "--json", SHORT_BOARD], ""),
        run_expecting_success(&["--json", SHORT_BOARD], "")
    );
}

#[test]
fn an_invalid_board_prints_invalid() {
    for command in ["distance", "hint", "show"] {
        assert_eq!(run_expecting_error(&[command, INVALID_BOARD], "", "repeated"), "invalid\n");
    }
}

#[test]
fn stats_prints_the_histogram_and_the_hardest_boards() {
    let report = run_expecting_success(&["stats"], "");
    for expected in [
        "   24   24047  ███",
        "    0       1  ▏\n",
        "Mean: 21.972",
        "31 moves each\n  64785x321  8672543x1\n",
    ] {
        assert!(report.contains(expected), "expected {expected} in {report}");
    }
    let json = run_expecting_success(&["stats", "--json", "--goal", "snail"], "");
    let stats: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(stats["boards_by_distance"][30], stats["hardest"].as_array().unwrap().len());
}
