//! Seeded properties of the reader and of goal assignment.

use crate::layouts::{Layout, Rows, SHAPES, Shape, choose, damage_rows, generate_board};
use eight_tablebase::text::{CaseParser, DocumentError, Found, Outcome, Reader};
use eight_tablebase::{Board, Grader, ParseError};
use fastrand::Rng;

/// Each board of a text, with `None` for an invalid one, and whether there was no error at all.
#[derive(Debug, PartialEq)]
struct Reading {
    boards: Vec<Option<Board>>,
    is_valid: bool,
}

impl Reading {
    fn from_boards(boards: &[Board]) -> Reading {
        Reading { boards: boards.iter().copied().map(Some).collect(), is_valid: true }
    }
}

fn read_boards(text: &[u8]) -> Reading {
    let mut reader = Reader::new();
    let mut boards = Vec::new();
    let mut has_skipped_lines = false;
    let mut keep = |found| match found {
        Found::Board(board, _) => boards.push(Some(board)),
        Found::Bad(error, quote, _) => {
            assert!(!format!("{quote}: {error}").contains(char::is_control));
            boards.push(None);
        }
        Found::Skipped(..) => has_skipped_lines = true,
    };
    for line in eight_tablebase::text::internal::split_lines(text) {
        reader.read_line(line, &mut keep);
    }
    reader.finish(&mut keep);
    let is_counted = reader.count().is_none_or(|count| count.cases == boards.len() as u64);
    let is_valid =
        !has_skipped_lines && is_counted && !boards.is_empty() && !boards.contains(&None);
    Reading { boards, is_valid }
}

/// Calls `test` with each shape in many layouts, and some boards to format.
fn for_each_layout(seed: u64, mut test: impl FnMut(&mut Rng, Layout, Vec<Board>)) {
    let mut rng = Rng::with_seed(seed);
    for shape in SHAPES.repeat(1000) {
        let layout = Layout::generate(&mut rng, shape);
        let boards: Vec<_> = (0..rng.usize(1..6)).map(|_| generate_board(&mut rng)).collect();
        // `a_size_may_precede_any_column` covers this ambiguity.
        if shape == Shape::Column && boards.iter().take(2).all(|board| board[0] == 3) {
            continue;
        }
        test(&mut rng, layout, boards);
    }
}

/// Formats `boards`, with `rows` in place of the one at `index`.
fn format_with_rows(layout: &Layout, boards: &[Board], index: usize, rows: &Rows) -> String {
    layout.format_boards(&boards[..index])
        + &layout.format_rows(rows)
        + &layout.format_boards(&boards[index + 1..])
}

#[test]
fn every_layout_round_trips() {
    for_each_layout(1, |rng, layout, boards| {
        let titles = ["", "", "Week 3 puzzles\n\n", "题目\n", "a,b,c\n,,\n", "\u{feff}", "# 4x4\n"];
        let text = format!("{}{}", choose(rng, &titles), layout.format_boards(&boards));
        assert_eq!(read_boards(text.as_bytes()), Reading::from_boards(&boards), "in\n{text}");

        let text = layout.format_boards(&boards[..1]);
        assert_eq!(Board::from_text(text.as_bytes()), Ok(boards[0]), "in\n{text}");
        // The small parser may reject a layout, but must never find another board in it.
        assert!(text.parse().ok().is_none_or(|board: Board| board == boards[0]), "in\n{text}");
    });
}

#[test]
fn layouts_can_change_within_a_file() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..500 {
        let boards: Vec<_> = (0..20).map(|_| generate_board(&mut rng)).collect();
        let mut text = String::new();
        for board in &boards {
            let shape = choose(&mut rng, &SHAPES);
            let formatted = Layout::generate(&mut rng, shape).format_boards(&[*board]);
            text += &formatted.replace("\r\n", "\n").replace('\r', "\n");
        }
        assert_eq!(read_boards(text.as_bytes()), Reading::from_boards(&boards), "in\n{text}");
    }
}

/// A first column that starts with a 3 and has another is a size and a board, whatever was meant.
fn may_be_sized_column(layout: &Layout, index: usize, rows: &Rows) -> bool {
    layout.shape == Shape::Column && index == 0 && rows.concat()[0].parse() == Ok(3)
}

#[test]
fn a_typo_never_passes_as_other_boards() {
    let mut rejected_count = 0;
    for_each_layout(3, |rng, layout, boards| {
        let index = rng.usize(..boards.len());
        let mut rows = layout.to_rows(boards[index]);
        // The property would be vacuous for a reader that rejects everything.
        let intact = format_with_rows(&layout, &boards, index, &rows);
        assert_eq!(read_boards(intact.as_bytes()), Reading::from_boards(&boards), "in\n{intact}");

        damage_rows(rng, &mut rows);
        // Spaces and empty fields may be padding, so a blank added beside them gives a valid board.
        let cells = rows.concat();
        let blanks = cells.iter().filter(|cell| !cell.contains(|c| matches!(c, '1'..='8')));
        let has_padding =
            layout.blank.trim().is_empty() && blanks.count() == 2 && cells.len() == 10;
        // `6-2` is also a run whose blank is a dash.
        let is_dash_run = layout.shape == Shape::Dashes && cells.len() == 8;
        // A run of nine may end with punctuation.
        let has_suffix =
            layout.shape == Shape::Run && cells.len() == 10 && ".?".contains(&cells[9]);
        if has_padding || is_dash_run || has_suffix || may_be_sized_column(&layout, index, &rows) {
            return;
        }
        let text = format_with_rows(&layout, &boards, index, &rows);
        let reading = read_boards(text.as_bytes());
        if reading.is_valid {
            assert_eq!(reading, Reading::from_boards(&boards), "in\n{text}");
        } else {
            rejected_count += 1;
        }
    });
    assert!(rejected_count > 10_000, "only {rejected_count} typos were rejected");
}

