//! The value types, their errors and their formatting.

use crate::board;
use eight_tablebase::Move::{Down, Left, Right, Up};
use eight_tablebase::{
    Board, BoardError, Move, MoveSet, Notation, Order, SliceError, Solution, Solver, Step,
};

#[test]
fn types_are_small() {
    assert_eq!((size_of::<Board>(), size_of::<Option<Solution>>(), size_of::<Move>()), (8, 8, 1));
}

#[test]
fn named_goals() {
    assert_eq!(
        [Board::STANDARD, Board::BLANK_FIRST, Board::SNAIL],
        ["12345678x", "x12345678", "1238x4765"].map(board)
    );
    assert_eq!(Board::default(), Board::STANDARD);
    assert_eq!(Solver::default().goal(), Board::STANDARD);
    assert_eq!(Order::default().to_string(), "udlr");
}

#[test]
fn new_rejects_every_invalid_tile_in_every_cell() {
    for (cell, tile) in (0..9).flat_map(|cell| (0..=255).map(move |tile| (cell, tile))) {
        let mut tiles = Board::SNAIL.tiles();
        let missing = std::mem::replace(&mut tiles[cell], tile);
        let expected = match tile {
            _ if tile == missing => Ok(Board::SNAIL),
            0..=8 => Err(BoardError::Repeated { tile, missing }),
            _ => Err(BoardError::OutOfRange { tile }),
        };
        assert_eq!(Board::new(tiles), expected);
    }
    assert_eq!(
        Board::new([4, 4, 2, 2, 0, 1, 3, 7, 8]),
        Err(BoardError::Repeated { tile: 4, missing: 5 })
    );
}

#[test]
fn from_nibbles_validates_its_argument() {
    assert_eq!(Board::from_nibbles(0x0_8765_4321), Some(Board::STANDARD));
    for nibbles in [0, 0x9_8765_4321, 0x10_8765_4321, 0x1_8765_4321, u64::MAX] {
        assert_eq!(Board::from_nibbles(nibbles), None);
    }
}

#[test]
fn boards_and_solutions_as_text() {
    let start = board("23415x768");
    assert_eq!(
        format!("{start} | {start:#} | {start:?} | {start:>10}"),
        "23415x768 | 2 3 4 1 5 x 7 6 8 | Board(23415x768) |  23415x768"
    );
    let solution = board("x13425786").solve().unwrap();
    assert_eq!(format!("{solution:5}|{solution:?}"), "rdrd |Solution(rdrd)");
    assert_eq!(format!("{:?}", Solver::STANDARD), "Solver(12345678x, udlr)");
    assert_eq!(format!("{:?}", Solver::STANDARD.solutions(board("1234567x8"))), "[Solution(r)]");
}

#[test]
fn every_notation_on_every_board() {
    for (start, solution) in Board::all().filter_map(|board| Some((board, board.solve()?))) {
        let written = Notation::ALL.map(|notation| notation.display(start, solution).to_string());
        let moves: Vec<_> = solution.into_iter().collect();
        let words: Vec<_> = moves.iter().map(|step| format!("{step:?}")).collect();
        let run = |run: &[Move]| {
            format!("{}{}", run[0].opposite(), run.len()).to_uppercase().replace('1', "")
        };
        let boards: Vec<_> = solution.boards(start).collect();
        let tiles: Vec<_> =
            boards.windows(2).map(|pair| pair[0].tiles()[pair[1].blank()].to_string()).collect();
        let letters = moves.iter().map(|step| step.letter()).collect();
        assert_eq!(
            written,
            [
                letters,
                words.join(" "),
                moves.chunk_by(Move::eq).map(run).collect(),
                tiles.join(" "),
                boards.iter().map(Board::to_string).collect::<Vec<_>>().join(" ")
            ]
        );
    }
}

#[test]
fn a_solution_for_another_board_does_not_panic() {
    let solution = board("8672543x1").solve().unwrap();
    assert_eq!(solution.boards(Board::BLANK_FIRST).count(), 1);
    assert_eq!(Notation::Numbers.display(Board::BLANK_FIRST, solution).to_string().len(), 61);
}

#[test]
fn moves_is_a_double_ended_iterator() {
    let mut moves = board("x13425786").solve().unwrap().moves();
    assert_eq!((moves.next(), moves.next_back(), moves.len()), (Some(Right), Some(Down), 2));
    assert_eq!(
        (moves.next_back(), moves.next(), moves.next(), moves.next_back()),
        (Some(Right), Some(Down), None, None)
    );
}

#[test]
fn a_solution_iterates_by_reference() {
    let solution = board("x13425786").solve().unwrap();
    assert!(solution.iter().eq([Right, Down, Right, Down]));
    assert_eq!(Vec::from_iter(&solution), [Right, Down, Right, Down]);
}

#[test]
fn move_sets() {
    let set: MoveSet = [Right, Up, Right].into_iter().collect();
    assert_eq!(
        (set.len(), set.size_hint(), format!("{set:?}")),
        (2, (2, Some(2)), "{Up, Right}".into())
    );
    assert_eq!(Board::STANDARD.legal_moves(), MoveSet::from_iter([Up, Left]));
    assert_eq!([0, 5, 9].map(|tile| Board::STANDARD.move_of(tile)), [None; 3]);
}

