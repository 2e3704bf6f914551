//! Grading answers as people, programs and models write them.

use crate::board;
use crate::layouts::{Layout, SHAPES, choose, generate_board};
use eight_tablebase::text::Remedy;
use eight_tablebase::{Board, Grade, Grader, Mark, Move, Notation};
use fastrand::Rng;

/// Its only shortest solution is `rdrd`, which passes through `STATES`.
const START: &str = "x13425786";
const STATES: &str = "x13425786\n1x3425786\n1234x5786\n12345x786\n12345678x";
const UNSOLVABLE: &str = "12345687x";
const SOLVED: &str = "12345678x";
const LENGTH_GRADER: Grader = Grader { notation: Notation::Blank, lengths: true };

fn grade_answer(start: &str, text: &str) -> Grade {
    Grader::default().grade(board(start), Board::STANDARD, text.as_bytes())
}

#[track_caller]
fn assert_marks_with(grader: Grader, start: &str, expected: Mark, texts: &[&str]) {
    let mut failures = Vec::new();
    for text in texts {
        let grade = grader.grade(board(start), Board::STANDARD, text.as_bytes());
        if grade.mark() != expected {
            failures.push(format!("{text:?} is {grade}"));
        }
    }
    assert!(failures.is_empty(), "expected {expected:?}:\n{}", failures.join("\n"));
}

#[track_caller]
fn assert_marks(start: &str, expected: Mark, texts: &[&str]) {
    assert_marks_with(Grader::default(), start, expected, texts);
}

/// Formats each of `STATES` with its index.
fn format_states(format: impl Fn(usize, &str) -> String) -> String {
    STATES.lines().enumerate().map(|(index, state)| format(index, state)).collect()
}

#[test]
fn reads_moves_on_one_line() {
    let optimal = [
        "Moves: RIGHT -> DOWN --> RIGHT → DOWN.",
        "(1, 'left'), (2, 'up'), move tile 5 left, 6U",
        "[\"Step 1: R\", \"Step 2: D\", \"Step 3: R\", \"Step 4: D\"]",
        "1.Right 2.Down 3.Right 4.Down",
        "[Move.RIGHT, Direction.DOWN, Action.RIGHT, Move.DOWN]",
        "moveRight moveDown moveRight moveDown",
        "deque(['R', 'D', 'R', 'D'])",
        "right, then down, then right and down",
        "➡️⬇️➡️⬇️",
        "\\rightarrow \\downarrow \\rightarrow \\downarrow",
        "rdr, down",
        "013425786,rdrd,4",
        "4 rdrd",
        "rdrd 4",
        "moves=rdrd cost=4.0 nodes=41",
        "Path: RDRD Nodes expanded: 41",
        "{\"moves\": \"rdrd\", \"length\": 4, \"explored\": []}",
    ];
    assert_marks(START, Mark::Optimal, &optimal);
    assert_marks(START, Mark::Longer, &["rlrdrd"]);
    assert_marks(START, Mark::Illegal, &["1R 2U 5L 6U", "3L 2U 5L 6U", "R3"]);
    assert_marks(START, Mark::Unfinished, &["[]", "rd 2"]);
}

#[test]
fn joins_moves_on_several_lines() {
    let optimal = [
        "4\nright\ndown\nright\ndown\n",
        "Step 0: Right\nStep 1: Down\nStep 2: Right\nStep 3: Down",
        "0. R\n1. D\n2. R\n3. D",
        "0 R\n1 D\n2 R\n3 D",
        "4 moves\nmove right\nMOVE_DOWN\nMove R\nmove d",
        "1. Right\n2. Down\n3) Right\n4: Down",
        "Step 1: Right\nStep 2: Down\nStep 3\nRight\nMove 4: Down",
        "```\n- Right\n- Down ==> Right ⟶ Down\n```",
        "1\tRight\n2\tDown\n3\tRight\n4\tDown",
        "Move 1 Right\nMove 2 Down\nMove 3 Right\nMove 4 Down",
        "| Step | Move |\n|---|---|\n| 1 | Right |\n| 2 | Down |\n| 3 | Right |\n| 4 | Down |",
        "### Step 1: Move the blank right\n* **Step 2:** down\n+ right\n> down",
        "{\n \"moves\": [\n  \"r\", \"d\", \"r\", \"d\"\n ],\n \"cost\": 4\n}",
        "1. R (swap with 1)\n2. D (swap with 2)\n3. R (swap with 5)\n4. D (swap with 6)",
        "Moves 1-2: R, D\nMoves 3-4: R, D",
        "Right\n↓\nDown\n↓\nRight\n↓\nDown",
        "Right\nDown\nRight\nDown\nDone",
    ];
    assert_marks(START, Mark::Optimal, &optimal);
}

