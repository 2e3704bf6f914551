//! `eight solve` and its options.

use crate::reference::{Search, every_board};
use crate::*;

const STANDARD_GOAL: reference::Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];

#[test]
fn solutions_match_the_reference_for_every_board_in_both_directions() {
    let boards = every_board();
    let input = join_lines(boards.iter().copied().map(format_tiles));
    let format_solution = |solution: Option<String>| solution.unwrap_or("unsolvable".into());
    let search = Search::new(STANDARD_GOAL, "rdul");

    let solutions = search.answers("udlr");
    let expected = boards.iter().map(|board| format_solution(solutions.get(board).cloned()));
    // `assert_eq!` would print megabytes on failure.
    assert!(run_expecting_success(&[], &input) == join_lines(expected));

    let expected = boards.iter().map(|&board| format_solution(search.path_undone(board)));
    let args = ["--order", "rdul", "--from-goal"];
    assert!(run_expecting_success(&args, &input) == join_lines(expected));
}

#[test]
fn a_goal_is_a_name_a_board_or_a_file() {
    for goal in
        ["snail", "Spiral", "1238x4765", "[[1,2,3],[8,0,4],[7,6,5]]", "3\n1 2 3\n8 0 4\n7 6 5"]
    {
        assert_eq!(run_expecting_success(&["--goal", goal, "283104765"], ""), "uldr\n");
    }
    assert_eq!(run_expecting_success(&["--goal", "zero_first", "1x2345678"], ""), "l\n");
    let path = write_temp_file("goal.txt", "The snail\n3\n1 2 3\n8 0 4\n7 6 5\n");
    assert_eq!(run_expecting_success(&["--goal-file", &path, "283104765"], ""), "uldr\n");
}

#[test]
fn an_invalid_goal_or_order_is_rejected() {
    run_expecting_error(&["--goal-file", "-"], SOLVED_BOARD, "both read standard input");
    run_expecting_error(&["--goal", INVALID_BOARD, SAMPLE_BOARD], "", "tile 1 is repeated");
    let two_boards = format!("{SAMPLE_BOARD} {SHORT_BOARD}");
    run_expecting_error(&["--goal", &two_boards, SAMPLE_BOARD], "", "found 2 boards");
    run_expecting_error(&["--order", "uudd", SAMPLE_BOARD], "", "each of u, d, l and r");
}

#[test]
fn each_notation_is_printed_across_batches() {
    let input = join_lines(["12534x678", "x12345678"].repeat(300));
    for (notation, moves) in
        [("blank", "ull"), ("words", "Up Left Left"), ("tile", "DR2"), ("numbers", "5 2 1")]
    {
        let args = ["--goal", "blank-first", "--notation", notation];
        assert_eq!(run_expecting_success(&args, &input), join_lines([moves, ""].repeat(300)));
    }
}

#[test]
fn an_invalid_board_invalidates_only_its_own_pair() {
    let pairs = [
        [SHORT_BOARD, SOLVED_BOARD],
        ["bad", SOLVED_BOARD],
        [SOLVED_BOARD, "bad"],
        ["bad", "bad"],
        [SOLVED_BOARD, SHORT_BOARD],
    ];
    let input = join_lines(pairs.as_flattened()) + SAMPLE_BOARD;
    assert_eq!(
        run_expecting_error(&["--pairs"], input, "stdin:11: expected a start and a goal"),
        join_lines([SHORT_MOVES, "invalid", "invalid", "invalid", "ulul", "invalid"])
    );
    let input = join_lines([SHORT_BOARD, SOLVED_BOARD, "bad"]);
    let stdout = run_expecting_error(&["--pairs"], input, "stdin:3");
    assert_eq!(stdout, join_lines([SHORT_MOVES, "invalid"]));
    run_expecting_error(&["--pairs"], join_lines([SHORT_BOARD; 1001]), "stdin:1001:");
}

