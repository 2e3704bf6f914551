//! `eight show`.

use crate::*;

#[test]
fn marks_the_moved_tile_and_explains_an_unsolvable_board() {
    let expected = "   start      1. Right
┌─────────┐  ┌─────────┐
│ 1  2  3 │  │ 1  2  3 │
│ 4  5  6 │  │ 4  5  6 │
│ 7     8 │  │ 7 [8]   │
└─────────┘  └─────────┘

unsolvable
┌─────────┐
│ 1  2  3 │
│ 4  5  6 │
│ 8  7    │
└─────────┘
Inversions (pairs of tiles out of order): 1 in this board, 0 in the goal.
No move changes the parity of that count.
This board can reach --goal snail.
";
    let args = ["show", "--notation", "words", "1234567x8", UNSOLVABLE_BOARD];
    assert_eq!(run_expecting_success(&args, ""), expected);
}

#[test]
fn frames_wrap_at_80_columns() {
    let diagram = run_expecting_success(&["show", SAMPLE_BOARD], "");
    assert_eq!(diagram.lines().count(), 24);
    assert_eq!(diagram.lines().map(|line| line.chars().count()).max(), Some(76));
}

#[test]
fn svg_has_one_line_per_board_and_one_group_per_frame() {
    let stdout = run_expecting_success(&["show", "--svg", SHORT_BOARD, UNSOLVABLE_BOARD], "");
    let frame_counts: Vec<_> = stdout.lines().map(|svg| svg.matches("<g ").count()).collect();
    assert_eq!(frame_counts, [5, 1]);
}

#[test]
fn no_solution_does_not_reveal_solvability() {
    let expected = "┌─────────┐\n│ 1  2  3 │\n│ 4  5  6 │\n│ 8  7    │\n└─────────┘\n";
    assert_eq!(run_expecting_success(&["show", "--no-solution", UNSOLVABLE_BOARD], ""), expected);
    let args = ["show", "--no-solution", "--svg", SHORT_BOARD, UNSOLVABLE_BOARD];
    let svg = run_expecting_success(&args, "");
    assert!(svg.matches("<g ").count() == 2 && !svg.contains("solv"), "{svg}");
}

#[test]
fn a_custom_blank_is_drawn_and_escaped() {
    let grid = run_expecting_success(&["show", "--blank", "0", SOLVED_BOARD], "");
    assert!(grid.contains("│ 7  8  0 │"), "{grid}");
    let svg = run_expecting_success(&["show", "--svg", "--blank", "&", SOLVED_BOARD], "");
    assert!(svg.contains("12345678&amp;"), "{svg}");
}
