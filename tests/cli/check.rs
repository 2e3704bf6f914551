//! `eight check`.

use crate::*;

#[test]
fn prints_the_verdict_and_its_detail() {
    for (answer, status, line) in [
        ("rdrd", 0, "optimal: 4 moves"),
        ("['Right', \"DOWN\"];\n(r) Down", 0, "optimal: 4 moves"),
        ("RightDownRightDown", 0, "optimal: 4 moves"),
        ("R2 l1, Down, right d", 0, "longer: 6 moves, 2 more than the shortest (4)"),
        ("", 1, "unreadable: there is no answer for this board"),
        ("r99999999999999999999999", 1, "illegal: move 3 takes the blank off the right edge"),
        (" Unsolvable ", 1, "wrong: the board is solvable in 4 moves"),
        ("rdrd\ncost: 9", 1, "wrong: the length given is 9, but the solution has 4 moves"),
        (
            "lulu",
            1,
            "illegal: move 1 takes the blank off the left edge; it works with --notation tile",
        ),
        ("drdr", 1, "unfinished: ends 8 moves from the goal; it works if it is reversed"),
        (
            "4",
            1,
            "unreadable: a length without moves proves nothing; to grade lengths, use --lengths",
        ),
        ("1x3425786 12345x786", 1, "illegal: step 2, to 12345x786, is not one move"),
        ("1R 4U", 1, "illegal: move 1 slides tile 1 right, where the blank is not"),
        ("Cargo.toml", 1, "unreadable: there is no answer in \"Cargo.toml\""),
        (
            "1134x5786",
            1,
            "unreadable: \"1134x5786\" is not a board: tile 1 is repeated and tile 2 is missing",
        ),
        (
            "rd?rd",
            1,
            "unreadable: \"rd?rd\" names a direction, but is not only moves; to pick the answer out of prose, use --extract",
        ),
    ] {
        let result = run_eight(&["check", SHORT_BOARD, "--answer", answer], "");
        assert_eq!((result.status, result.stdout), (status, join_lines([line])), "{answer}");
    }
}

#[test]
fn accepts_the_output_of_solve() {
    let boards = write_temp_file(
        "check-boards.txt",
        run_expecting_success(&["scramble", "-n", "2000", "--seed", "1"], "")
            + &join_lines([UNSOLVABLE_BOARD, SOLVED_BOARD]),
    );
    for notation in ["blank", "words", "tile", "numbers", "states"] {
        let answers = run_expecting_success(&["--notation", notation, "--file", &boards], "");
        let result = run_eight(
            &["check", "--optimal", "--notation", notation, "--file", &boards, "--answers", "-"],
            answers,
        );
        assert_eq!((result.status, result.stderr.as_str()), (0, "2002 checked, 2002 optimal\n"));
    }
}

#[test]
fn exit_status_reflects_verdicts_and_counts() {
    let answers = write_temp_file("answers.txt", "\u{feff}rlrdrd\r\nu\r\n\r\n\r\n");
    let args = ["check", "--answers", &answers];
    assert_eq!(run_eight(&args, join_lines([SHORT_BOARD, "12345x786", SOLVED_BOARD])).status, 1);
    assert_eq!(run_eight(&["check", SHORT_BOARD, "--optimal", "--answer", "rlrdrd"], "").status, 1);
    let stdout = run_expecting_error(
        &args,
        join_lines([SHORT_BOARD, "bad", SOLVED_BOARD]),
        "3 checked, 1 optimal, 1 longer, 1 invalid",
    );
    assert!(stdout.ends_with("invalid\noptimal: 0 moves\n"));
    run_expecting_error(&args, join_lines([SHORT_BOARD]), "boards 1, answers 2");
    assert!(
        run_expecting_error(&args, join_lines([SHORT_BOARD; 5]), "boards 5, answers 4")
            .ends_with("no answer for this board\n")
    );
    run_expecting_error(&["check", "--answers", "-"], "", "both read standard input");
}

#[test]
fn grades_a_pair_as_json() {
    let result = run_eight(
        &[
            "check",
            "--pairs",
            "--json",
            "--notation",
            "tile",
            SOLVED_BOARD,
            SHORT_BOARD,
            "--answer",
            "ulul",
        ],
        "",
    );
    let record: serde_json::Value = serde_json::from_str(&result.stdout).unwrap();
    assert_eq!((&record["verdict"], &record["moves"]), (&"illegal".into(), &"DRDR".into()));
    assert!(record["detail"].as_str().unwrap().ends_with("it works with --notation blank"));
}