#[test]
fn an_invalid_line_of_pairs_is_one_case() {
    let [first, second] = ["123456078,123456708", "123456780 -> 123456078"];
    for invalid in [
        "13425786,123456780",
        "123456780,",
        "oops,123456780",
        "1,2,3,4,5,6,7,8,0,1,2,3,4,5,6,7,8",
        "113456780,223456780",
    ] {
        let input = join_lines([invalid, first, second]);
        assert_eq!(run_expecting_error(&["--pairs"], input, "stdin:1"), "invalid\nr\nll\n");
        let input = join_lines([first, invalid, invalid, second]);
        let stdout = run_expecting_error(&["--pairs"], input, "stdin:3");
        assert_eq!(stdout, "r\ninvalid\ninvalid\nll\n");
    }
}

#[test]
fn inconsistent_pairs_are_reported() {
    let input = format!(",{SAMPLE_BOARD}\n,{SHORT_BOARD}\n{SAMPLE_BOARD},{SHORT_BOARD}\n");
    run_expecting_error(&["--pairs"], input, "on two lines");
    let input = join_lines(["4", SHORT_BOARD, SOLVED_BOARD, SHORT_BOARD, SOLVED_BOARD]);
    run_expecting_error(&["--pairs"], input, "the count is 4, but the number of cases is 2");
}

#[test]
fn pairs_use_the_tie_break_options() {
    let args = ["--from-goal", "--order", "rdul", HARDEST_BOARD];
    let pair_args = [&args[..], &["--pairs", SOLVED_BOARD]].concat();
    assert_eq!(run_expecting_success(&pair_args, ""), run_expecting_success(&args, ""));
}

#[test]
fn all_prints_every_solution_in_order() {
    let search = Search::new(STANDARD_GOAL, "udlr");
    let hardest_solutions = join_lines(search.all_answers([8, 6, 7, 2, 5, 4, 3, 0, 1], "ldru"));
    let expected = format!("{hardest_solutions}\nunsolvable\n\ninvalid\n\n\n\n{SHORT_MOVES}\n");
    let boards = [HARDEST_BOARD, UNSOLVABLE_BOARD, INVALID_BOARD, SOLVED_BOARD, SHORT_BOARD];
    let args = [&["--all", "--order", "ldru"], &boards[..]].concat();
    assert_eq!(run_expecting_error(&args, "", "repeated"), expected);

    let all = run_expecting_success(&["--all", "--from-goal", HARDEST_BOARD], "");
    assert!(all.starts_with(&run_expecting_success(&["--from-goal", HARDEST_BOARD], "")));
}

#[test]
fn each_judge_has_its_format() {
    let input = "2\n12X453786\n12345678X\n564178X23\n7568X4123\n";
    let stdout = run_expecting_success(&["--judge", "hdu3567"], input);
    assert_eq!(stdout, "Case 1: 2\ndd\nCase 2: 8\nurrulldr\n");

    let args = ["--judge", "uva652"];
    let input = format!("2\n\n{SAMPLE_BOARD}\n\n{UNSOLVABLE_BOARD}\n");
    assert_eq!(run_expecting_success(&args, input), join_lines([SAMPLE_MOVES, "", "unsolvable"]));
    assert_eq!(run_expecting_success(&args, "0\n"), "");
    run_expecting_error(&args, "3\n2 3 4\n1 5 x\n7 6 8\nx 1 3\n4 2 5\n7 8 6\n", "the count is 3");
    run_expecting_error(&args, join_lines(["3", SAMPLE_BOARD]), "the count is 3");
}

#[test]
fn judge_rejects_notation_and_order() {
    for command in ["solve", "check --answer rdrd"] {
        for (option, value) in [("--notation", "words"), ("--order", "rdul")] {
            let command = format!("{command} --judge hdu1043 {option} {value}");
            assert_eq!(run_expecting_error(&split_words(&command), SHORT_BOARD, option), "");
        }
    }
}
