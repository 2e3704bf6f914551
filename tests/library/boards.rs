//! One board or one setup from text.

use crate::board;
use eight_tablebase::text::Setup;
use eight_tablebase::{Board, BoardError, ParseError};

fn parse_any(text: &str) -> Result<Board, ParseError> {
    Board::from_text(text.as_bytes())
}

#[test]
fn errors_name_their_cause() {
    for (text, message) in [
        ("11345678x", "tile 1 is repeated and tile 2 is missing"),
        ("123456781", "tile 1 is repeated and the blank is missing"),
        ("1234567xx", "the blank is repeated and tile 8 is missing"),
        ("", "found no board"),
        ("3", "found 1 tile"),
        ("1 2 3 4 5 6 7 8 x 1", "found 10 tiles"),
        ("1 2 x y", "stray character 'y'"),
        ("1 2 0 \x1b", "stray character U+001B"),
        ("283 / 164 / 75", "found 2 tiles run together"),
        ("2 3 4\n1 5\n7 6 8", "no blank"),
        ("[[2 3 4]\n [1 5 7]\n [6 8]]", "no blank"),
        ("1,2,3,4,5,6,7,8,note", "no blank"),
        ("234\n15\n768", "found 2 tiles run together"),
        ("162\n4#3\n758", "# starts a comment"),
        ("no board here", "found words"),
        ("23415x768 x13425786", "found 2 boards"),
        ("5\n23415x768", "found 10 tiles"),
        ("8) 2 3 4 1 5 x 7 6", "found 8 tiles"),
        ("2. 3. 2. 4. 1. 5. 0. 7. 6. 8.", "found 10 tiles"),
        ("2.5 3 4 1 5 0 7 6 8", "a fraction"),
        ("[1, 2, 3, 4.5, 6, 7, 8]", "a fraction"),
        ("1 2 3 456 780", "run together"),
        ("(4, 1, 2, 7, 3, 0, 8, 6)", "tile 5 is missing"),
        ("a b c d e f g h _", "letters"),
        ("2 8 3   1 2 3\n1 0 4   8 0 4\n7 6 5   7 6 5", "side by side"),
        ("from 283104765 to 123804765", "found 2 boards"),
        ("name,1,2,3,4,5,6,7,8", "found 8 tiles"),
        ("id 7 2 3 4 1 5 0 6 8 7", "found 10 tiles"),
        ("1 2 13", "found 13; only 3x3"),
        ("12345678", "lost a leading 0"),
        ("2.34E+08", "was rounded"),
        ("2.341507681E+08", "was rounded"),
        ("1234567x", "tile 8 is missing"),
        ("1234", "found 4 tiles run together"),
        ("1 - 2 0", "stray character '-'"),
        ("#REF!,1", "spreadsheet's error"),
        ("\"2,3,4,1,5,7,6,8\",", "found 8 tiles"),
        (",2,3,4,1,5,7,6,8,", "found 8 tiles"),
        ("\t2 3 4 1 5 7 6 8", "found 8 tiles"),
        ("2 3 4 1 5 7 6 8,", "found 8 tiles"),
        ("|2|3|4|1|5|7|6|8|", "found 8 tiles"),
        ("2,3,4,1,5,,0,7,6,8", "found 10 tiles"),
    ] {
        let error = parse_any(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text:?}: {error}");
    }
    assert!(BoardError::OutOfRange { tile: 9 }.to_string().contains("no tile 9"));
    assert_eq!(parse_any("1 2"), Err(ParseError::Count { found: 2 }));
}