/// Returns the exit status, and the verdicts separated by spaces.
fn run_check(args: &[&str], stdin: &str) -> (i32, String) {
    let result = run_eight(&[&["check"], args].concat(), stdin);
    let verdicts: Vec<_> =
        result.stdout.lines().map(|line| line.split(':').next().unwrap()).collect();
    (result.status, verdicts.join(" "))
}

#[test]
fn grades_a_column_of_a_table() {
    let table = format!(
        "id,board,Answer\na,{SHORT_BOARD},\"R,D,R,D\"\nb,{SHORT_BOARD},rd\nc,{UNSOLVABLE_BOARD},-1\nd,{UNSOLVABLE_BOARD},\n"
    );
    assert_eq!(run_check(&[], &table), (1, "optimal unfinished optimal unreadable".into()));
    let stdout = run_eight(&["check", "--json"], &table).stdout;
    let summaries = stdout.lines().map(|line| {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        format!("{} {} {}", record["id"], record["length"], record["left"])
    });
    assert!(
        summaries.eq(["\"a\" 4 0", "\"b\" 2 2", "\"c\" null null", "\"d\" null null"]),
        "{stdout}"
    );

    let reply = |board, reply| format!("{{\"board\":\"{board}\",\"reply\":{reply}}}");
    let grids = r#"["1 x 3\n4 2 5\n7 8 6", "1234x5786", [1,2,3,4,5,null,7,8,6], "12345678\u00d7"]"#;
    let records = join_lines([
        reply(SHORT_BOARD, r#"["r","d","r","d"]"#),
        reply(SHORT_BOARD, grids),
        reply(UNSOLVABLE_BOARD, "\"None\""),
        reply("1234x6758", r#"["1. Down", "2. Right"]"#),
        reply(SOLVED_BOARD, "[]"),
    ]);
    assert_eq!(run_check(&["--answer-column", "reply"], &records), (0, ["optimal"; 5].join(" ")));

    run_expecting_error(
        &["check"],
        format!("board,moves,answer\n{SHORT_BOARD},u,d\n"),
        "--answer-column",
    );
    run_expecting_error(&["check"], format!("id,board\n1,{SHORT_BOARD}\n"), "no answers");
    run_expecting_error(&["check", SHORT_BOARD], "", "no answers");
    assert_eq!(
        run_check(&[], &format!("board,distance,answer\n{UNSOLVABLE_BOARD},-1,\n")),
        (1, "unreadable".into())
    );
    assert_eq!(
        run_check(&["--blank", "#", "1234567#8", "--answer", "123\n456\n78#"], ""),
        (0, "optimal".into())
    );
    assert_eq!(
        run_expecting_error(&["check"], format!("board,answer\n{SHORT_BOARD},rdrd,u\n"), "found 3"),
        "invalid\n"
    );
}

#[test]
fn accepts_the_exports() {
    for format in ["csv", "jsonl"] {
        let result = run_eight(
            &["check", "--optimal"],
            run_expecting_success(&["export", "--format", format], ""),
        );
        let summary = "362880 checked, 362880 optimal (answer column \"moves\")\n";
        assert_eq!((result.status, result.stderr.as_str()), (0, summary));
    }
}

#[test]
fn grades_a_whole_file_and_lengths() {
    let file = write_temp_file("one-answer.txt", "4\r\nright\r\ndown\r\nright\r\ndown\r\n");
    assert_eq!(run_check(&[SHORT_BOARD, "--answer-file", &file], ""), (0, "optimal".into()));
    let args = [
        "--lengths",
        "--answers",
        "-",
        SAMPLE_BOARD,
        SHORT_BOARD,
        UNSOLVABLE_BOARD,
        UNSOLVABLE_BOARD,
    ];
    assert_eq!(run_check(&args, "19\n6\n-1\n3\n"), (1, "optimal wrong optimal wrong".into()));
}

#[test]
fn grades_output_in_a_judge_format() {
    let boards = format!("4\n{SOLVED_BOARD}\n{SHORT_BOARD}\n{UNSOLVABLE_BOARD}\n{SOLVED_BOARD}\n");
    let pairs = format!(
        "4\n{SHORT_BOARD}\n{SHORT_BOARD}\n{SHORT_BOARD}\n{SOLVED_BOARD}\n{UNSOLVABLE_BOARD}\n{SOLVED_BOARD}\n{SAMPLE_BOARD}\n{SAMPLE_BOARD}\n"
    );
    for (judge, input) in [("uva652", boards), ("hdu3567", pairs)] {
        let args = ["--judge", judge, "--answers", "-", "--file", &write_temp_file(judge, &input)];
        let output = run_expecting_success(&["--judge", judge], &input);
        assert_eq!(run_check(&args, &output), (0, ["optimal"; 4].join(" ")));
        assert_eq!(
            run_check(&args, &output.replace("rdrd", "rdr")),
            (1, "optimal unfinished optimal optimal".into())
        );
        assert_eq!(run_check(&args, &output.repeat(2)).0, 2);
        if judge == "hdu3567" {
            assert_eq!(
                run_check(&args, &output.replace(": 4", ": 6")),
                (1, "optimal wrong optimal optimal".into())
            );
        }
    }
}

#[test]
fn rejects_what_the_judge_would_reject() {
    let pair = "1\n1234X8765\n12345678X\n";
    let boards = format!("2\n1234567x8\n{UNSOLVABLE_BOARD}\n");
    for (judge, input, output, expected) in [
        ("hdu3567", pair, "Case 1: 6\r\ndruldr\r\n", "optimal"),
        ("hdu3567", pair, "Case 1: 6\nrdlurd\n", "wrong: the judge expects druldr"),
        ("hdu3567", pair, "Case 9: 6\ndruldr\n", "wrong: the judge expects the line \"Case 1: 6\""),
        ("hdu3567", pair, "druldr\n", "wrong: the judge expects the line"),
        ("uva652", &boards, "lrr\n\nunsolvable\n", "longer"),
        (
            "uva652",
            &boards,
            "R\n\nunsolvable\n",
            "wrong: the judge expects only the lowercase letters",
        ),
        ("uva652", &boards, "r\n\n-1\n", "wrong: the judge expects only the lowercase letters"),
        ("uva652", &boards, "r\nunsolvable\n", "wrong: the judge expects an empty line"),
        ("hdu1043", SHORT_BOARD, "rdrd", "optimal"),
        ("poj1077", SHORT_BOARD, "r d r d", "wrong: the judge expects only"),
    ] {
        let result = run_eight(&["check", "--judge", judge, "--answer", output], input);
        assert!(result.stdout.contains(expected), "{output}: {result:?}");
        assert_eq!(result.status, i32::from(expected.starts_with("wrong")), "{output}");
    }
}

#[test]
fn never_grades_the_answer_key_instead_of_the_reply() {
    let key = run_expecting_success(&["scramble", "--json"], "");
    for name in ["reply", "Response", "completion", "output", "prediction", "Model reply"] {
        let row = key.replace('}', &format!(",\"{name}\":\"no idea\"}}"));
        assert_eq!(run_expecting_error(&["check"], &row, "--answer-column"), "");
        assert_eq!(run_check(&["--answer-column", name], &row), (1, "unreadable".into()));
    }
    // An unknown name may hold a reply that is missing, or one that is a length.
    for (args, reply) in [(&["check"][..], "null"), (&["check", "--lengths"], "7")] {
        let row = key.replace('}', &format!(",\"pred\":{reply}}}"));
        assert_eq!(run_expecting_error(args, &row, "\"moves\" and \"pred\""), "");
    }
    let scores = run_eight(&["check", "--json", SHORT_BOARD, "--answer", "u"], "").stdout;
    assert_eq!(run_expecting_error(&["check"], scores, "--answer-column"), "");
}

#[test]
fn a_missing_answer_is_unreadable() {
    let row = |rest| format!("{{\"board\":\"{UNSOLVABLE_BOARD}\"{rest}}}");
    let rows = join_lines(["", ",\"reply\":null", ",\"reply\":\"\"", ",\"reply\":-1.0"].map(row));
    let expected = (1, "unreadable unreadable unreadable optimal".into());
    assert_eq!(run_check(&["--answer-column", "reply"], &rows), expected);
    run_expecting_error(&["check", "--answer-column", "rely"], &rows, "\"rely\"");
    assert_eq!(run_check(&[], &row(",\"solution\":null")), (0, "optimal".into()));
    assert_eq!(
        run_check(&[], &format!("board,answer\n{SOLVED_BOARD},null\n")),
        (1, "unreadable".into())
    );
}

#[test]
fn extracts_the_answer_with_a_pattern() {
    let text = "Left fails.\nPLAN=dr\nPLAN=rdrd";
    for (pattern, verdict) in
        [(r"PLAN=(\w+)", "optimal"), ("[udlr]+", "optimal"), ("MOVES=(.*)", "unreadable")]
    {
        assert_eq!(
            run_check(&[SHORT_BOARD, "--answer", text, "--extract", pattern], "").1,
            verdict
        );
    }
    run_expecting_error(
        &["check", SHORT_BOARD, "--answer", text, "--extract", "("],
        "",
        "--extract",
    );
}

#[test]
fn grades_several_files_for_one_board() {
    let one = write_temp_file("one.txt", "rdrd");
    let other = write_temp_file("other.txt", b"\xdcbung\nrd");
    let stdout = run_eight(&["check", "--answer-file", &one, &other, SHORT_BOARD], "");
    let expected =
        format!("{one}: optimal: 4 moves\n{other}: unfinished: ends 2 moves from the goal\n");
    assert_eq!((stdout.status, stdout.stdout), (1, expected));
    let stdout = run_expecting_error(
        &["check", SHORT_BOARD, "--json", "--answer-file", "absent", &one],
        "",
        "2 checked, 1 optimal, 1 invalid",
    );
    let ids = stdout
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["id"].clone());
    assert!(ids.eq(["absent", &one]), "{stdout}");
    assert_eq!(run_check(&["--answer-file", &one, SHORT_BOARD], ""), (0, "optimal".into()));
}

#[test]
fn skips_the_answer_of_an_invalid_board() {
    let answers = write_temp_file("labelled-answers.txt", "Case 1: u\nCase 2: rdrd\n");
    let stdout = run_expecting_error(
        &["check", "--answers", &answers],
        join_lines(["11345678x", SHORT_BOARD]),
        "stdin:1",
    );
    assert_eq!(stdout, "invalid\noptimal: 4 moves\n");
}

#[test]
fn one_answer_needs_exactly_one_board() {
    let file = write_temp_file("only-board.txt", SHORT_MOVES);
    for [option, value] in [["--answer-file", &file], ["--answer", SHORT_MOVES]] {
        let args = ["check", option, value];
        let message = format!("{option} takes one board");
        assert_eq!(run_expecting_error(&args, join_lines([SHORT_BOARD; 2]), &message), "");
        let stdout = run_expecting_error(&args, join_lines([SHORT_BOARD, "11345678x"]), &message);
        assert_eq!(stdout, "invalid\n");
        assert_eq!(run_expecting_error(&args, "", "no boards"), "");
    }
}

#[test]
fn no_cases_is_an_error() {
    let answers = write_temp_file("no-answers.txt", "");
    for (args, stdin) in [
        (&["check"][..], ""),
        (&["check"], "board,answer\n"),
        (&["check", "--answers", &answers], "\n"),
    ] {
        assert_eq!(run_expecting_error(args, stdin, "eight: "), "");
    }
}

#[test]
fn json_has_the_index_of_an_illegal_move() {
    for (answer, expected) in [("rdrr", 3.into()), ("rdrd", serde_json::Value::Null)] {
        let stdout = run_eight(&["check", "--json", SHORT_BOARD, "--answer", answer], "").stdout;
        let record: serde_json::Value = serde_json::from_str(&stdout).unwrap();
        assert_eq!(record.get("illegal_move_index"), Some(&expected), "{answer}");
    }
}

#[test]
fn a_pattern_handles_crlf_and_skips_reasoning() {
    for (text, expected) in [
        ("PLAN rdrd\r\nThanks\r\n", "optimal"),
        ("<think>\nPLAN rdrd\n</think>I give up", "unreadable"),
        ("<think>\nPLAN rdrd\n", "unreadable"),
    ] {
        let args = [SHORT_BOARD, "--answer", text, "--extract", r"(?m)^PLAN (\w+)$"];
        assert_eq!(run_check(&args, "").1, expected, "{text}");
    }
}

#[test]
fn grades_a_long_answer_that_is_not_utf8() {
    let text = [&b"caf\xe9 ".repeat(10_000)[..], b"Moves: rdrd"].join(&b'\n');
    let result = run_eight(&["check", SHORT_BOARD, "--answer-file", "-"], text);
    assert_eq!(result.stdout, "optimal: 4 moves\n");
}
