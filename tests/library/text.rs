//! One value from text.

use crate::board;
use eight_tablebase::{Board, Move, MoveError, Notation, Solution};

#[test]
fn notations_and_moves_have_names() {
    assert_eq!(Notation::ALL.map(|notation| notation.name().parse()), Notation::ALL.map(Ok));
    assert!("letters".parse::<Notation>().unwrap_err().to_string().contains("blank, words"));
    assert_eq!(['u', 'D', 'l', 'r'].map(Move::try_from), Move::ALL.map(Ok));
    assert_eq!(Move::try_from('x'), Err(MoveError::NoMove));
}

#[test]
fn a_solution_in_pieces_is_written_as_the_whole_is() {
    for start in Board::all().step_by(97).filter(|board| board.is_solvable()) {
        let solution = start.solve().unwrap();
        for notation in [Notation::Blank, Notation::Words, Notation::Numbers, Notation::States] {
            let pieces = notation.display_slides(start, solution.moves().map(Solution::from));
            assert_eq!(pieces.to_string(), notation.display(start, solution).to_string());
        }
    }
}

#[test]
fn moves_and_solutions_read_back() {
    assert_eq!(["u", "Down", " L ", "RIGHT"].map(str::parse), Move::ALL.map(Ok));
    assert_eq!(["", "ud", "upper"].map(str::parse::<Move>), [Err(MoveError::NoMove); 3]);
    for solution in Board::all().filter_map(Board::solve) {
        assert_eq!(solution.to_string().parse(), Ok(solution));
    }
    assert_eq!("Right, Down, R1 d".parse().ok(), board("x13425786").solve());
    assert_eq!("rd?".parse::<Solution>(), Err(MoveError::NoMove));
    for text in ["rl", "rrr", "r99", &"rdlu".repeat(8)] {
        assert_eq!(text.parse::<Solution>(), Err(MoveError::NoSolution), "{text}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_stores_values_as_text() {
    let start = board("x13425786");
    let values = (start, Move::Left, start.solve().unwrap(), eight_tablebase::Order::UDLR);
    let json = serde_json::to_string(&values).unwrap();
    assert_eq!(json, r#"["x13425786","l","rdrd","udlr"]"#);
    assert_eq!(serde_json::from_str(&json).ok(), Some(values));
    let error = serde_json::from_str::<Board>("\"11345678x\"").unwrap_err();
    assert!(error.to_string().contains("tile 1 is repeated"));
}