#[test]
fn an_empty_field_is_the_blank() {
    for (text, expected) in [
        ("2,3,4,1,5,,7,6,8,", "23415x768"),
        (",1,2,3,4,5,6,7,8", "x12345678"),
        ("\"1,2,3,4,5,6,7,8,\"", "12345678x"),
        ("\"1\",\"2\",\"3\",\"4\",\"5\",\"6\",\"7\",\"8\",", "12345678x"),
        ("1\t2\t3\n\t4\t5\n6\t7\t8", "123x45678"),
        ("2\t3\t4\t1\t5\t\t7\t6\t8", "23415x768"),
        ("2,\t\t3,4,1,5,x,7,6,8", "23415x768"),
        ("|\t2\t|\t3\t|\t4\t|\n|1|5| |\n||7||6||8||", "23415x768"),
        ("[[2,3,4],[1,5,''],[7,6,8]]", "23415x768"),
        ("[[2,3,4,],[1,5,0,],[7,6,8,]],,", "23415x768"),
        ("[[1,2,3],\n[4,5,6],\n[7,8,'']]", "12345678x"),
        ("[,1,2,3,4,5,6,7,8]", "x12345678"),
        ("],,2,3,4,1,5,0,7,6,8", "23415x768"),
        ("2.0,3.0,4.0,1.0,5.0,,7.0,6.0,8.0", "23415x768"),
        ("array([[2, 3, 4],\n [1, 5, 0],\n [7, 6, 8]])", "23415x768"),
        ("┌─┬─┬─┐\n│2│3│4│\n│1│5│ │\n│7│6│8│\n└─┴─┴─┘", "23415x768"),
        ("“2”、«3»、【4】／1\u{200b}5\u{feff}x\\7｜6；8", "23415x768"),
        ("3\n1\n2\n4\n5\n6\n7\n8\nx", "31245678x"),
        ("3 # size\n02 03 04\n|--|--|\n01 05 09\n07 06 08", "23415x768"),
    ] {
        assert_eq!(parse_any(text), Ok(board(expected)), "{text:?}");
    }
}

#[test]
fn one_board_in_many_forms() {
    for text in [
        "2 3 4\n1 5 E\n7 6 8",
        "234 15- 768",
        "2,3,4,1,5,-1,7,6,8",
        "[[2, 3, 4], [1, 5, None], [7, 6, 8]]",
        "[2.0, 3.0, 4.0, 1.0, 5.0, nan, 7.0, 6.0, 8.0]",
        "2 3 4 1 5 × 7 6 8",
        "23415#768",
        "2 3 4 1 5 # 7 6 8",
        "2 3 4\n1 5  \n7 6 8",
        "2|3|4\n-+-+-\n1|5| \n-+-+-\n7|6|8",
        "2-3-4-1-5-x-7-6-8",
        "234-150-768",
        "２３４１５０７６８",
        "234150768.0",
        "2.34150768E+08",
        "2.341507680000000000e+08",
        "2.000e+00 3.000e+00 4. 1. 5. 0.000e+00 7. 6. 8.",
        "3 3\n2 3 4\n1 5 0\n7 6 8",
        "3x3\n2 3 4\n1 5 0\n7 6 8",
        "Case #1: 23415x768",
        "Case #1\n23415x768",
        "A star search: 23415x768",
        "**Start:** `23415x768`",
        "12. 23415x768",
        "Row 1: 2 3 4\nRow 2: 1 5 0\nRow 3: 7 6 8",
        "x = np.array([[2, 3, 4],\n [1, 5, 0],\n [7, 6, 8]])",
        "int start[3][3] = {{2, 3, 4}, {1, 5, 0}, {7, 6, 8}};",
        "{\"board\": [2, 3, 4, 1, 5, null, 7, 6, 8]}",
        "array([[2, 3, 4],\n [1, 5, 0],\n [7, 6, 8]], dtype=int8)",
        "the starting board is 23415x768.",
        "Is 23415x768 a hard one",
        "begin([2, 3, 4, 1, 5, 0, 7, 6, 8]).",
        "[2, 3, 4, 1, 5, 0, 7, 6, 8] h=11 moves: 19",
        "**23415x768**",
        "3\n2\n3\n4\n1\n5\n0\n7\n6\n8",
        "Initial state\n23415x768\nEND OF FILE",
    ] {
        assert_eq!(parse_any(text), Ok(board("23415x768")), "{text:?}");
    }
    assert_eq!(parse_any("#13425786"), Ok(board("x13425786")));
}

#[test]
fn rounding_never_gives_another_board() {
    for (board, blank) in Board::all().flat_map(|board| [(board, "0"), (board, "9")]) {
        let number: f64 = board.to_string().replace('x', blank).parse().unwrap();
        let read = |precision: usize| parse_any(&format!("{:.precision$}E+08", number / 1e8));
        assert!(read(7).is_err() || read(7) == Ok(board), "{number}");
        assert!(number < 1e8 || read(8) == Ok(board), "{number}");
    }
}