#[test]
fn ignores_statistics_and_remarks() {
    let optimal = [
        "path_to_goal: ['Right', 'Down',\n 'Right', 'Down']\ncost_of_path: 4\n\
         running_time: 0.00123456\ntime: 3 ms",
        "rdrd\nOpen list length: 17\nMoves considered: 9\nexit code: -1",
        "rdrd\nrunning_time: 2.6226043701171875e-05\nmax_ram_usage: 231495728\nnodes: 1,024\n\
         memory: 3.1 MiB\nNo. of nodes: 41\nNumber of nodes expanded 41\nerror: None",
        "algorithm: bfs\nSolution found!\nrdrd\nDone. I'd say so\nrunning_time: 23.685471\nd = 7",
        "rdrd\nManhattan distance: 3\nsearch cost: 41\nmax queue length: 12\nunsolvable: False",
        "rdrd\nTime: 1.2345678s\nNo solution shorter than this exists.",
        "rdrd\n0.0012345678\nDate: 2026-03-15 14:47:38\nSpeed-up: 3",
        "-1\nrdrd",
    ];
    assert_marks(START, Mark::Optimal, &optimal);
}

#[test]
fn reads_lists_of_boards() {
    let optimal = [
        &format!(
            "Initial state: 013425786\nGoal: 123456780\nSolution:\n{STATES}\nFinal state: 123456780"
        ),
        "Right: 103425786\nStep 2 (Down):\n123405786\nMove right: 123450786\nDown\nDepth: 4\n\
         Goal: 123456780",
        "Right\nDepth: 1\n103425786\nDown\nDepth: 2\n123405786\nRight\nDepth: 3\n123450786\nDown\n\
         123456780",
        &STATES.replace('\n', "\nTile 5 moves into the gap.\n"),
        &STATES.replace('\n', " -> "),
        &STATES.replace('\n', "→"),
        &format_states(|index, state| format!("moves = {index}\n{state}\n")),
        &format_states(|index, state| format!("cost = {}\n{state}\n", 4 - index)),
        &format_states(|index, state| format!("- {state} h=4 moves: {index}\n")),
        &format!("{STATES}\nGoal state reached!\n123456780\n4"),
        &format!("Minimum number of moves = 4\n{STATES}"),
        &format!("4\n{STATES}\nrdrd"),
        &format!("BFS\n{STATES}\nA*\n{STATES}"),
        "Solved: 103425786 123405786 123450786 123456780",
        "Action: None\nx13425786\nAction: R\n1x3425786\nAction: D\n1234x5786\nAction: R\n12345x786\n\
         Action: D\n12345678x",
        "| 1 | Right | 103425786 |\n| 2 | Down | 123405786 |\n| 3 | Right | 123450786 |\n\
         | 4 | Down | 123456780 |",
        "1. **Move 1 left:**\n103425786\n2. **Move 2 up:**\n123405786\n3. **Move 5 left:**\n\
         123450786\n4. **Move 6 up:**\n123456780",
        "Move: R\nState:\n1 0 3  g=1\n4 2 5  h=3\n7 8 6\nMove: D\nState:\n123405786\nMove: R\n\
         123450786\nMove: D\n123456780\ndistance: 0",
    ];
    assert_marks(START, Mark::Optimal, &optimal);
    assert_marks(START, Mark::Illegal, &[SOLVED]);
    assert_marks(START, Mark::Unreadable, &[&format!("{STATES}\n113456780")]);
}

#[test]
fn an_echo_of_the_question_is_no_answer() {
    let optimal = [
        "Initial state: 013425786\nGoal state: 123456780\nMoves: rdrd\nFinal state:\n1 2 3\n4 5 6\n7 8 0",
        "Start: x13425786\nSolution:\nrdrd",
        "Solving 013425786 to reach 123456780\n**R-D-R-D** (4 moves)",
        &format!("{START}\n{STATES}"),
        &format!("{START}\n{SOLVED}\n{STATES}"),
    ];
    assert_marks(START, Mark::Optimal, &optimal);
    assert_marks(START, Mark::Unreadable, &[START, "Start: x13425786\nGoal: 12345678x"]);
    assert_marks("1234567x8", Mark::Optimal, &["1234567x8\n12345678x"]);
    assert_marks("1234567x8", Mark::Unreadable, &["Going from 1234567x8 to 12345678x\nKilled"]);
    assert_marks(SOLVED, Mark::Unreadable, &["Loaded 12345678x\nSegmentation fault"]);
    assert_marks_with(LENGTH_GRADER, START, Mark::Optimal, &["x13425786\n12345678x\nDepth: 4"]);
}

