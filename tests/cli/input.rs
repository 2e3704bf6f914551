//! Single cases of the input grammar. The reader's own tests cover layouts at random.

use crate::*;

const SAMPLE_GRID: &str = "2 3 4\n1 5 0\n7 6 8\n";
const SHORT_GRID: &str = "0 1 3\n4 2 5\n7 8 6\n";

/// The output for a string such as `a!b`: the sample's moves, `invalid`, the short moves.
fn expand_answers(expected: &str) -> String {
    join_lines(expected.chars().map(|case| match case {
        'a' => SAMPLE_MOVES,
        'b' => SHORT_MOVES,
        _ => "invalid",
    }))
}

#[test]
fn valid_texts_are_answered() {
    for (input, expected) in [
        (format!("2\n\n{SAMPLE_BOARD}\n\n{SHORT_BOARD}"), "ab"),
        (format!("Set 1 (2027-01-02)\n*** Week 3 ***\n2,,\n{SAMPLE_GRID}{SHORT_GRID}"), "ab"),
        (format!("the starting board is {SAMPLE_BOARD}\n{SHORT_BOARD} takes 4 moves"), "ab"),
        (format!("Final exam\n{SAMPLE_BOARD}\nDepth 19\n{SHORT_BOARD}\nDepth 4"), "ab"),
        (
            format!(
                "Page 1\nmine 1:\n{SAMPLE_BOARD}\nAnswer:\nmine 2:\n{SHORT_BOARD}\nSample Output:\nPage 2"
            ),
            "ab",
        ),
        ("matrix(c(2, 3, 4, 1, 5, 0, 7, 6, 8), nrow = 3, byrow = TRUE)".into(), "a"),
        (
            format!(
                "Board, week 3\nPuzzle 1\n{SAMPLE_BOARD}\nTime:\nPuzzle 2\n{SHORT_BOARD}\nTime:"
            ),
            "ab",
        ),
        ("[2][3][4]\n[1][5][ ]\n[7][6][8]".into(), "a"),
        (format!("2\n3\n{SAMPLE_GRID}3\n{SHORT_GRID}"), "ab"),
        (format!("3\n3\n{SAMPLE_GRID}3\n{SHORT_GRID}3\n{SAMPLE_GRID}"), "aba"),
        (format!("2\n3 3\n{SAMPLE_GRID}3 3\n{SHORT_GRID}"), "ab"),
        (
            format!(
                "{SAMPLE_GRID}Puzzle 2\n{SHORT_GRID}--- Step 123 ---\n{SAMPLE_GRID}time = 0.1234567\nEND OF FILE"
            ),
            "aba",
        ),
        (
            format!(
                "one: {SAMPLE_BOARD} two: {SHORT_BOARD}\n#23415x768\n#TODO more boards\n{SAMPLE_BOARD} #OK"
            ),
            "aba",
        ),
        (format!("#13425786\n{SAMPLE_BOARD}"), "ba"),
        ("23415#768 #13425786".into(), "ab"),
        (
            format!(
                "CS 480 HW 2 2023-10-12\nDate: 2023-10-12\n#Done!\nPuzzle #A: {SAMPLE_BOARD}\n{SHORT_BOARD}"
            ),
            "ab",
        ),
        (format!("{}{SAMPLE_BOARD}", "word:".repeat(200_000)), "a"),
        (format!("Puzzle, week 3\n{SAMPLE_GRID}"), "a"),
        (
            "b1 = [[2, 3, 4], [1, 5, 0], [7, 6, 8]]\nb2 = np.array([0, 1, 3, 4, 2, 5, 7, 8, 6])"
                .into(),
            "ab",
        ),
        ("{\"2\",\"3\",\"4\",\"1\",\"5\",\"x\",\"7\",\"6\",\"8\"}".into(), "a"),
        (format!("3\n{SAMPLE_BOARD}"), "a"),
        (format!("3\n{SAMPLE_GRID}\u{feff}3\n{SHORT_GRID}"), "ab"),
        (format!("{SAMPLE_GRID}3\n{SHORT_GRID}"), "ab"),
        (format!("{SAMPLE_BOARD} {SHORT_BOARD}, {SAMPLE_BOARD}"), "aba"),
        ("1\n234\n15x\n768".into(), "a"),
        ("2 3 4 1\n5 0 7 6\n8".into(), "a"),
        (format!("{SAMPLE_GRID}{SHORT_GRID}2 3 4\n1 5 0\n\n7 6 8\n{SHORT_GRID}"), "abab"),
        (format!("{SHORT_BOARD}\n\n2 3 4\n\n1 5 0\n\n7 6 8"), "ba"),
        ("| a | b | c |\n|:-|:-:|--|\n| 2 | 3 | 4 |\n| 1 | 5 |   |\n| 7 | 6 | 8 |".into(), "a"),
        (format!("[{}]", "[2,3,4,1,5,0,7,6,8],".repeat(9000)), &"a".repeat(9000)),
    ] {
        assert_eq!(run_expecting_success(&[], &input), expand_answers(expected), "{input}");
    }
    assert_eq!(
        run_expecting_success(&[], [b"\xdc\xe2\xe0\n# \xff\n", SAMPLE_BOARD.as_bytes()].concat()),
        expand_answers("a")
    );
}

