//! Board arguments, shared options, help and completions.

use crate::*;

#[test]
fn boards_come_from_arguments_a_file_or_stdin() {
    let expected = join_lines([SAMPLE_MOVES, "unsolvable", ""]);
    let input = join_lines([SAMPLE_BOARD, UNSOLVABLE_BOARD, SOLVED_BOARD]);
    let args = split_words("2 3 4 1 5 x 7 6 8 12345687x 123 456 78x");
    assert_eq!(run_expecting_success(&args, ""), expected);
    let path = write_temp_file("three.txt", &input);
    assert_eq!(run_expecting_success(&["solve", "--file", &path], ""), expected);
    assert_eq!(run_expecting_success(&["--file", "-"], &input), expected);
    assert_eq!(run_expecting_success(&[&format!("Title\n3\n{input}")], ""), expected);
    assert_eq!(run_expecting_success(&[], ""), "");
    let args = ["--file", "no-such-file"];
    assert_eq!(run_expecting_error(&args, "", "cannot read no-such-file"), "");
}

#[test]
fn arguments_may_have_punctuation_and_labels() {
    let args = split_words("[2, 3 4 / 1 5 # 7 6 8 ]");
    assert_eq!(run_expecting_success(&args, ""), join_lines([SAMPLE_MOVES]));
    assert_eq!(run_expecting_success(&["Start: 283104765", "Goal: snail"], ""), "uldr\n");
}

#[test]
fn a_file_name_as_a_board_suggests_the_file_option() {
    let path = write_temp_file("named.txt", SAMPLE_BOARD);
    let stdout = run_expecting_error(&[SHORT_BOARD, &path], "", "arguments:2");
    assert_eq!(stdout, join_lines([SHORT_MOVES, "invalid"]));
    run_expecting_error(&[&path], "", "use --file");
}

#[test]
fn an_argument_without_a_board_is_one_invalid_case() {
    for argument in ["", " ", "# 1", "Case 2"] {
        let stdout = run_expecting_error(&[SAMPLE_BOARD, argument, SHORT_BOARD], "", "arguments:2");
        assert_eq!(stdout, join_lines([SAMPLE_MOVES, "invalid", SHORT_MOVES]));
    }
    let stdout = run_expecting_error(&["oops", SHORT_BOARD], "", "found words");
    assert_eq!(stdout, join_lines(["invalid", SHORT_MOVES]));
}

#[test]
fn too_many_tile_arguments_are_one_invalid_case() {
    for (tiles, expected_message) in [
        ("1 2 3 4 5 6 7 9 8 10 11 12 13 14 0 15", "only 3x3"),
        ("3 1 2 4 5 6 7 8 0 3", "found 10 tiles"),
    ] {
        assert_eq!(run_expecting_error(&split_words(tiles), "", expected_message), "invalid\n");
    }
}

#[test]
fn a_misplaced_or_misspelled_command_is_diagnosed() {
    run_expecting_error(&["--pairs", "distance"], "", "`distance` is a command");
    for args in [["distnace", SHORT_BOARD], [SHORT_BOARD, "Distance"], [SHORT_BOARD, "distance"]] {
        assert_eq!(run_expecting_error(&args, "", "distance`"), "");
    }
}

#[test]
fn a_board_may_start_with_a_hyphen() {
    for args in [
        &["-1 1 3 4 2 5 7 8 6"][..],
        &["solve", "-1,1,3,4,2,5,7,8,6", "--notation", "blank"],
        &["--all", "- 1 3 4 2 5 7 8 6"],
        &["-1 1 3", "4 2 5", "7 8 6"],
        &["-1 1 3\n4 2 5\n7 8 6"],
        &["-1", "1", "3", "4", "2", "5", "7", "8", "6"],
        &["-1,", "1,", "3,", "4,", "2,", "5,", "7,", "8,", "6"],
        &["--", "-1 1 3 4 2 5 7 8 6"],
    ] {
        assert_eq!(run_expecting_success(args, ""), join_lines([SHORT_MOVES]), "{args:?}");
    }
    let args = ["distance", "--goal", "-1 1 3 4 2 5 7 8 6", SOLVED_BOARD];
    assert_eq!(run_expecting_success(&args, ""), "4\n");
    assert_eq!(run_expecting_error(&["-1 1 1 4 2 5 7 8 6"], "", "repeated"), "invalid\n");
}

#[test]
fn an_option_value_that_starts_with_a_hyphen_is_unchanged() {
    let args = ["check", UNSOLVABLE_BOARD, "--answer", "-1", "--extract", "-1$"];
    assert_eq!(run_eight(&args, "").status, 0);
}

#[test]
fn a_mistyped_option_is_not_a_board() {
    for option in ["--jsno", "-j", "-n5", "--goal2", "-?"] {
        for board in [SHORT_BOARD, "-1 1 3 4 2 5 7 8 6"] {
            assert_eq!(run_expecting_error(&[board, option], "", "unexpected argument"), "");
            assert_eq!(run_expecting_error(&[option, board], "", "unexpected argument"), "");
        }
    }
}

#[test]
fn every_command_prints_the_custom_blank() {
    for command in [
        "scramble -n 40 --seed 1",
        "scramble --seed 1 --json",
        "--notation states x13425786",
        "--notation states --json --pairs x13425786 23415x768",
        "hint --notation states 23415x768",
        "stats --json",
        "export",
    ] {
        let default_output = run_expecting_success(&split_words(command), "");
        for blank in ["0", "×", "#"] {
            let command = format!("{command} --blank {blank}");
            let stdout = run_expecting_success(&split_words(&command), "");
            assert!(stdout == default_output.replace('x', blank), "{command}");
        }
    }
}

#[test]
fn the_blank_must_be_printable_and_parse_as_a_blank() {
    for blank in ["1", ",", " ", "\"", "\\", "xx", "", "\x1b", "\x7f", "\u{9b}", "\u{202e}"] {
        run_expecting_error(&["scramble", "--blank", blank], "", "not a tile or a separator");
    }
}

#[test]
fn completions_include_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run_expecting_success(&["completions", shell], "");
        for name in ["scramble", "unsolvable", "optimal"] {
            assert!(script.contains(name), "{shell} lacks {name}");
        }
    }
}

#[test]
fn the_short_help_fits_a_screen_and_its_examples_succeed() {
    let help = run_expecting_success(&["-h"], "");
    assert!(help.lines().count() <= 24 && help.lines().all(|line| line.len() <= 80), "{help}");
    let examples: Vec<_> =
        help.lines().take(8).filter_map(|line| line.strip_prefix("  eight ")).collect();
    assert_eq!(examples.len(), 4);
    for example in examples {
        let (command, _comment) = example.split_once('#').unwrap();
        assert_eq!(run_eight(&split_words(command), "").status, 0, "{example}");
    }
}