#[test]
fn only_the_last_mark_counts() {
    let optimal = [
        "Go left? No.\n<answer>dr</answer> or rather <ANSWER>\nRDRD\n</ANSWER>, not up",
        "Left fails, so $\\boxed{\\text{R} \\rightarrow \\text{D} \\to R\\, D}$ is right",
        "Up is illegal.\n### **Final Answer:** Right, Down, Right, Down\n\nThe blank ends down right.",
        "Left is illegal. The final answer is RDRD.",
        "Up is illegal.\n**Final answer**\nThese are the moves:\n1. R\n2. D\n3. R\n4. D\nAlternative: dr",
        "<answer>rdrd</answer> That is my final answer.",
        "Final answer: dr\nNo: \\boxed{rdrd}",
        "Up fails. \\boxed {\\left[ R, D \\longrightarrow R\\\\D \\right]}",
        "Up fails.\nFinal Answer: The final answer is RDRD. I hope it is correct.",
        "Up fails.\n### ✅ Final Answer\n```text\nRDRD\n```\nDone, right?",
        "Up fails.\n<final_answer>RDRD</final_answer>",
        "Final answer: RDRD\n\nVerification:\n1. Right: swap with 1",
        "Final answer:\n1. R\nOne tile is in position.\n2. D\n3. R\n4. D",
        "dr\n**Answer:** rdrd\nThe blank never goes up.",
        "dr fails, so the answer is R, D, R, D. It ends on the right.",
        "<answer>rdrd</answer> The answer is right.",
        "Answer: rdrd\nThe answer is short.",
    ];
    assert_marks(START, Mark::Optimal, &optimal);
    let unfinished =
        ["<answer>rdrd</answer> No, wait. <answer>dr</answer>", "Answer: rdrd\nAnswer: dr"];
    assert_marks(START, Mark::Unfinished, &unfinished);
    let unreadable = [
        "<answer></answer> rdrd",
        "Final answer: I give up\nrdrd",
        "Final answer:\n1. R\n2. D\n3. R\n4. D\n5. Left once more",
        "Final answer:\nrdrd\ndrdr",
        "Perhaps the answer is rdrd\nMoves: drdr",
        "I don't believe the answer is rdrd",
        "Expected answer: rdrd",
    ];
    assert_marks(START, Mark::Unreadable, &unreadable);
}

#[test]
fn reasoning_is_ignored() {
    let optimal = [
        "<think>dr</think><think>\\boxed{dr}</think>\nrdrd",
        "Up would leave the board.</think>rdrd",
        "The blank cannot go up, and a greedy search needs 9 moves.\nMoves: rdrd",
        "First I rule out left.\n## Solution\nright\ndown\nright\ndown",
        "{\"thought\": \"Not up. Go right.\", \"path\": \"rdrd\", \"note\": \"it ends right\"}",
    ];
    assert_marks(START, Mark::Optimal, &optimal);
    let unreadable = [
        "<think>rdrd",
        "<think></think>rdrd<think>",
        "<think>rdrd</think>",
        "Moves: rdrd\nand then go left\nPath: rdrd",
    ];
    assert_marks(START, Mark::Unreadable, &unreadable);
    assert_marks(SOLVED, Mark::Unreadable, &["<think>Hmm.</think>"]);
}

#[test]
fn moves_under_another_label_are_not_the_answer() {
    let optimal = [
        "Name: Ludd\nDr. Jones\nrdrd",
        "Legal moves: D, R\nrdrd",
        "Legal moves:\n- Down\n- Right\n\nrdrd",
        "Reference: drdr\nGot: rdrd",
        "BFS: rdrd\nA*: rdrd",
    ];
    assert_marks(START, Mark::Optimal, &optimal);
    assert_marks(START, Mark::Unfinished, &["rd\nLegal moves: R, D", "Expected: rdrd\nGot: rd"]);
    let unreadable = [
        "Expected: rdrd\nGot: None",
        "Hint: rdrd",
        "Reference solution: rdrd",
        "Expected:\nrdrd",
        "Expected output\nrdrd",
        "I doubt that it is: rdrd",
        "Shortest path: rdrd\nYour path: crashed",
        "up up: rdrd",
        "Either ddrr or: rdrd",
        "No solution: rdrd",
        "Move ddrr: rdrd",
        "Up: rdrd",
    ];
    assert_marks(START, Mark::Unreadable, &unreadable);
}

