//! Moves on a board, for games.

use crate::convert::{
    ILLEGAL_MOVE, INVALID, OK, Out, SLIDE_SIZE, Tiles, read_board, to_return_code, write_moves,
};
use core::ffi::{c_char, c_int, c_uint};
use eight_tablebase::Move;

#[unsafe(no_mangle)]
extern "C" fn eight_apply(tiles: Option<&mut [u8; 9]>, letter: c_char) -> c_int {
    to_return_code(tiles.ok_or(INVALID).and_then(|tiles| {
        let board = read_board(Some(tiles))?;
        let step = Move::from_letter(letter.to_ne_bytes()[0].into()).ok_or(INVALID)?;
        *tiles = board.apply(step).ok_or(ILLEGAL_MOVE)?.tiles();
        Ok(OK)
    }))
}

#[unsafe(no_mangle)]
extern "C" fn eight_move_of(tiles: Tiles, tile: u8) -> c_int {
    to_return_code(
        read_board(tiles)
            .map(|board| board.move_of(tile).map_or(ILLEGAL_MOVE, |step| step.letter() as c_int)),
    )
}

#[unsafe(no_mangle)]
extern "C" fn eight_moves_at(tiles: Tiles, cell: c_uint, moves: Out<SLIDE_SIZE>) -> c_int {
    write_moves(moves, || read_board(tiles)?.moves_at(cell as usize).ok_or(ILLEGAL_MOVE).map(Some))
}