#[test]
fn an_invalid_case_is_reported_in_its_position() {
    let larger_grid = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n";
    for (input, expected, message) in [
        (
            format!("{SAMPLE_BOARD}\n11345678x\n{SHORT_BOARD}"),
            "a!b",
            "stdin:2: \"11345678x\": tile 1 is repeated and tile 2 is missing",
        ),
        (
            format!("{SAMPLE_BOARD}\n1 2 3 4 5 6 7 x\n{SHORT_BOARD}"),
            "a!b",
            "stdin:2: \"1 2 3 4 5 6 7 x\": expected the 9 cells of a 3x3 board, found 8 tiles",
        ),
        (format!("{SAMPLE_BOARD}\n12345678\n12345678\n{SHORT_BOARD}"), "a!!b", "lost a leading 0"),
        (
            format!("{SAMPLE_BOARD}\n1 2 3\nno board\n{}\n{SHORT_BOARD}", "word ".repeat(18)),
            "a!!!b",
            "found words",
        ),
        (format!("{SAMPLE_BOARD}\n7,2,3,4,1,5,0,7,6,8\n{SHORT_BOARD}"), "a!b", "add a header"),
        (
            format!("{SAMPLE_BOARD}\n{SAMPLE_BOARD}{SHORT_BOARD}\n{SHORT_BOARD}"),
            "a!!b",
            "found 18 tiles run together",
        ),
        (format!("{SAMPLE_BOARD} 1234y678x {SHORT_BOARD}"), "a!b", "stray character 'y'"),
        (format!("{SAMPLE_BOARD} 12345678 {SHORT_BOARD}"), "!", "lost a leading 0"),
        (format!("#DIV/0!,3,4,1,5,0,7,6,8\n{SHORT_BOARD}"), "!b", "spreadsheet's error"),
        (
            join_lines([
                "#ERROR!",
                SAMPLE_BOARD,
                "#SPILL!",
                "#WERT!",
                "#NV",
                "#¡VALOR!",
                "#Н/Д",
                "Err:502",
                "#1342578",
                SHORT_BOARD,
            ]),
            "!a!!!!!!!b",
            "stdin:9",
        ),
        (
            format!("{SAMPLE_BOARD}\nboard: 134257\nCase 2: 1342578\n23y415x768\n{SHORT_BOARD}"),
            "a!!!b",
            "stdin:3",
        ),
        (
            join_lines([
                "Case #1: 815263#4",
                SAMPLE_BOARD,
                "Case 2: 3158E74.6",
                "b = 1234567",
                "start = []",
                "Case 2: -",
                SHORT_BOARD,
            ]),
            "!a!!!!b",
            "stdin:6",
        ),
        (format!("162\n#43\n758\n\n{SHORT_GRID}"), "!b", "found 6 tiles"),
        (format!("3\n{SAMPLE_GRID}3\n2 4 1 5 x 7 6 8\n3\n{SHORT_GRID}"), "a!b", "stdin:6"),
        (
            format!(
                "{SAMPLE_GRID}4 2 5\n7 8 6\n{SAMPLE_GRID}{SHORT_GRID}{SAMPLE_GRID}\n{SHORT_GRID}"
            ),
            "a!!b",
            "lines 10 to 14 were skipped",
        ),
        (format!("{SAMPLE_GRID}1 1 3\n4 5 6\n7 8 0\n{SHORT_GRID}"), "a!b", "stdin:4"),
        (format!("0,2,3,4\n1,1,5,0\n2,7,6,8\n{SHORT_GRID}"), "!b", "add a header"),
        (format!("4\n{larger_grid}\n{SHORT_GRID}"), "!!b", "only 3x3 boards"),
        (format!("{}{}", " ".repeat(200_000), "12 ".repeat(200_000)), "!", "only 3x3 boards"),
        (format!("3\n1\n2\n6\n5\n7\n3\n4\n8\n{SHORT_GRID}"), "!!", "stdin:2"),
        (larger_grid.replace('\n', " "), "!", "only 3x3 boards"),
        // A typo in the first board is neither a title nor a count.
        (format!("y 2 3 4 5 6 7 8 0\n{SHORT_BOARD}"), "!b", "stdin:1"),
        (format!("a y z\n1 y z\n4 5 6\n7 8 0\n{SHORT_GRID}"), "!b", "stdin:2"),
        (format!("123\n45\n78x\n{SHORT_BOARD}"), "!b", "stdin:1"),
        ("1234567".into(), "!", "found 7 tiles"),
        (format!("1234567\n{SHORT_BOARD}"), "b", "the count is 1234567"),
        (
            format!("3\n{SAMPLE_BOARD}\n{SHORT_BOARD}"),
            "ab",
            "the count is 3, but the number of cases is 2",
        ),
        ("# nothing\nno board here".into(), "", "stdin:1: \"# nothing\": expected a board"),
        // Each of these would make a valid board with the row after it.
        (format!("4 2 5\n7 8 6\n\n{SHORT_GRID}\n{SAMPLE_GRID}"), "!ba", "stdin:1"),
        (format!("{SAMPLE_GRID}\n4 2 5\n7 8 6\n\n{SHORT_GRID}"), "a!b", "stdin:5"),
        (format!("3\n1 2\n4 5 6\n7 8 0\n3\n{SHORT_GRID}"), "!b", "stdin:2"),
        (format!("{SAMPLE_GRID}hard one\n{SHORT_GRID}easy one\n{SAMPLE_GRID}"), "a!b!a", "stdin:8"),
        (format!("{SAMPLE_GRID}1 2 3\n4 5 6 4 5 6 7\n7 8 0\n{SHORT_GRID}"), "a!!", "stdin:4"),
        // No case is lost.
        (
            format!("Case 1: {SAMPLE_BOARD}\nCase 2:\nCase 3: {SHORT_BOARD}"),
            "a!b",
            "stdin:2: \"Case 2:\": expected a board after this label",
        ),
        (format!("Case 1:\nCase 2:\n{SHORT_GRID}Case 3:"), "!b!", "stdin:6"),
        (
            format!("Level 1\n{SAMPLE_BOARD}\nLevel 2\nLevel 3\n{SHORT_BOARD}\nLevel 4"),
            "a!b!",
            "stdin:3",
        ),
        (format!("Case 1: oops\nCase 2: 1234 6758\nCase 3: {SHORT_BOARD}"), "!!b", "stdin:1"),
        (format!("Case 1: oops\nCase 2: none yet\nCase 3: {SHORT_BOARD}"), "!!b", "stdin:1"),
        (
            format!("first: {SAMPLE_BOARD}\nsecond:\nthird: {SHORT_BOARD}\nlast:"),
            "a!b!",
            "stdin:2: \"second:\"",
        ),
        (format!("Q1: {SAMPLE_BOARD}\nQ2: 1234\nQ3: {SHORT_BOARD}"), "a!b", "stdin:2"),
        (
            format!("First one:\n{SAMPLE_GRID}Second one:\nThird one:\n{SHORT_GRID}"),
            "a!b",
            "stdin:5",
        ),
        (format!("Board A:\nBoard B:\n{SHORT_GRID}"), "!b", "stdin:1"),
        (format!("start\n{SAMPLE_BOARD}\nstart\nstart\n{SHORT_BOARD}"), "a!b", "stdin:3"),
        (format!("[ [ {SAMPLE_BOARD} ], [ ], [ {SHORT_BOARD} ], [ ] ]"), "!", "stdin:1"),
        (
            format!("board\n{SAMPLE_BOARD}\n\"\"\n#########\nNaN\nNaN\n{SHORT_BOARD}"),
            "a!!!b",
            "stdin:3",
        ),
        ("[[2,3,4,1,5,0,7,6,8], [], [0,1,3,4,2,5,7,8,6], []]".into(), "a!b!", "found no board"),
        (format!("[\n\"{SAMPLE_BOARD}\",\n\"\",\n\"{SHORT_BOARD}\"\n]"), "a!b", "stdin:3"),
        ("[[2,3,4,1,5,0,7,6,8], []]".into(), "a!", "found no board"),
        (format!("[[], [], [{SAMPLE_BOARD}], [], ()]"), "!!a!!", "found no board"),
        (format!("3\nCase 1: {SAMPLE_BOARD}\nCase 2: {SHORT_BOARD}"), "ab", "the count is 3"),
        (
            format!("[\n2,\n3,\n4,\n1,\n5,\n0,\n7\n],\n[\n{}]", SHORT_GRID.replace(' ', "\n")),
            "!!",
            "stdin:2",
        ),
        (
            "[2, 3, 4, 4]\n[1, 5, 0]\n[7, 6, 8]\n[0, 1, 3]\n[4, 2, 5]\n[7, 8, 6]".into(),
            "!b",
            "stdin:1",
        ),
        (format!("[\n[2,3,4,1,5,0,7,6,8],\n[],\n{SHORT_BOARD}\n]"), "a!b", "stdin:3"),
        (
            format!(
                "[\"{SAMPLE_BOARD}\", null]\n{SAMPLE_BOARD},,{SHORT_BOARD}\n{SAMPLE_BOARD},{SHORT_BOARD},oops\n{SHORT_BOARD}"
            ),
            "!!!!!",
            "stdin:3",
        ),
        (format!("{SAMPLE_BOARD}\nfrom {SAMPLE_BOARD} to {SHORT_BOARD}"), "a!!", "--pairs"),
        ("m <- matrix(c(2, 1, 7, 3, 5, 6, 4, 0, 8), nrow = 3)".into(), "!", "by column"),
        ("A B C\nD E F\nG H _".into(), "", "found no board"),
        ("2 3 4   0 1 3\n1 5 0   4 2 5\n7 6 8   7 8 6".into(), "!!", "side by side"),
    ] {
        assert_eq!(run_expecting_error(&[], &input, message), expand_answers(expected), "{input}");
    }
}