#[test]
fn an_answer_that_is_stated_twice_is_one_answer() {
    let optimal = [
        "0. R\n1. D\n2. R\n3. D\nIn short:\n1. R\n2. D\n3. R\n4. D",
        "first: rdrd\nsecond: R D R D",
        "1. Right\n2. Down\n3. Right\n4. Down\n\nRDRD",
        "Moves: RDRD\nStep 1: Right\nStep 2: Down\nStep 3: Right\nStep 4: Down",
        "rdrd (right down right down)",
        "R D R D - right down right down",
        "rdrd = right, down, right, down",
        "right, down, right, down - rdrd",
        "R (right), D (down), R (right), D (down)",
        "rdrd\nrdrd",
    ];
    assert_marks(START, Mark::Optimal, &optimal);
    let unfinished = [
        "first: rd\nsecond: rd",
        "Attempt 1\nrd\nAttempt 2\nrd",
        "rd (right, down)",
        "rd\nright, down",
    ];
    assert_marks(START, Mark::Unfinished, &unfinished);
}

#[test]
fn different_answers_are_unreadable() {
    let unreadable = [
        "first: rdrd\nsecond: drdr",
        "Answer 1: r\nAnswer 2: d\nAnswer 3: r\nAnswer 4: d",
        "rdrd\nunsolvable",
        "rd\nOr maybe\nrdrd",
        "drdr\nrdrd",
        "Attempt 1:\nr\n\nAttempt 2:\n\nd\nr\nd",
        "Attempt 1:\nStep 1: r\nAttempt 2:\nStep 1: d\nStep 2: r\nStep 3: d",
        "rdrd\nActually the puzzle is unsolvable:",
        "rdrd\nOn reflection it seems unsolvable",
        "rdrd\npath: []",
        "rdrd\npath: None",
        "rdrd (right, down)",
        "Left: 103425786\nUp: 123405786\nLeft: 123450786\nUp: 123456780",
        &format!("{STATES}\nrlrdrd"),
    ];
    assert_marks(START, Mark::Unreadable, &unreadable);
}

#[test]
fn a_text_with_two_readings_is_unreadable() {
    let unreadable = [
        "",
        "rdrd\nand then go left once more",
        "rdrd\nthen go U again",
        "rdrd\nthen U",
        "rdrd\nslide it upwards",
        "rd/rd",
        "rdrd?",
        "~~rdrd~~",
        "rdrd\n# or lulu",
        "rdrd\nUp: 1",
        "rdrd\ncost: 4 lulu",
        "rdrd\nthen up 1",
        "rdrd is wrong",
        "rdrd\\nl",
        "R ↓ D R D",
        "I doubt that it is right down right down",
        "1. rd\n2. rd",
        "r\nthen down",
        "First move: R\nNext move: D\nNext move: R\nLast move: D",
        "rdrd, rdrd",
        "rd, right, down",
        "rdr - down",
        "R1 D2 R5 D6",
        "Right 2\nDown\nRight\nDown",
        "Move the tile right, down, right, down",
    ];
    assert_marks(START, Mark::Unreadable, &unreadable);
    // Each is `ddrr` with repeat counts, and something else with tile numbers or a length.
    assert_marks("x23156478", Mark::Unreadable, &["2D 2R", "Down (2), Right (2)", "D D, R 2"]);
}

#[test]
fn a_mistyped_move_is_unreadable() {
    let unreadable = [
        "Right\nDown\nWest\nRight\nDown",
        "Right\nDown\nRight\nDown\nWest",
        "Rihgt\nRight\nDown\nRight\nDown",
        "r\nd\nq\nr\nd",
        "r\nd\nr\nq",
        "r\nd\n?\nr\nd",
        "1. r\n2. d\n3. r\n4. d\n5. west",
        "Step 1: r\nStep 2: dwn\nStep 3: r\nStep 4: d",
        "r, d, q, r, d",
    ];
    assert_marks(START, Mark::Unreadable, &unreadable);
}

