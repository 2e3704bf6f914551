//! The names of goals and notations, which every interface shares.

use super::label::GOAL_NAMES;
use super::notation::Notation;
use crate::puzzle::board::Board;
use core::{fmt, str::FromStr};

impl Board {
    /// The goals that have names.
    pub const GOALS: [(&str, Board); 3] = [
        ("standard", Board::STANDARD),
        ("blank-first", Board::BLANK_FIRST),
        ("snail", Board::SNAIL),
    ];

    /// The goal with this name: `standard` (also `blank-last`, `zero-last`), `blank-first`
    /// (`zero-first`) or `snail` (`spiral`). Case does not matter, and `_` or a space may stand for `-`.
    pub fn from_goal_name(name: &str) -> Option<Board> {
        let normalize_byte = |byte: u8| match byte {
            b'_' | b' ' => b'-',
            _ => byte.to_ascii_lowercase(),
        };
        let is_match = |known: &str| name.bytes().map(normalize_byte).eq(known.bytes());
        GOAL_NAMES.into_iter().find(|(known, _)| is_match(known)).map(|(_, goal)| goal)
    }
}

impl Notation {
    /// `blank`, `words`, `tile`, `numbers` or `states`.
    pub const fn name(self) -> &'static str {
        match self {
            Notation::Blank => "blank",
            Notation::Words => "words",
            Notation::Tile => "tile",
            Notation::Numbers => "numbers",
            Notation::States => "states",
        }
    }

    /// The notation with this [`name`](Notation::name).
    pub fn from_name(name: &str) -> Option<Notation> {
        Notation::ALL.into_iter().find(|notation| notation.name() == name)
    }
}

/// As [`Notation::from_name`].
impl FromStr for Notation {
    type Err = NotationError;

    fn from_str(name: &str) -> Result<Notation, NotationError> {
        Notation::from_name(name).ok_or(NotationError)
    }
}

/// The name is not that of a [`Notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotationError;

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected one of the notations blank, words, tile, numbers and states")
    }
}

impl core::error::Error for NotationError {}
