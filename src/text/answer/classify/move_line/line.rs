//! The summary of a line of moves, and the syntax that both parsers share.

use crate::puzzle::moves::Move;
use crate::text::answer::classify::scanner::{Kind, Token, scan, scan_terms};
use core::ops::Range;

/// Symbols that may separate moves. A slash offers a choice and a question mark asserts nothing.
pub(super) const SEPARATORS: &str = ",;:.!|-–—=*_•$#+<>()[]{}\"'`✅✓\u{fe0f}";

/// One move as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrittenMove {
    /// `R`, or `R2`.
    Direction { direction: Move, repeat_count: usize },
    /// `2 Down`, where the number is a tile or the number of the step.
    Numbered { number: usize, direction: Move },
    /// `tile 2 down`.
    Slide { tile: usize, direction: Move },
    /// `2`, in [`Notation::Numbers`](crate::Notation::Numbers).
    Tile(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Style {
    /// `R, D`.
    #[default]
    Letters,
    /// `rdrd`.
    Run,
    Words,
    Arrows,
    Tiles,
}

/// A summary of a line that consists of moves.
#[derive(Clone, Debug, Default)]
pub(crate) struct MoveLine<'a> {
    pub(super) text: &'a str,
    /// The number of moves that are written out. A repeat count adds none.
    pub move_count: usize,
    pub style: Style,
    /// The first and the last step number, as in `Step 3:` or `3.`.
    pub step_numbers: Option<(usize, usize)>,
    /// Whether the line has a word such as `Step` or `Move`.
    pub has_filler: bool,
    /// Whether the line says that the blank moves, as in `Move the blank up`.
    pub names_blank: bool,
    /// Whether the line says that an unnumbered tile moves, as in `Move the tile up`.
    pub names_tile: bool,
    /// Whether the moves may mean something else, as `Right (2)` does.
    pub has_other_reading: bool,
    /// Whether the same moves follow in another form, as in `RD (Right, Down)`.
    pub is_restated: bool,
    /// From the first move, or its number, to the end of the last.
    pub range: Range<usize>,
}

impl<'a> MoveLine<'a> {
    /// The text after the last move.
    pub(crate) fn suffix(&self) -> &'a str {
        &self.text[self.range.end..]
    }

    /// Whether nothing but the moves and their step numbers is stated, and only once.
    pub(crate) fn has_only_moves(&self) -> bool {
        let prefix = &self.text[..self.range.start];
        let has_length = scan(prefix).any(|token| matches!(token.kind, Kind::Integer(_)));
        !has_length && !self.names_tile && scan_terms(self.suffix()).next().is_none()
    }

    /// Whether the line ends with a separator, so that the next line may continue it.
    pub(crate) fn is_unterminated(&self) -> bool {
        let suffix = self.suffix().trim_end();
        suffix.ends_with(';') || suffix.ends_with([',', '>', '→']) && !suffix.contains([']', '<'])
    }

    pub(super) fn push_step_number(&mut self, number: usize) {
        let first = self.step_numbers.map_or(number, |(first, _)| first);
        self.step_numbers = Some((first, number));
    }
}

/// Whether `number` is written as in `Step 3`, `#3`, `3.`, `3)`, `3:` or `3/4`.
pub(super) fn is_step_number(text: &str, number: Token<'_>, previous_word: &str) -> bool {
    let rest = &text[number.end..];
    previous_word.eq_ignore_ascii_case("step")
        || text[..number.start].ends_with('#')
        || rest.starts_with(['.', ')', ':', '：'])
        || measure_step_total(rest) > 0
}

/// The length of the `/4`, `-4` or ` of 4` that `text` starts with, or 0.
pub(super) fn measure_step_total(text: &str) -> usize {
    let Some(total) = text.strip_prefix(['/', '-']).or(text.strip_prefix(" of ")) else { return 0 };
    match total.bytes().take_while(u8::is_ascii_digit).count() {
        0 => 0,
        digit_count => text.len() - total.len() + digit_count,
    }
}