#[test]
fn a_count_of_moves_or_a_cost_must_match() {
    let wrong = [
        "path: rdrd\ncost_of_path: 99",
        "Minimum number of moves = 9\nrdrd",
        "RDRD (5 moves)",
        "The search gave a route of 9 moves: rdrd",
        "length 4\nrdrd\ncost 5",
        "rdrd\nmoveCount=5",
        "rdrd\nNo. of moves: 5",
        "Final answer: rdrd\nTotal moves: 5",
        &format!("Minimum number of moves = 3\n{}", STATES.replace('\n', "\nmoves = 4\n")),
        "Solution found in 9 moves, 41 nodes expanded\nrdrd",
        "Solved in 9 moves after expanding 41 nodes\nrdrd",
    ];
    assert_marks(START, Mark::Wrong, &wrong);
    let unreadable = ["4", "cost: 4", "rdrd\nI tried 9 moves", "BFS: 4 moves\nDFS: 30 moves\nrdrd"];
    assert_marks(START, Mark::Unreadable, &unreadable);
}

#[test]
fn other_lengths_matter_only_if_lengths_are_graded() {
    let texts = [
        "rdrd\n2",
        "Solved in 3 steps!\nrdrd",
        "rdrd\nSolution depth: 9",
        "rdrd\nPath length: 5 (optimal)",
        &format!("9\n{STATES}"),
    ];
    assert_marks(START, Mark::Optimal, &texts);
    assert_marks_with(LENGTH_GRADER, START, Mark::Wrong, &texts);
}

#[test]
fn a_length_must_be_named_as_one() {
    let optimal = [
        "4",
        "4 moves",
        "length 4",
        "The answer is 4.",
        "Minimum number of moves = 4\nNumber of states enqueued = 10",
    ];
    assert_marks_with(LENGTH_GRADER, START, Mark::Optimal, &optimal);
    assert_marks_with(LENGTH_GRADER, START, Mark::Wrong, &["4\nmoves: 9"]);
    let unreadable = [
        "nodes_expanded: 4",
        "length: -4",
        "not 4",
        "Case 4",
        "length: 4.5",
        "4\n9",
        "depth: 4\nTimeout",
    ];
    assert_marks_with(LENGTH_GRADER, START, Mark::Unreadable, &unreadable);
}

#[test]
fn reads_claims_of_unsolvable() {
    let claims = [
        "-1",
        "-1.0",
        "None",
        "null",
        "IMPOSSIBLE",
        "No solution possible.",
        "path: no solution",
        "This puzzle is not solvable.",
        "No solution\ncost: 0",
        "cost: 0\nNo solution",
        "path: None\ncost: 0",
        "\\boxed{\\text{No solution}}",
        "Solvable: False",
        "Solvable: no\nPath: []",
        "{\"path\": null, \"timeout\": false}",
        "Up does not help. The answer is -1",
        "This puzzle can't be solved because it has 7 inversions.",
    ];
    assert_marks(UNSOLVABLE, Mark::Optimal, &claims);
    assert_marks(START, Mark::Wrong, &claims);
    assert_marks(UNSOLVABLE, Mark::Optimal, &["Unsolvable: 12345687x"]);
}

#[test]
fn a_failure_or_a_question_is_no_claim() {
    let unreadable = [
        "The puzzle is not unsolvable",
        "parent: None",
        "Searching\nNone",
        "Segmentation fault\nPath: None",
        "{\"error\": \"quota\", \"answer\": null}",
        "No solution within 60 seconds",
        "Timed out\nNo solution found",
        "Unsolvable because of the node limit",
        "Unsolvable?",
        "It is unsolvable if the parity is odd",
        "Solvable: True\nNo solution",
        "Expected: unsolvable",
        "Expected:\nunsolvable",
        "Not solved",
    ];
    assert_marks(UNSOLVABLE, Mark::Unreadable, &unreadable);
}

