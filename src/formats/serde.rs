//! The `serde` feature. Each value is serialised with `Display` and deserialised with `FromStr`.
//!
//! In a human-readable format, a board may also be an array of nine tiles.

use crate::{Board, Move, Order, Solution};
use core::{fmt, marker::PhantomData, str::FromStr};
use serde::de::{self, IgnoredAny, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

macro_rules! serialize_with_display {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

serialize_with_display!(Board, Move, Solution, Order);

struct FromStrVisitor<T> {
    expected: &'static str,
    target: PhantomData<T>,
}

impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for FromStrVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

macro_rules! deserialize_with_from_str {
    ($type:ty, $expected:literal) => {
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                let visitor = FromStrVisitor { expected: $expected, target: PhantomData };
                deserializer.deserialize_str(visitor)
            }
        }
    };
}

deserialize_with_from_str!(Move, "a move, such as \"u\"");
deserialize_with_from_str!(Solution, "moves, such as \"rdrd\"");
deserialize_with_from_str!(Order, "an order, such as \"dlru\"");

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        // Binary formats such as bincode are not self-describing, and reject `deserialize_any`.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(BoardVisitor)
        } else {
            deserializer.deserialize_str(BoardVisitor)
        }
    }
}

struct BoardVisitor;

impl<'de> Visitor<'de> for BoardVisitor {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a board, such as \"23415x768\" or [2, 3, 4, 1, 5, 0, 7, 6, 8]")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Board, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<Board, A::Error> {
        let mut tiles = [0; 9];
        let mut len = 0;
        while len < tiles.len()
            && let Some(tile) = elements.next_element()?
        {
            tiles[len] = tile;
            len += 1;
        }
        if len == tiles.len() {
            while elements.next_element::<IgnoredAny>()?.is_some() {
                len += 1;
            }
        }
        if len != tiles.len() {
            return Err(de::Error::invalid_length(len, &"9 tiles"));
        }
        Board::new(tiles).map_err(de::Error::custom)
    }

    /// CSV and YAML infer an integer from an unquoted `234150768`, and CSV also from `012345678`.
    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Board, E> {
        let mut tiles = [0; 9];
        let mut remaining_digits = number;
        for tile in tiles.iter_mut().rev() {
            *tile = (remaining_digits % 10) as u8;
            remaining_digits /= 10;
        }
        match Board::new(tiles) {
            Ok(board) if remaining_digits == 0 => Ok(board),
            _ => Err(E::invalid_value(Unexpected::Unsigned(number), &self)),
        }
    }
}
