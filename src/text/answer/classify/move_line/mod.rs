//! Parses the moves of one line.

mod directions;
mod line;
mod tiles;

pub(crate) use line::{MoveLine, Style, WrittenMove};

use crate::text::notation::Notation;
use directions::parse_directions;
use tiles::parse_tiles;

impl<'a> MoveLine<'a> {
    /// Returns `None` if `text` has anything but moves, their numbers and known words.
    pub(crate) fn parse(text: &'a str, notation: Notation) -> Option<MoveLine<'a>> {
        let line = parse_directions(text, &mut |_| {});
        match line {
            None if notation == Notation::Numbers => parse_tiles(text, &mut |_| {}),
            _ => line,
        }
    }

    pub(crate) fn for_each_move(&self, visit: &mut dyn FnMut(WrittenMove)) {
        if self.style == Style::Tiles {
            parse_tiles(self.text, visit);
        } else {
            parse_directions(self.text, visit);
        }
    }
}