#[test]
fn a_tile_slides_if_it_shares_a_row_or_a_column_with_the_blank() {
    for board in Board::all() {
        let blank = board.blank();
        for cell in 0..9_usize {
            let (rows, columns) = ((cell / 3).abs_diff(blank / 3), (cell % 3).abs_diff(blank % 3));
            let in_line = (rows == 0) != (columns == 0);
            let slid = board
                .moves_at(cell)
                .map(|moves| (moves.len(), moves.boards(board).last().unwrap().blank()));
            assert_eq!(slid, in_line.then_some((rows + columns, cell)));
        }
        assert_eq!([9, 11, usize::MAX].map(|cell| board.moves_at(cell)), [None; 3]);
    }
}

#[test]
fn orders_parse_from_four_distinct_letters() {
    assert_eq!("RDul".parse::<Order>().unwrap().moves(), [Right, Down, Up, Left]);
    for text in ["", "udl", "udlrr", "uudd", "udlx", "udé"] {
        assert!(text.parse::<Order>().unwrap_err().to_string().contains("each of u, d, l and r"));
    }
}

#[test]
fn verdicts() {
    let (solver, start, unsolvable) = (Solver::STANDARD, board("x13425786"), board("12345687x"));
    let check = |board, letters: &str| {
        solver.check(board, letters.chars().map(|letter| Move::from_letter(letter).unwrap()))
    };
    for (verdict, solved, text) in [
        (check(start, "rdrd"), true, "optimal: 4 moves"),
        (check(start, "rlrdrd"), true, "longer: 6 moves, 2 more than the shortest (4)"),
        (check(start, "rdr"), false, "unfinished: ends 1 move from the goal"),
        (check(start, "rrr"), false, "illegal: move 3 takes the blank off the right edge"),
        (check(unsolvable, "u"), false, "unfinished: the board is unsolvable"),
        (solver.check(start, [1, 2, 5, 6].map(Step::Tile)), true, "optimal: 4 moves"),
        (
            solver.check(start, [1, 5].map(Step::Tile)),
            false,
            "illegal: move 2 slides tile 5, which is not next to the blank",
        ),
        (solver.check_unsolvable(start), false, "wrong: the board is solvable in 4 moves"),
        (solver.check_unsolvable(unsolvable), true, "optimal: the board is unsolvable"),
    ] {
        assert_eq!((verdict.is_solved(), verdict.to_string().as_str()), (solved, text));
    }
}

#[test]
fn boards_convert_to_and_from_arrays() {
    for board in Board::all() {
        assert_eq!(Board::try_from(<[u8; 9]>::from(board)), Ok(board));
        assert_eq!(Board::try_from(&board.tiles()), Ok(board));
        assert_eq!(Board::try_from(board.tiles().as_slice()), Ok(board));
        let rows: [[u8; 3]; 3] = board.tiles().as_chunks().0.try_into().unwrap();
        assert_eq!(Board::try_from(rows), Ok(board));
        assert_eq!(std::array::from_fn(|cell| board[cell]), board.tiles());
        assert_eq!(board.is_solved(), board.tiles() == [1, 2, 3, 4, 5, 6, 7, 8, 0]);
    }
    assert_eq!(Board::try_from([9; 9]), Err(BoardError::OutOfRange { tile: 9 }));
    assert_eq!(Board::try_from([[0, 1, 2]; 3]), Err(BoardError::Repeated { tile: 0, missing: 3 }));
}

#[test]
fn a_slice_must_contain_nine_tiles() {
    let ten = [1, 2, 3, 4, 5, 6, 7, 8, 0, 9];
    for (tiles, error, text) in [
        (&ten[..0], SliceError::Length(0), "expected 9 cells, found 0"),
        (&ten[..8], SliceError::Length(8), "expected 9 cells, found 8"),
        (&ten[..], SliceError::Length(10), "expected 9 cells, found 10"),
        (&ten[1..], SliceError::Tiles(BoardError::OutOfRange { tile: 9 }), "no tile 9"),
    ] {
        assert_eq!(Board::try_from(tiles), Err(error));
        assert!(error.to_string().contains(text));
    }
}

#[test]
#[should_panic(expected = "index out of bounds")]
fn indexing_cell_9_panics() {
    let _ = Board::STANDARD[9];
}

#[test]
fn apply_all_returns_none_if_any_move_is_illegal() {
    let start = board("23415x768");
    assert_eq!(start.apply_all(start.solve().unwrap()), Some(Board::STANDARD));
    assert_eq!(start.apply_all([]), Some(start));
    assert_eq!(start.apply_all([Up, Up, Down]), None);
}

#[test]
fn a_move_is_padded_like_a_letter() {
    assert_eq!(format!("{0}|{0:3}|{0:->3}", Move::Left), "l|l  |--l");
}

#[test]
fn solvers_compare_by_goal_and_order() {
    let other_order = Solver::STANDARD.with_order("dlru".parse().unwrap());
    let solvers = [Solver::STANDARD, other_order, Solver::new(Board::SNAIL)];
    let set: std::collections::HashSet<_> = solvers.into_iter().collect();
    assert_eq!(set.len(), 3);
    assert!(solvers[1..].iter().all(|&solver| solver != Solver::STANDARD));
    assert!(set.contains(&Solver::new(board("12345678x"))));
    assert_eq!(other_order.with_order(Order::UDLR), Solver::STANDARD);
}
