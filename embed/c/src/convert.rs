//! Conversions between C's arrays and return codes and the library's types.

use core::ffi::c_int;
use core::mem::MaybeUninit;
use eight_tablebase::{Board, Move, Solution};

pub const OK: c_int = 0;
pub const UNSOLVABLE: c_int = -1;
pub const INVALID: c_int = -2;
pub const NO_SUCH_DISTANCE: c_int = -3;
pub const ILLEGAL_MOVE: c_int = -4;

/// The longest solution and its NUL.
pub const MOVES_SIZE: usize = Solution::MAX_LEN + 1;
/// Every move and a NUL.
pub const HINT_SIZE: usize = Move::ALL.len() + 1;
/// The moves from one edge to the other, and a NUL.
pub const SLIDE_SIZE: usize = 3;

/// `const uint8_t tiles[9]`.
pub type Tiles<'a> = Option<&'a [u8; 9]>;
/// An array to fill, which C need not have initialised.
pub type Out<'a, const N: usize> = Option<&'a mut [MaybeUninit<u8>; N]>;

/// Inlined, it takes fewer bytes in a program that calls only one or two functions.
#[inline(always)]
pub fn read_board(tiles: Tiles) -> Result<Board, c_int> {
    Board::try_from(tiles.ok_or(INVALID)?).map_err(|_| INVALID)
}

pub fn write_board(out: Out<9>, board: Result<Board, c_int>) -> c_int {
    to_return_code(out.ok_or(INVALID).and_then(|out| {
        *out = board?.tiles().map(MaybeUninit::new);
        Ok(OK)
    }))
}

/// Writes a string of letters and returns its length. After an error the string is empty.
#[inline(always)]
pub fn write_moves<const N: usize, M: IntoIterator<Item = Move>>(
    out: Out<N>,
    query: impl FnOnce() -> Result<Option<M>, c_int>,
) -> c_int {
    let Some(out) = out else { return INVALID };
    *out = [MaybeUninit::new(0); N];
    to_return_code(query().and_then(|moves| {
        let mut length = 0;
        for step in moves.ok_or(UNSOLVABLE)? {
            out.get_mut(length).ok_or(INVALID)?.write(step.letter() as u8);
            length += 1;
        }
        Ok(length as c_int)
    }))
}

pub fn count_moves(query: impl FnOnce() -> Result<Option<usize>, c_int>) -> c_int {
    to_return_code(query().map(|moves| moves.map_or(UNSOLVABLE, |moves| moves as c_int)))
}

/// Returns a result or a negative error code in one `int`.
pub fn to_return_code(result: Result<c_int, c_int>) -> c_int {
    result.unwrap_or_else(|error_code| error_code)
}
