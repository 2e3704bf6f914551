//! Which goal each board gets, from labels and from columns.

use crate::*;
use eight_tablebase::text::internal::{Role, classify_label, parse_goal_name};

/// `S` is 4 moves from the snail `G`, and cannot reach the standard goal. `T` is 2 from the standard `D`.
fn expand_boards(text: &str) -> String {
    let boards =
        [("$S", "283104765"), ("$G", "123804765"), ("$T", "123406758"), ("$D", "123456780")];
    boards.iter().fold(text.into(), |text, (name, board)| text.replace(name, board))
}

#[test]
fn each_board_gets_its_goal() {
    let goal_names: Vec<_> = (0..9).map(|cell| format!("goal_{cell}")).collect();
    for (args, text, distances) in [
        (&[][..], "Start: $S\nGoal: $G\nStart: $T\nGoal: $D", "4 2"),
        (&[], "Goal: $G\n$S\nGoal: $D\n$T", "4 2"),
        (&[], "Enter the goal state\n$G\n$S", "4"),
        (&[], "Destiny: $T\nMarco: $T\nGoran: $D", "2 2 0"),
        (&[], r#"{"board":"$S","m":{"goal":{"tiles":"$G"}}}"#, "4"),
        (&[], r#"{"board":"$T","m":null}{"board":"$S","m":{"task":{"goal":"snail"}}}"#, "2 4"),
        (&["--goal", "standard"], "Easy: $D\nHard: $T", "0 2"),
        (&["--goal", "standard"], "board,target_ms\n$T,12.345678", "2"),
        (&["--board-column", "state"], "state,next_state\n$T,$D", "2"),
        (&["--board-column", "a.p"], r#"{"a":{"p":"$T"},"b":{"p":"$D"}}"#, "2"),
        (&["--pairs"], "s = $S\ng = $G", "4"),
        (&[], "Goal: $G\nStart: $S\nGoal: $D\nStart: $T", "4 2"),
        (&[], "initial state\n2 8 3\n1 0 4\n7 6 5\n\ngoal state\n1 2 3\n8 0 4\n7 6 5", "4"),
        (&[], "## Start\n$S\n## Goal\n$G\n# initial state\n$T\n# goal state\n$D", "4 2"),
        (&[], "# Goal\nsnail\n\n# Puzzles\n$S\n$G", "4 0"),
        (&[], "# goal\n$G\n# start\n$S\n# goal\n$D\n# start\n$T", "4 2"),
        (&[], "## Goal\n$G\n## Puzzles\n$S\n$G", "4 0"),
        (&[], "Goal:\n1,2,3,8,0,4,7,6,5\n2,8,3,1,0,4,7,6,5", "4"),
        (&[], "Goal:\n0,1,2,3,4,5,6,7,8\n1,0,2,3,4,5,6,7,8", "1"),
        (&[], "name\tclass\nFinal state\t$G\nSource\t$S", "4"),
        (&[], "## Start\n3\n1\n2\n0\n4\n5\n6\n7\n8\n## Goal\n012345678", "1"),
        (&[], "The board is $S\nThe goal is $G", "4"),
        (&[], "goal,0,1,2,3,4,5,6,7,8\n$G,2,8,3,1,0,4,7,6,5", "4"),
        (&[], "src = $S\ndest = $G\nStart Node\n$T\nGoal Node\n$D", "4 2"),
        (&[], "# Goal\n$G\nPuzzle 1: $S\nPuzzle 2: $S", "4 4"),
        (&[], "## Goal: snail\n$S", "4"),
        (&[], "board,target_ms,final_time\n$T,12.5,21.345678\n$T,1.5,1.5", "2 2"),
        (&[], "board,is_goal\n$T,False", "2"),
        (&[], "name,board\ngoal,$D", "0"),
        (&[], "Puzzle 1: $S\nTarget: snail", "4"),
        (&[], "The goal is $G\nThe start is $S", "4"),
        (&[], "Goal: snail\n3\n$S\n$G\nStart: $S", "4 0 4"),
        (&[], "Goal: snail\n2\n$S\n$G", "4 0"),
        (&[], "Goal: snail\nid,board\n1,$S", "4"),
        (&[], "Goal: blank first\n102345678", "1"),
        (&[], "Initial matrix: $S\nFinal matrix: $G", "4"),
        (&[], "Start: $S\nFinish: $G\nStart: $S\nExpected: $G", "4 4"),
        (&[], "Start\n$S\nEnd\n$G\nscrambled = $S\nsolved = $G", "4 4"),
        (&[], "Enter values for the initial state:\n$S\nEnter values for the goal state:\n$G", "4"),
        (&[], "Initial state of the puzzle:\n$S\nFinal state of the puzzle:\n$G", "4"),
        (
            &[],
            "## 1. Initial state\n$S\n## 2. Goal state\n$G\n## Start 2\n$T\n## Goal 2\n$D",
            "4 2",
        ),
        (&[], "the goal state\n1 2 3\n8 0 4\n7 6 5\n$S", "4"),
        (&[], "start:\n  tiles: $S\ngoal (end of path):\n  tiles: $G", "4"),
        (&[], "Start: $S\nGoal: (snail)", "4"),
        (&[], "id,board,stop,solved_by\n# goal is $D\ntarget-1,$T,goal,s1234567", "2"),
        (&[], "solved = $G\nscrambled = $S", "4"),
        (&[], "Start: $S\nZiel: $G\nEstado inicial: $S\nEstado objetivo: $G", "4 4"),
        (&[], "START\n$T\nEND\nSTART\n$T\nEND", "2 2"),
        (&[], "Case 123456: $T\nCase 1234567:\n$T\n123456. $T", "2 2 2"),
        (&[], "012 345 678\n013/425/786\n1) 1.0 2.0 3.0 4.0 5.0 6.0 7.0 8.0 0.0", "22 4 0"),
        (&["--pairs"], "Goal: $G\nStart: $S\nStart: $T\nGoal: $D", "4 2"),
        (&["--pairs"], "from $S to $G\nfrom $T to $D", "4 2"),
        (&["--pairs"], "$S\nGoal: $G", "4"),
        (&[], "initial_state,goal_state\n$S,$G\n$T,$D", "4 2"),
        (&[], "targetState;Start State\n$G;$S", "4"),
        (&[], "board,target\n$S,snail\n$T,$D", "4 2"),
        (&[], "board,target,goal_tests\n$T,2,123456", "2"),
        (&[], "Results, week 3\nid,start_state,goal_state\n1,$S,$G", "4"),
        (&[], "key,value\nstart,$S\ngoal,$G", "4"),
        (
            &["--goal", "standard"],
            "{\"b\":\"$T\",\"target\":null}\n{\"b\":\"$S\",\"target\":\"$G\"}",
            "2 4",
        ),
        (&[], &format!("initial,{}\n$S,1,2,3,8,0,4,7,6,5", goal_names.join(",")), "4"),
        (&[], "board,final_state\n$T,$D", "2"),
        (&[], r#"{"board":"$T","meta":{"goal_reached":true,"seed":87654321}}"#, "2"),
        (&["--goal", "snail"], r#"{"board":"$S","meta":{"goal":"$G"}}"#, "4"),
        (&["--goal", "standard"], "board,goal\n$T\n$S,$G", "2 4"),
    ] {
        let stdout = run_expecting_success(&[&["distance"], args].concat(), expand_boards(text));
        assert_eq!(stdout, join_lines(distances.split(' ')), "{text}");
    }
    assert_eq!(run_expecting_success(&["distance"], b"\x93Goal\x94: 123804765\n283104765"), "4\n");
    // The fast path keeps both the labels and the goal.
    assert!(
        run_expecting_success(&["distance"], expand_boards("Start: $S\nGoal: $G\n").repeat(999))
            == "4\n".repeat(999)
    );
    assert!(
        run_expecting_success(
            &["distance"],
            expand_boards("Goal: $G\n") + &expand_boards("$S\n").repeat(999)
        ) == "4\n".repeat(999)
    );
}

#[test]
fn a_goal_is_never_lost_or_solved_as_a_board() {
    for (args, text, stdout, message) in [
        (&[][..], "Goal: $G", "", "a board below this goal"),
        (&[], "$T\nGoal: $G\n$S", "2 invalid", "a labelled start above this goal"),
        (&[], "s = $T\ng = $D", "2 0", "pass --pairs if they are, or --goal if not"),
        (&[], "Gaol: $D\nStart: $T", "0 2", "--pairs"),
        (&[], "$S -> $G", "invalid invalid", "--pairs"),
        (&[], "Start: $S\nGoal: $G\nStart: $T", "4 invalid", "expected a goal"),
        (&[], "Puzzle 1: $T\nPuzzle 2: $S\nGoal: $G", "2 4", "for every case or for none"),
        (&[], "# Goal: $G\n$S", "invalid", "cannot tell which board"),
        (&[], "Goal:\nsnail\nid,board\n1,$S", "invalid", "a title above the table"),
        (&[], "Goal state (blank first):\n\nid,board\n1,$S", "invalid", "a title above the table"),
        (&[], "Goal state (snail)\nid,board\n1,$S", "invalid", "a title above the table"),
        (&[], "board,target_ms\n$T,12.345678", "invalid", "--goal-column"),
        (&[], "state,next_state\n$S,$G", "invalid", "--goal-column"),
        (&[], "start,goal\n$S,$G\ngoal,start\n$G,$S", "4", "a second table"),
        (&["--pairs"], "$S\n$G\n$T $D", "4 2", "on two lines"),
        (&[], "Goal: spirl\n$S", "invalid", "cannot tell which board"),
        (&[], "Start: $S\nGoal: 12380476\nStart: $T\nGoal: $D", "invalid 2", "stdin:2"),
        (&[], "Start: $S\nGoal:\nStart: $T\nGoal: $D", "invalid 2", "stdin:2"),
        (&[], "Start: $T\nGoal: $D\nGoal: $G\nStart: $S\nGoal: $G", "2 4", "stdin:3"),
        (&[], "Goal:\nCase 1: $T", "invalid", "stdin:1"),
        (&[], "Case 1:\nStart: $T\nCase 2:\nGoal: $G\nStart: $S", "-1 invalid", "expected a goal"),
        (&[], "Goal,1,2,3\n8,0,4\n7,6,5\n\n$S", "invalid", "found 6 tiles"),
        (
            &[],
            "For all problems, the goal is\n$G\n$S",
            "invalid invalid",
            "cannot tell which board",
        ),
        (&[], "Goal state (snail)\n$G\n$S", "invalid invalid", "cannot tell which board"),
        (&[], "## Goal\nLike this:\n$G\n$S", "invalid invalid", "a board after this label"),
        (&[], "The goal is to solve these:\n$T\n$T", "invalid", "cannot tell which board"),
        (&[], "## Goal\nBoard:\n$G\n$S", "invalid invalid", "a board after this label"),
        (&[], "Puzzle  Goal state\n$S $G", "invalid invalid", "--pairs"),
        (&[], r#"{"type":"goal","board":"$G"}"#, "invalid", "labelled as the goal"),
        (&[], "Board and goal:\n$S\n$G", "invalid invalid", "--pairs"),
        (&[], "# board,goal\n$S,$G", "invalid invalid", "--pairs"),
        (&[], "id,type,board\n1,start,$T\n1,Goal state,$G", "2 invalid", "labelled as the goal"),
        (&[], "puzzle,solved\n$S,$G", "invalid", "--goal-column"),
        (&[], "# start,goal\n$S,$G", "invalid invalid", "--pairs"),
        (&[], "type,board\nstart,$T\nGoal,$G", "2 invalid", "labelled as the goal"),
        (&[], "scramble,solution\n13425786,$D", "invalid", "leading 0"),
        (&[], "$S -> snail", "invalid", "cannot tell which board"),
        (&[], "Case 1:\nStart:\nCase 2:\nStart: $T", "invalid 2", "stdin:2"),
        (&[], "Start and goal:\n$S\n$G", "invalid invalid", "--pairs"),
        (
            &["--pairs"],
            "Start: $T\nStart: $S\nGoal: $G",
            "invalid 4",
            "expected a start and a goal",
        ),
        (&[], "start,goal_state\n102345678,12345678", "invalid", "in the goal"),
        (&[], "board,goal_state\n$S,#########\n$S,$G\n$S,", "invalid 4 invalid", "in the goal"),
        (&[], "board,target\n$S,snial", "invalid", "expected standard, blank-first, snail"),
        (
            &[],
            "board,goal_row1,goal_row2,goal_row3\n$S,1 2 3,8 0 4,7 6 5",
            "invalid",
            "--goal-column",
        ),
        (&[], "start,terminal\n$S,$G", "invalid", "--goal-column"),
        (&[], "board,expected_state\n$S,$G", "invalid", "--goal-column"),
        (&[], "board,desired\n$S,$G", "invalid", "--goal-column"),
        (&[], "board,final\n$T,\n$S,snail", "2 invalid", "--goal-column"),
        (&[], "board,goal,target\n$S,$G,$D", "", "--goal-column"),
        (&[], "n,goal\n1,$G", "", "--board-column"),
    ] {
        let actual =
            run_expecting_error(&[&["distance"], args].concat(), expand_boards(text), message);
        assert_eq!(actual, join_lines(stdout.split_whitespace()), "{text}");
    }
}

/// The words in the row of the manual's keyword table that starts with `list`.
fn list_documented_words(list: &str) -> Vec<&'static str> {
    let manual = include_str!("../../docs/input.md");
    let row = manual.lines().find(|line| line.starts_with(&format!("| {list} |"))).unwrap();
    row.split('`').skip(1).step_by(2).collect()
}

#[test]
fn each_documented_keyword_has_its_role() {
    for (list, role) in [
        ("Board words", Role::Board),
        ("Start words", Role::Start),
        ("Goal words", Role::Goal),
        ("Weak goal words", Role::WeakGoal),
    ] {
        for word in list_documented_words(list) {
            assert_eq!(classify_label(word), role, "{word}");
            assert_eq!(classify_label(&word.to_uppercase()), role, "{word}");
            assert_eq!(classify_label(&format!("yy{word}")), Role::None, "{word}");
        }
    }
    for word in list_documented_words("Ignored words") {
        assert_eq!(classify_label(&format!("{word} goal")), Role::Goal, "{word}");
    }
    for name in list_documented_words("Names of goals") {
        assert!(parse_goal_name(name).is_some(), "{name}");
    }
}
