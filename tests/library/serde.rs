//! The representations of a board that serde reads.

use crate::board;
use eight_tablebase::Board;
use serde::de::{Deserialize, Deserializer, Visitor, value};
use std::collections::HashMap;

#[test]
fn every_board_deserializes_from_its_string_and_its_tiles() {
    for board in Board::all() {
        let string = serde_json::to_string(&board).unwrap();
        let array = serde_json::to_string(&board.tiles()).unwrap();
        assert_eq!(serde_json::from_str::<Board>(&string).unwrap(), board);
        assert_eq!(serde_json::from_str::<Board>(&array).unwrap(), board);
    }
}

#[test]
fn a_board_deserializes_from_a_map_key() {
    let map: HashMap<Board, u8> = serde_json::from_str(r#"{"23415x768": 19}"#).unwrap();
    assert_eq!(map, HashMap::from([(board("23415x768"), 19)]));
}

#[test]
fn a_board_deserializes_from_digits_that_the_format_took_for_an_integer() {
    assert_eq!(serde_json::from_str::<Board>("234150768").unwrap(), board("23415x768"));
    assert_eq!(serde_json::from_str::<Board>("12345678").unwrap(), Board::BLANK_FIRST);
}

#[test]
fn invalid_values_are_rejected() {
    for (json, expected_message) in [
        ("[]", "invalid length 0, expected 9 tiles"),
        ("[1,2,3,4,5,6,7,8]", "invalid length 8, expected 9 tiles"),
        ("[1,2,3,4,5,6,7,8,0,0,null]", "invalid length 11, expected 9 tiles"),
        ("[1,1,3,4,5,6,7,8,0]", "tile 1 is repeated"),
        ("[1,2,3,4,5,6,7,8,9]", "no tile 9"),
        ("[1,2,3,4,5,6,7,8,256]", "invalid value"),
        ("1123456780", "expected a board"),
        ("1234567", "expected a board"),
        ("null", "expected a board"),
    ] {
        let error = serde_json::from_str::<Board>(json).unwrap_err();
        assert!(error.to_string().contains(expected_message), "{json}: {error}");
    }
}

/// A mock of a binary format that is not self-describing, and contains one string.
struct BinaryDeserializer(&'static str);

impl<'de> Deserializer<'de> for BinaryDeserializer {
    type Error = value::Error;

    fn is_human_readable(&self) -> bool {
        false
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, value::Error> {
        visitor.visit_str(self.0)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, value::Error> {
        Err(serde::de::Error::custom("the format is not self-describing"))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

#[test]
fn a_binary_format_is_asked_for_a_string() {
    assert_eq!(Board::deserialize(BinaryDeserializer("23415x768")), Ok(board("23415x768")));
}
