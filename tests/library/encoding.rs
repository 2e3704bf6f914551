//! The bincode encoding, which users store.

use crate::board;
use bincode::{Decode, Encode, config};
use eight_tablebase::{Board, Move, Solution, Solver};

fn encode(value: impl Encode) -> Vec<u8> {
    let mut bytes = [0; 16];
    let len = bincode::encode_into_slice(value, &mut bytes, config::standard()).unwrap();
    bytes[..len].to_vec()
}

fn decode<T: Decode<()>>(bytes: &[u8]) -> Option<T> {
    let (value, len) = bincode::decode_from_slice(bytes, config::standard()).ok()?;
    assert_eq!(len, bytes.len());
    Some(value)
}

#[test]
fn bytes_are_pinned() {
    assert_eq!(encode(Board::STANDARD), [0x99, 0xb4, 0]);
    assert_eq!(encode(board("87654321x")), [0x7f, 0x89, 5]);
    assert_eq!(encode(Move::ALL), [0, 1, 2, 3]);
    assert_eq!(encode(Board::STANDARD.solve().unwrap()), [0]);
    assert_eq!(encode(board("23415x768").solve().unwrap()), [19, 0x29, 0x73, 0x68, 0xdc, 0x9c]);
}

#[test]
fn every_value_round_trips() {
    for board in Board::all() {
        assert_eq!(decode(&encode(board)), Some(board));
        for solution in [board.solve(), Solver::new(Board::SNAIL).solve(board)] {
            assert_eq!(decode(&encode(solution)), Some(solution));
        }
    }
    assert_eq!(decode(&[0, 1, 2, 3]), Some(Move::ALL));
}

#[test]
fn invalid_bytes_are_rejected() {
    assert_eq!(decode::<Board>(&[0x80, 0x89, 5]), None);
    assert_eq!(decode::<Move>(&[4]), None);
    let (too_long, truncated, nonzero_padding) =
        (&[32, 0, 0, 0, 0, 0, 0, 0, 0][..], &[5, 0x29][..], &[1, 0x01][..]);
    let (move_then_inverse, off_the_board) = (&[2, 0b00_01_00_00][..], &[3, 0][..]);
    for bytes in [too_long, truncated, nonzero_padding, move_then_inverse, off_the_board] {
        assert_eq!(decode::<Solution>(bytes), None, "{bytes:?}");
    }
}
