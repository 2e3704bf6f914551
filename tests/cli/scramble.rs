//! `eight scramble`.

use crate::*;
use std::collections::{BTreeSet, HashSet};

/// Runs `scramble` with space-separated `options`.
#[track_caller]
fn run_scramble(options: &str) -> String {
    run_expecting_success(&split_words(&format!("scramble {options}")), "")
}

#[track_caller]
fn assert_scramble_fails(options: &str, expected_message: &str) {
    let command = format!("scramble {options}");
    assert_eq!(run_expecting_error(&split_words(&command), "", expected_message), "");
}

#[test]
fn seeded_output_is_pinned() {
    assert_eq!(run_scramble("-n 2 --seed 7"), "3 5 x 4 8 1 7 6 2\nx 3 2 5 7 8 4 1 6\n");
    assert_eq!(run_scramble("--seed 7 --distance 10-12"), "1 6 2 x 4 5 7 8 3\n");
    assert_ne!(run_scramble("-n 9"), run_scramble("-n 9"));
}

#[test]
fn count_is_exact_around_the_batch_size() {
    for count in [0, 1, 255, 256, 257, 512] {
        for options in ["", "--json", "--pairs"] {
            assert_eq!(run_scramble(&format!("-n {count} {options}")).lines().count(), count);
        }
    }
}

#[test]
fn boards_are_at_the_requested_distances() {
    let sample_distances = |options: &str| -> BTreeSet<i32> {
        let boards = run_scramble(&format!("--goal snail -n 3000 --seed 1 {options}"));
        let distances = run_expecting_success(&["distance", "--goal", "snail"], boards);
        distances.lines().map(|line| line.parse().unwrap()).collect()
    };
    assert_eq!(sample_distances("--distance 0-2"), [0, 1, 2].into());
    assert_eq!(sample_distances("--distance 30"), [30].into());
    assert_eq!(sample_distances("--unsolvable"), [-1].into());
    assert!(sample_distances("").first() > Some(&0));
    assert_eq!(
        run_scramble("--json --distance 0"),
        run_expecting_success(&["--json", SOLVED_BOARD], "")
    );
}

#[test]
fn impossible_requests_are_rejected() {
    assert_scramble_fails("--goal snail --distance 31", "exceeds the maximum of 30");
    assert_scramble_fails("--pairs --distance 32", "exceeds the maximum of 31");
    assert_scramble_fails("--distance 9-3", "ascending range");
    assert_scramble_fails("--distinct -n 17 --distance 4", "is 16");
    assert_scramble_fails("--distinct --each -n 3", "distance 1; the number available is 2");
    assert_scramble_fails("--judge uva652 --pairs", "hdu3567");
}

#[test]
fn distinct_shuffles_every_eligible_board() {
    let all_boards = run_scramble("--seed 1 --distinct -n 181439");
    assert!(!all_boards.lines().is_sorted());
    assert!(all_boards.starts_with(&run_scramble("--seed 1 --distinct -n 50")));
    assert_eq!(all_boards.lines().collect::<HashSet<_>>().len(), 181_439);
}

#[test]
fn each_samples_every_distance_in_order() {
    for (options, distances) in [("--distinct", 1..=31), ("--distance 29-99", 29..=31)] {
        let boards = run_scramble(&format!("--seed 1 --each -n 2 {options}"));
        let expected = join_lines(distances.flat_map(|distance| [distance; 2]));
        assert_eq!(run_expecting_success(&["distance"], boards), expected);
    }
}

#[test]
fn at_most_prints_every_board_of_a_small_layer() {
    let boards = run_scramble("-n 5 --each --distinct --at-most --distance 1-3");
    let expected = join_lines([1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3]);
    assert_eq!(run_expecting_success(&["distance"], boards), expected);
}

#[test]
fn judge_input_round_trips_through_solve_and_check() {
    for options in ["hdu1043", "poj1077", "uva652", "hdu3567", "hdu3567 --pairs"] {
        let judge = split_words(options)[0];
        let input = run_scramble(&format!("-n 3 --judge {options}"));
        let answers = run_expecting_success(&["--judge", judge], &input);
        let result = run_eight(&["check", "--judge", judge, "--answer", &answers], &input);
        assert_eq!((result.status, &*result.stderr), (0, "3 checked, 3 optimal\n"), "{input}");
    }
    assert_eq!(run_scramble("--judge hdu3567 --distance 0"), "1\n12345678X\n12345678X\n");
}

#[test]
fn pairs_have_the_requested_distance_and_uniform_goals() {
    // No board is 31 moves from a goal with the blank in the centre.
    for (distance, blank_cell_count) in [(12, 9), (31, 8)] {
        let pairs = run_scramble(&format!("--pairs -n 900 --distance {distance} --seed 1"));
        let distances = run_expecting_success(&["distance", "--pairs"], &pairs);
        assert_eq!(distances, join_lines([distance; 900]));

        let goals: Vec<_> = pairs.lines().map(|pair| pair.split_once(' ').unwrap().1).collect();
        let blank_cells: HashSet<_> = goals.iter().map(|goal| goal.find('x')).collect();
        assert_eq!(blank_cells.len(), blank_cell_count);
        let odd_goal_count =
            run_expecting_success(&[], join_lines(goals)).matches("unsolvable").count();
        assert!((400..500).contains(&odd_goal_count), "{odd_goal_count}");
    }
}