#[test]
fn the_small_parser_reads_every_plain_board() {
    for expected in Board::all() {
        let tiles = expected.tiles();
        let rows = tiles.as_chunks::<3>().0;
        for text in [
            format!("{tiles:?}"),
            format!("{rows:?}").replace(", [", ",\n ["),
            format!("{expected}\r\n"),
        ] {
            assert_eq!(text.parse(), Ok(expected), "{text}");
        }
    }
    for text in [
        "234\n15_\n768\n",
        "234/15./768",
        "2;3;4;1;5;9;7;6;8",
        "2,3,4,1,5,,7,6,8",
        "(2, 3, 4, 1, 5, -1, 7, 6, 8)",
        "[['2', '3', '4'], ['1', '5', None], ['7', '6', '8']]",
        "| 2 | 3 | 4 |\n| 1 | 5 | X |\n| 7 | 6 | 8 |",
    ] {
        assert_eq!(text.parse(), Ok(board("23415x768")), "{text}");
    }
}

#[test]
fn the_small_parser_rejects_everything_else() {
    let repeated = ParseError::Tiles(BoardError::Repeated { tile: 1, missing: 2 });
    assert_eq!("11345678x".parse::<Board>(), Err(repeated));
    assert_eq!("1 2".parse::<Board>(), Err(ParseError::Count { found: 2 }));
    for text in [
        "Start: 23415x768",
        "23415x768 # a comment",
        "3\n2 3 4\n1 5 0\n7 6 8",
        "[1, 2, 3, 4.5, 6, 7, 8]",
        "12 3 4 5 6 7 8 0",
        "23415x768 x13425786",
        "2,3,4,1,5,,0,7,6,8",
        "２３４１５０７６８",
    ] {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
}

const START_GRID: &str = "2 8 3\n1 6 4\n7 0 5";
const GOAL_GRID: &str = "1 2 3\n8 0 4\n7 6 5";

fn read_setup(template: &str) -> Result<Setup, (ParseError, u64)> {
    Setup::read(&template.replace("$S", START_GRID).replace("$G", GOAL_GRID))
}

#[test]
fn a_setup_is_a_start_a_goal_or_both() {
    let start = Some(board("2831647x5"));
    let goal = Some(Board::SNAIL);
    for text in [
        "Start:\n$S\nGoal:\n$G",
        "goal = 123804765\n283164705",
        "283164705 123804765",
        "283164705 -> 123804765",
        "Exercise sheet\n$S\n\n$G",
        "Your task is to reach the goal state:\n$G\nfrom the start state:\n$S",
        "Start:\n$S\nGoal:\n$G\nShow your work.\n[10 marks]\nSolution:",
        "Start:\n$S\nGoal:\n$G\nHow many moves does it take to reach the goal?",
    ] {
        assert_eq!(read_setup(text), Ok(Setup { start, goal }), "{text}");
    }
    assert_eq!(read_setup("283164705"), Ok(Setup { start, goal: None }));
    assert_eq!(read_setup(" Snail\n"), Ok(Setup { start: None, goal }));
    assert_eq!(read_setup("Goal:\n$G"), Ok(Setup { start: None, goal }));
    assert_eq!(read_setup("283164705\n\n1 2"), Err((ParseError::Count { found: 2 }, 3)));
    assert_eq!(read_setup("$S\n$G\n$S"), Err((ParseError::Boards { found: 3 }, 7)));
}

#[test]
fn a_setup_never_swaps_its_boards() {
    for text in [
        "goal: snail, start: 283164705",
        "Start: 283164705\nStart: 123804765",
        "$G\nGoal\n$S\nStart",
        "$S\nStart state\n$G\nGoal state",
        "$G\n\n$S\nThe first is the goal.",
        "Reach the first board from the initial one below.\n$G\n\n$S",
        "To:\n$G\nFrom:\n$S",
        "Puzzle 1\n$G\nGoal\n$S\nStart",
        "Puzzle 1\n$G\nGoal\n$S\nStart.",
    ] {
        let (error, _) = read_setup(text).expect_err(text);
        assert!(error.to_string().contains("`Start:` and `Goal:`"), "{text}: {error}");
    }
}