#[test]
fn a_search_report_beside_a_status_is_no_claim() {
    let unreadable = [
        "Max iterations reached\nNo solution found",
        "No solution found\nSearch was cancelled",
        "Budget exhausted. No path found.",
        "Warning: 1000 iterations reached\nNo solution",
        "Status: TLE\nNo solution",
        "Depth 1: no solution\nDepth 2: no solution",
    ];
    assert_marks(UNSOLVABLE, Mark::Unreadable, &unreadable);
    let claims = [
        "Enter the board:\nSolving...\nNo solution found\nNodes: 181440\nTime: 2.1 s",
        "Welcome to my solver\nThe puzzle is unsolvable",
        "I count one inversion.\nNo solution",
        "Answer: no solution\nThanks for asking.",
    ];
    assert_marks(UNSOLVABLE, Mark::Optimal, &claims);
    assert_marks(START, Mark::Optimal, &["Depth 3: no solution\nMoves: rdrd"]);
}

#[test]
fn an_answer_below_a_possible_label_needs_confirmation() {
    let unreadable = [
        "Expected\nRDRD",
        "Expected\n\n1. R\n2. D\n3. R\n4. D\nActual",
        "### Answer key\nRDRD",
        "Traceback (most recent call last):\n  File \"a.py\", line 3\n    moves = 'RDRD'\nMemoryError",
        "expected:\n  moves: RDRD\nactual:\n  moves:",
    ];
    assert_marks(START, Mark::Unreadable, &unreadable);
    assert_marks(UNSOLVABLE, Mark::Unreadable, &["Expected\nunsolvable"]);
    let optimal = [
        "Expected\nRDRD\nActual\nRDRD",
        "Ready!\nRDRD",
        "Sure\nRDRD",
        "Summary:\nMoves: RDRD",
        "```text\nRDRD\n```",
        "Dijkstra\nMoves: RDRD",
    ];
    assert_marks(START, Mark::Optimal, &optimal);
}

#[test]
fn a_correction_without_a_mark_is_unreadable() {
    let unreadable = [
        "Final answer: R, D, R, D.\nFinally, go up.",
        "Answer: RDRD. No wait, DDRR.",
        "The answer is DDRR. Actually no, it should be RDRD.",
        "Answer: RDRD\nActually, the puzzle is unsolvable.",
        "Solution: DDRR\nOops, that fails. Corrected solution: RDRD",
        "Final answer:\nR\nD\nR\nD\nthen go up once more",
    ];
    assert_marks(START, Mark::Unreadable, &unreadable);
    assert_marks(START, Mark::Optimal, &["Answer: RDRD\nI double-checked R, D, R, D."]);
}

#[test]
fn a_count_of_some_moves_is_not_the_length() {
    assert_marks(START, Mark::Optimal, &["Answer: RDRD\nThe first 2 moves fix two tiles."]);
    assert_marks(START, Mark::Unreadable, &["Cost: 1\nRDRD\nCost: 4"]);
}

#[test]
fn only_an_empty_answer_solves_the_goal() {
    let optimal = ["", " \n", "[]", "path_to_goal: []\ncost_of_path: 0", SOLVED];
    assert_marks(SOLVED, Mark::Optimal, &optimal);
    let unreadable = ["0", "Solver crashed:", "error 500", "# done", "---", ".", "Moves: None"];
    assert_marks(SOLVED, Mark::Unreadable, &unreadable);
    assert_marks(SOLVED, Mark::Illegal, &["→ →"]);
}

#[test]
fn reads_tile_numbers() {
    let grader = Grader { notation: Notation::Numbers, lengths: false };
    let optimal = [
        "1256",
        "4\n1 2 5 6",
        "1\n2\n5\n6",
        "cost: 4\ntiles: [1, 2, 5, 6]",
        "Moves: 4\nStep 1: 1\nStep 2: 2\nStep 3: 5\nStep 4: 6",
        "1L 2U 5L 6U",
        STATES,
    ];
    assert_marks_with(grader, START, Mark::Optimal, &optimal);
    assert_marks_with(grader, START, Mark::Unreadable, &["rdrd"]);
}

#[test]
fn an_illegal_grade_has_the_index_of_the_move() {
    for (text, expected) in [
        ("u", Some(0)),
        ("Right, Down, Right, Right", Some(3)),
        ("x13425786 1x3425786 12345x786", Some(1)),
        ("rdrd", None),
        ("rd", None),
        ("timeout", None),
    ] {
        assert_eq!(grade_answer(START, text).illegal_move_index(), expected, "{text}");
    }
}

