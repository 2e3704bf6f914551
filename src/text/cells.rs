//! A sequence of cells that may or may not be a board.

use super::error::ParseError;
use crate::puzzle::board::Board;

/// The cells in a row.
pub const SIDE: usize = 3;
/// The cells in a board.
pub const CELL_COUNT: usize = 9;
/// The value of the blank cell.
pub(crate) const BLANK: u8 = 0;

/// Stands for invalid UTF-8. Unlike U+FFFD it takes one byte, so normalizing never grows a line.
pub(crate) const SUBSTITUTE: char = '\x1a';

/// Text with this many different tiles is a board, valid or not.
const MIN_DISTINCT_TILES: u32 = 6;
const TILE_BITS: u16 = 0b1_1111_1110;

/// Any number of cells. Only the first nine are stored, since more are never a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells {
    values: [u8; CELL_COUNT],
    len: usize,
    /// A bit for each value that occurs.
    value_set: u16,
    has_repeated_blank: bool,
    /// An unusual character that was read as a blank. If there are two blanks, it is the likely typo.
    unusual_blank: Option<char>,
}

impl Cells {
    /// One cell for each character. Anything other than `1` to `8` is a blank.
    pub fn from_chars(characters: impl IntoIterator<Item = char>) -> Cells {
        let mut cells = Cells::default();
        for character in characters {
            match character {
                '1'..='8' => cells.push(character as u8 - b'0'),
                '0' | '9' | 'x' | 'X' | '_' => cells.push(BLANK),
                _ => {
                    cells.unusual_blank = Some(character);
                    cells.push(BLANK);
                }
            }
        }
        cells
    }

    pub fn from_value(value: u8) -> Cells {
        let mut cells = Cells::default();
        cells.push(value);
        cells
    }

    pub fn push(&mut self, value: u8) {
        if let Some(slot) = self.values.get_mut(self.len) {
            *slot = value;
        }
        self.has_repeated_blank |= value == BLANK && self.has_blank();
        self.value_set |= 1 << value;
        self.len += 1;
    }

    pub fn append(&mut self, other: &Cells) {
        let len = self.len + other.len;
        for &value in other.as_slice() {
            self.push(value);
        }
        self.len = len;
        self.value_set |= other.value_set;
        self.unusual_blank = other.unusual_blank.or(self.unusual_blank);
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The first nine cells at most.
    pub fn as_slice(&self) -> &[u8] {
        &self.values[..self.len.min(CELL_COUNT)]
    }

    pub fn has_blank(&self) -> bool {
        self.value_set & (1 << BLANK) != 0
    }

    pub fn has_repeated_value(&self) -> bool {
        (self.value_set.count_ones() as usize) < self.len
    }

    pub fn has_many_tiles(&self) -> bool {
        (self.value_set & TILE_BITS).count_ones() >= MIN_DISTINCT_TILES
    }

    pub fn to_board(self) -> Result<Board, ParseError> {
        if let Some(character) = self.unusual_blank
            && self.has_repeated_blank
        {
            let is_invalid_utf8 = character == SUBSTITUTE;
            let shown = if is_invalid_utf8 { char::REPLACEMENT_CHARACTER } else { character };
            return Err(ParseError::Stray(shown));
        }
        // An empty list stands for nine blanks.
        if self.len == CELL_COUNT && self.value_set == 1 << BLANK {
            return Err(ParseError::Count { found: 0 });
        }
        if self.len == CELL_COUNT {
            return Board::new(self.values).map_err(ParseError::Tiles);
        }
        if self.len != CELL_COUNT - 1 || self.has_repeated_value() {
            return Err(ParseError::Count { found: self.len });
        }
        match self.value_set.trailing_ones() as u8 {
            BLANK => Err(ParseError::NoBlank),
            tile => Err(ParseError::Missing(tile)),
        }
    }
}

/// Whether `text` contains enough different tiles to be meant as a board.
pub fn has_many_tiles(text: &str) -> bool {
    Cells::from_chars(text.chars()).has_many_tiles()
}
