//! The `bincode` feature. The encoding is stable: every later release must decode these bytes.

use crate::{Board, Move, Solution};
use bincode::de::{Decode, Decoder};
use bincode::enc::{Encode, Encoder};
use bincode::error::{DecodeError, EncodeError};

/// Three bytes: the rank, little-endian.
impl Encode for Board {
    fn encode<E: Encoder>(&self, encoder: &mut E) -> Result<(), EncodeError> {
        let [low, middle, high, _] = self.rank().to_le_bytes();
        [low, middle, high].encode(encoder)
    }
}

impl<Context> Decode<Context> for Board {
    fn decode<D: Decoder<Context = Context>>(decoder: &mut D) -> Result<Board, DecodeError> {
        let [low, middle, high] = Decode::decode(decoder)?;
        Board::from_rank(u32::from_le_bytes([low, middle, high, 0]))
            .ok_or(DecodeError::Other("board rank exceeds the maximum of 362879"))
    }
}

/// One byte: 0 to 3 for u, d, l, r.
impl Encode for Move {
    fn encode<E: Encoder>(&self, encoder: &mut E) -> Result<(), EncodeError> {
        (*self as u8).encode(encoder)
    }
}

impl<Context> Decode<Context> for Move {
    fn decode<D: Decoder<Context = Context>>(decoder: &mut D) -> Result<Move, DecodeError> {
        Move::ALL
            .get(usize::from(u8::decode(decoder)?))
            .copied()
            .ok_or(DecodeError::Other("move code exceeds the maximum of 3"))
    }
}

/// One byte for the number of moves, then four moves in each byte, with the first in the two most
/// significant bits. Padding bits are zero.
impl Encode for Solution {
    fn encode<E: Encoder>(&self, encoder: &mut E) -> Result<(), EncodeError> {
        (self.len() as u8).encode(encoder)?;
        self.left_aligned()
            .to_be_bytes()
            .iter()
            .take(self.len().div_ceil(4))
            .try_for_each(|byte| byte.encode(encoder))
    }
}

/// Rejects a path that no solver returns: one that has more than 31 moves, has a move followed by
/// its inverse, or is illegal from every cell.
impl<Context> Decode<Context> for Solution {
    fn decode<D: Decoder<Context = Context>>(decoder: &mut D) -> Result<Solution, DecodeError> {
        let len = usize::from(u8::decode(decoder)?);
        if len > Solution::MAX_LEN {
            return Err(DecodeError::Other("solution length exceeds the maximum of 31"));
        }
        let mut bytes = [0; 8];
        for byte in bytes.iter_mut().take(len.div_ceil(4)) {
            *byte = u8::decode(decoder)?;
        }
        let left_aligned = u64::from_be_bytes(bytes);
        let solution = Solution::from_bits((1 << 63 | left_aligned >> 1) >> (63 - 2 * len));
        if solution.left_aligned() != left_aligned || !solution.is_possible() {
            return Err(DecodeError::Other("solution has nonzero padding or an impossible path"));
        }
        Ok(solution)
    }
}

bincode::impl_borrow_decode!(Board);
bincode::impl_borrow_decode!(Move);
bincode::impl_borrow_decode!(Solution);