#[test]
fn a_failed_answer_has_a_remedy() {
    for (start, text, remedy) in [
        (START, "lulu", Some(Remedy::Notation(Notation::Tile))),
        (START, "Move the tile left, up, left, up", Some(Remedy::Notation(Notation::Tile))),
        (START, "1 2 5 6", Some(Remedy::Notation(Notation::Numbers))),
        ("12534x678", "ull", Some(Remedy::Goal("blank-first"))),
        ("2831x4765", "uldr", Some(Remedy::Goal("snail"))),
        ("1234x6758", "123456780 123456708 123406758", Some(Remedy::Reverse)),
        ("1234x6758", "rd", Some(Remedy::Reverse)),
        ("1234x6758", "lu", Some(Remedy::Reverse)),
        (START, "4", Some(Remedy::Lengths)),
        (START, "go right, I think", Some(Remedy::Extract)),
        (START, "Dijkstra: rdrd", Some(Remedy::Extract)),
        (START, "unsolvable", None),
        (START, "rdr", None),
    ] {
        let grade = grade_answer(start, text);
        assert_eq!((grade.mark().is_solved(), grade.remedy()), (false, remedy), "{text}");
    }
}

#[test]
fn a_push_of_two_tiles_is_one_move_in_the_multi_tile_metric() {
    for (text, expected) in [
        ("rrdd (2 moves)", "optimal: 2 moves"),
        ("R2 D2", "optimal: 2 moves"),
        ("12x453786 12345678x", "optimal: 2 moves"),
        ("12x453786 1234567x8", "illegal: step 2, to 1234567x8, is not one move"),
        ("rlrrdd", "longer: 4 moves, 2 more than the shortest (2)"),
        ("rr", "unfinished: ends 1 move from the goal"),
        ("rrdd (4 moves)", "wrong: the length given is 4, but the solution has 2 moves"),
    ] {
        let grade =
            Grader::default().grade_multi(board("x12453786"), Board::STANDARD, text.as_bytes());
        assert_eq!(grade.to_string(), expected);
    }
    assert_marks("x12453786", Mark::Illegal, &["12x453786 12345678x"]);
}

#[test]
fn apply_plays_a_list_and_rejects_other_text() {
    let apply = |notation: Notation, text| notation.apply(board(START), text);
    for (notation, text) in [
        (Notation::Blank, "rd\nrl\nrd"),
        (Notation::Blank, "path: ['r', 'd', 'r', 'd']\nnodes: 7"),
        (Notation::Tile, "1. Left\n2. Up\n3. Left\n4. Up"),
        (Notation::Numbers, "1\n2\n5\n6"),
        (Notation::States, STATES),
    ] {
        assert_eq!(apply(notation, text), Ok(Board::STANDARD), "{text}");
    }
    assert_eq!(apply(Notation::Blank, ""), Ok(board(START)));
    for text in ["ru", "r\nq", "r\n7", "r\nThanks!", "unsolvable", "Hint: r", "d\n1x3425786"] {
        assert!(apply(Notation::Blank, text).is_err(), "{text}");
    }
}

/// One move in every notation.
#[derive(Clone, Copy)]
struct Turn {
    direction: Move,
    tile: u8,
    result: Board,
}

const FORMAT_COUNT: usize = 12;

fn format_moves(rng: &mut Rng, format_index: usize, start: Board, turns: &[Turn]) -> String {
    let join = |separator, format: &dyn Fn(usize, &Turn) -> String| {
        let items: Vec<_> = (1..).zip(turns).map(|(number, turn)| format(number, turn)).collect();
        items.join(separator)
    };
    let separator = choose(rng, &[" ", ", ", "\n", " -> ", "\r\n"]);
    match format_index {
        0 => join(choose(rng, &["", separator]), &|_, turn| turn.direction.to_string()),
        1 => {
            format!("path_to_goal: [{}]", join(", ", &|_, turn| format!("'{:?}'", turn.direction)))
        }
        2 => join(separator, &|_, turn| format!("move {:?}", turn.direction)),
        3 => join("\n", &|number, turn| format!("{number}. {:?}", turn.direction)),
        4 => join(separator, &|_, turn| {
            format!("{}{}", turn.tile, turn.direction.opposite()).to_uppercase()
        }),
        5 => join(separator, &|_, turn| {
            format!("Move {} {:?}", turn.tile, turn.direction.opposite())
        }),
        6 => join("\n", &|number, turn| {
            format!("Step {number}: {:?}\n{:#}", turn.direction, turn.result)
        }),
        7 => join("\n", &|number, turn| format!("{number} {:?}", turn.direction)),
        8 => join("\n", &|_, turn| format!("- Move the blank **{:?}**", turn.direction)),
        _ => {
            let mut boards = if rng.bool() { vec![start] } else { Vec::new() };
            boards.extend(turns.iter().map(|turn| turn.result));
            let shape = choose(rng, &SHAPES);
            Layout::generate(rng, shape).format_boards(&boards)
        }
    }
}