#[test]
fn a_hash_can_be_the_blank() {
    let table = "board,id\n2 3 4 1 5 # 7 6 8,1\n# a comment\n# 1 3 4 2 5 7 8 6,2\n";
    assert_eq!(run_expecting_success(&["--blank", "#"], table), expand_answers("ab"));
    assert_eq!(
        run_expecting_success(&["--blank", "#"], "2\n\n234\n15#\n768\n\n# 1 3\n4 2 5\n7 8 6\n"),
        expand_answers("ab")
    );
}

#[test]
fn messages_stop_at_one_hundred() {
    let run = run_eight(&[], join_lines(["11345678x", SHORT_BOARD].repeat(250)));
    assert_eq!((run.status, run.stdout), (2, expand_answers(&"!b".repeat(250))));
    assert_eq!(run.stderr.lines().count(), 101);
    assert!(run.stderr.ends_with("250 errors in all; the first 100 are shown\n"));
}

#[test]
fn control_characters_are_escaped() {
    let escapes = "1 2 \x1b[2J\u{9b}\u{202e} 4";
    for args in [
        &[escapes][..],
        &["--file", escapes],
        &["--goal", escapes],
        &["check", SAMPLE_BOARD, "--answer", escapes],
    ] {
        let run = run_eight(args, "");
        let stdout = run.stdout + &run.stderr;
        assert!(
            stdout.contains("\\u{1b}") && !stdout.contains(['\x1b', '\u{9b}', '\u{202e}']),
            "{stdout}"
        );
    }
}

#[test]
fn a_line_may_have_64_mib_and_no_more() {
    let build_input = |len: usize| {
        format!(
            "{SHORT_BOARD}\n{SAMPLE_BOARD}{}\n{SHORT_BOARD}\n",
            " ".repeat(len - SAMPLE_BOARD.len())
        )
    };
    assert_eq!(run_expecting_success(&[], build_input(64 << 20)), expand_answers("bab"));
    assert_eq!(
        run_expecting_error(
            &[],
            build_input((64 << 20) + 1),
            "stdin:2: \"23415x768\": the line or value is longer than 64 MiB"
        ),
        expand_answers("b!")
    );
}
