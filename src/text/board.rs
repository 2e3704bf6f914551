//! One board to and from text.

use super::cells::CELL_COUNT;
use super::error::ParseError;
use super::item::{Event, Item};
use super::label::has_words;
use super::line::parse_plain_board_line;
use super::lines::split_lines;
use super::reader::Reader;
use super::scanner::parse_plain_board;
use crate::puzzle::board::Board;
use core::fmt::{self, Write};
use core::str::FromStr;

impl Board {
    /// The tiles as ASCII digits, with `x` for the blank.
    #[inline]
    pub fn to_ascii(self) -> [u8; 9] {
        self.tiles().map(|tile| if tile == 0 { b'x' } else { b'0' + tile })
    }

    /// Reads one board in any layout that the `eight` program reads: with a label, a size or a
    /// comment, as a drawn grid, and so on. `str::parse` is far smaller, but reads only plain boards.
    ///
    /// ```
    /// use eight_tablebase::Board;
    ///
    /// let board = Board::from_text(b"start = np.array([[2., 3., 4.], [1., 5., 0.], [7., 6., 8.]])");
    /// assert_eq!(board, "23415x768".parse());
    /// ```
    ///
    /// # Errors
    /// If the text is not exactly one board.
    #[cfg_attr(not(for_size), inline(always))]
    pub fn from_text(text: &[u8]) -> Result<Board, ParseError> {
        match parse_plain_board_line(text) {
            Some(board) => Ok(board),
            None => parse_any_board(text),
        }
    }
}

/// `23415x768`, or with `{:#}`, `2 3 4 1 5 x 7 6 8`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ascii = self.to_ascii();
        if !f.alternate() {
            return f.pad(str::from_utf8(&ascii).map_err(|_| fmt::Error)?);
        }
        for (index, cell) in ascii.into_iter().enumerate() {
            if index > 0 {
                f.write_char(' ')?;
            }
            f.write_char(cell.into())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// Reads one plain board, such as `23415x768` or `[[2, 3, 4], [1, 5, None], [7, 6, 8]]`.
///
/// The cells are all single or all in runs of three or nine. They lie between ASCII white space,
/// commas, semicolons, slashes, bars, brackets or quotes, on one line or several. The blank is one of
/// `0 9 x X _ . * - ? e E b B`, `-1`, `None`, `null`, `NaN`, `NA`, or an empty field between two tiles.
/// [`Board::from_text`] reads every other layout.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Board, ParseError> {
        parse_plain_board(text.as_bytes())
    }
}

/// Keeps the reader's large state out of the caller's stack frame.
#[inline(never)]
fn parse_any_board(text: &[u8]) -> Result<Board, ParseError> {
    parse_only_board(&mut Reader::new(), text)
}

/// Reads the whole of `text` with a new `reader`, and expects exactly one board.
pub fn parse_only_board(reader: &mut Reader, text: &[u8]) -> Result<Board, ParseError> {
    let mut result = Ok(Board::STANDARD);
    let mut item_count = 0;
    for_each_item(reader, text, &mut |item| {
        item_count += 1;
        if result.is_ok() {
            result = item.result.map_err(|invalid| invalid.error);
        }
    });
    let board = result?;
    match item_count {
        0 => Err(diagnose_no_board(text)),
        1 => check_declared_count(reader, 1).map(|()| board).map_err(|(error, _)| error),
        found => Err(ParseError::Boards { found }),
    }
}

pub(crate) fn for_each_item(reader: &mut Reader, text: &[u8], visit: &mut dyn FnMut(Item)) {
    // Lines are only skipped after an invalid item, which the caller has seen.
    let sink = &mut |event| {
        if let Event::Item(item) = event {
            visit(item);
        }
    };
    for line in split_lines(text) {
        reader.read_events(line, sink);
    }
    reader.finish_events(sink);
}

pub(crate) fn diagnose_no_board(text: &[u8]) -> ParseError {
    if text.utf8_chunks().any(|chunk| has_words(chunk.valid())) {
        ParseError::Words
    } else {
        ParseError::Count { found: 0 }
    }
}

/// In a text of one case, a number at the top that is no count and no size is an extra tile.
pub(crate) fn check_declared_count(
    reader: &Reader,
    board_count: u64,
) -> Result<(), (ParseError, u64)> {
    match reader.declared_count() {
        Some(count)
            if count.cases != 1 && count.cases != board_count && !reader.may_be_size(count) =>
        {
            Err((ParseError::Count { found: CELL_COUNT + 1 }, count.line))
        }
        _ => Ok(()),
    }
}