fn format_answer(rng: &mut Rng, format_index: usize, start: Board, turns: &[Turn]) -> String {
    let moves = format_moves(rng, format_index, start, turns);
    let count = format!("Number of moves = {}\n", turns.len());
    let header = choose(rng, &["", "Solution:\n", "Solution found!\n", &count]);
    let footer =
        choose(rng, &["", "\nnodes_expanded: 41", "\nI hope that helps!", "\ntime: 23.685471"]);
    format!("{header}{moves}{footer}")
}

const MARK_DELIMITERS: [[&str; 2]; 3] =
    [["<answer>", "</answer>"], ["\\boxed{", "}"], ["**Final answer:**\n", ""]];

#[test]
fn correct_answers_pass_and_corrupted_ones_never_do() {
    let mut rng = Rng::with_seed(1);
    for format_index in (0..FORMAT_COUNT).cycle().take(1_200) {
        let start = generate_board(&mut rng);
        let Some(solution) = start.solve().filter(|solution| solution.len() > 3) else { continue };
        let boards: Vec<_> = solution.boards(start).collect();
        let mut turns = Vec::new();
        for (direction, &[before, result]) in solution.moves().zip(boards.array_windows()) {
            turns.push(Turn { direction, tile: before.tiles()[result.blank()], result });
        }
        let grade = |text: &str| Grader::default().grade(start, Board::STANDARD, text.as_bytes());

        let correct = format_answer(&mut rng, format_index, start, &turns);
        let result = grade(&correct);
        let expected = (Mark::Optimal, Some(turns.len()));
        assert_eq!((result.mark(), result.length()), expected, "{result}\n{correct}");
        let with_prose = format!("{correct}\nbut I might go left");
        assert_eq!(grade(&with_prose).mark(), Mark::Unreadable, "{with_prose}");

        let index = rng.usize(..turns.len());
        match rng.u8(..3) {
            0 => drop(turns.remove(index)),
            1 => turns.insert(index, turns[index]),
            _ => {
                turns[index].direction = turns[index].direction.opposite();
                turns[index].result = boards[index];
            }
        }
        let corrupted = format_answer(&mut rng, format_index, start, &turns);
        assert!(!grade(&corrupted).mark().is_solved(), "{corrupted}");
        let both = format!("first:\n{correct}\nsecond:\n{corrupted}");
        assert!(!grade(&both).mark().is_solved(), "{both}");

        let [open, close] = choose(&mut rng, &MARK_DELIMITERS);
        for (earlier, last, passes) in [(&corrupted, &correct, true), (&correct, &corrupted, false)]
        {
            let reply = format!(
                "Left, or up?\n{open}{earlier}{close}\nNo, wait.\n{open}{last}{close}\nIt ends right."
            );
            let result = grade(&reply);
            assert_eq!(result.mark().is_solved(), passes, "{result}\n{reply}");
        }
    }
}

#[test]
fn any_sequence_of_fragments_gets_a_printable_grade() {
    let fragments = "r|Down|rdrd|R2|8D|→|↓|1|2|99999999999999999999|-1|0.5|None|x13425786|1 0 3|\
        1x3425786|Step|tile|moves|cost|answer|Final|is|the|no|solution|unsolvable|é|’s|：|，|:|=|.|\
        ,|(|)|[|]|\"|'|\\|\\boxed{|}|#|/|-|?|<answer>|</answer>|</think>| | | |\n|\n|\r";
    let fragments: Vec<_> = fragments.split('|').collect();
    let mut rng = Rng::with_seed(2);
    for _ in 0..40_000 {
        let text: String = (0..rng.usize(..24)).map(|_| choose(&mut rng, &fragments)).collect();
        let notation = choose(&mut rng, &Notation::ALL);
        let grader = Grader { notation, lengths: rng.bool() };
        let grade = grader.grade(board(START), Board::STANDARD, text.as_bytes());
        assert!(!grade.to_string().contains(char::is_control), "{text:?}");
        if let Err(error) = notation.apply(board(START), &text) {
            assert!(!error.to_string().contains(char::is_control), "{text:?}");
        }
    }
}