#[test]
fn an_invalid_line_or_grid_costs_one_board() {
    for_each_layout(4, |rng, layout, boards| {
        let index = rng.usize(..boards.len());
        let (row, column) = (rng.usize(..3), rng.usize(..3));
        let mut rows = layout.to_rows(boards[index]);
        let other_row = &rows[(row + 1) % 3];
        let other_tile = other_row.iter().find(|cell| cell.contains(|c| matches!(c, '2'..='8')));
        let duplicate = other_tile.unwrap().clone();
        // Where nothing marks a board's end, a change in its length shifts the boards after it. A run
        // of two or four cells counts as one cell, so it has the same effect.
        let has_rows = !matches!(
            layout.shape,
            Shape::Column | Shape::Wrapped | Shape::IndentedJson | Shape::RunGrid | Shape::Dashes
        );
        let can_resize = has_rows && !layout.blank.trim().is_empty() && index > 0;
        match rng.u8(..3) {
            0 if can_resize => rows[row].insert(column, duplicate),
            1 if can_resize => drop(rows[row].remove(column)),
            _ => rows[row][column] = duplicate,
        }
        if may_be_sized_column(&layout, index, &rows) {
            return;
        }
        let text = format_with_rows(&layout, &boards, index, &rows);
        let mut expected = Reading::from_boards(&boards).boards;
        expected[index] = None;
        assert_eq!(read_boards(text.as_bytes()).boards, expected, "in\n{text}");
    });
}

#[test]
fn arbitrary_bytes_give_boards_or_printable_errors() {
    let mut rng = Rng::with_seed(5);
    let alphabets: [&[u8]; 6] = [
        b"0123456789x \n",
        b"1233\n\n\n y,]",
        b"3333333312\n\n\n\n\n\n\n\n",
        "goal:=# 1.é→（\n".as_bytes(),
        b"rdlu 12:\n.-(>move",
        b"12345678x.,;\t|[]'\"#-+:=)\r\n\x1b\xff\xef\xbb\xbf\0a",
    ];
    for _ in 0..40_000 {
        let alphabet = choose(&mut rng, &alphabets);
        let bytes: Vec<u8> = (0..rng.usize(..120)).map(|_| choose(&mut rng, alphabet)).collect();
        read_boards(&bytes);
        let grade = Grader::default().grade(Board::BLANK_FIRST, Board::STANDARD, &bytes);
        assert!(!grade.to_string().contains(char::is_control));
    }
}

#[test]
fn a_size_may_precede_any_column() {
    let mut rng = Rng::with_seed(7);
    let mut generate_with_three_at = |cell| loop {
        let board = generate_board(&mut rng);
        if board[cell] == 3 {
            return board;
        }
    };
    for size in ["", "3\n"] {
        for (first, second) in (0..9).flat_map(|first| (0..9).map(move |second| (first, second))) {
            let boards = [generate_with_three_at(first), generate_with_three_at(second)];
            let format_column = |board: &Board| format!("{board:#}\n").replace(' ', "\n");
            for boards in [&boards[..1], &boards] {
                let text = size.to_owned() + &boards.iter().map(format_column).collect::<String>();
                let reading = read_boards(text.as_bytes());
                // Two boards that start with 3 look like a size and a board, until the text ends.
                if size.is_empty() && boards.len() == 2 && first == 0 && second == 0 {
                    assert!(!reading.is_valid, "{text}");
                } else {
                    assert_eq!(reading, Reading::from_boards(boards), "{text}");
                }
            }
        }
    }
}

#[test]
fn only_a_line_that_needs_normalizing_has_a_limit() {
    let padding = " ".repeat(5000);
    let parse = |text: String| Board::from_text(text.as_bytes());
    assert_eq!(parse(format!("é{padding}: 12345678x")), Ok(Board::STANDARD));
    assert_eq!(parse(format!("“é”{padding}: 12345678x")), Err(ParseError::LineTooLong));
}

fn parse_cases(mut parser: CaseParser, text: &str) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for line in text.lines() {
        parser.read_line(line.as_bytes(), &mut |outcome| outcomes.push(outcome));
    }
    parser.finish(&mut |outcome| outcomes.push(outcome));
    outcomes
}

#[test]
fn each_board_gets_its_goal() {
    let board = "283104765".parse().unwrap();
    let with_goal = Outcome::Case { board, goal: Some(Board::SNAIL) };
    for text in [
        "Start: 283104765\nGoal:\n3\n1 2 3\n8 0 4\n7 6 5",
        "initial state\n283104765\ngoal state\n123804765\nEND OF FILE",
        "startState = 283104765, int target[9] = 123804765",
        "The goal is 123804765\n283104765",
        "123804765 is the goal\nPuzzle: 283104765",
        "goal([1,2,3,8,0,4,7,6,5]).\n283104765",
        "**Start:** 283104765\n**Final state:** 123804765",
        "Goal:\nspiral\n283104765",
        "目标：123804765\n283104765",
    ] {
        assert_eq!(parse_cases(CaseParser::new(), text), [with_goal], "{text}");
    }
    assert_eq!(parse_cases(CaseParser::for_pairs(), "283104765 123804765"), [with_goal]);

    let without_goal = Outcome::Case { board, goal: None };
    assert_eq!(parse_cases(CaseParser::new(), "Final exam\nDestiny: 283104765"), [without_goal]);
    let error = Outcome::Error { error: DocumentError::AlternatingLabels, line_number: 1 };
    let text = "s = 283104765\ng = 283104765";
    assert_eq!(parse_cases(CaseParser::new(), text), [without_goal, without_goal, error]);
}
