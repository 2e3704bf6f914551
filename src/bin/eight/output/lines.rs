//! Fast formatting of plain lines, a whole batch at a time.

use super::buffer::{LineBuffer, OutputBuffer};
use super::style::Style;
use crate::engine::select_simd_level;
use eight_tablebase::{Board, Notation, Solution, multi};
use fearless_simd::dispatch;

pub const UNSOLVABLE: &str = "unsolvable";

/// Writes one line per board: its moves, or `unsolvable`.
pub fn write_solutions(
    notation: Notation,
    boards: &[Board],
    solutions: &[Option<Solution>],
    output: &mut OutputBuffer,
) {
    // The constant argument gives the default notation a loop with no branch on the notation.
    dispatch!(select_simd_level(boards.len()), _simd => match notation {
        Notation::Blank => write_solutions_inline(Notation::Blank, boards, solutions, output),
        other => write_solutions_inline(other, boards, solutions, output),
    });
}

#[inline(always)]
fn write_solutions_inline(
    notation: Notation,
    boards: &[Board],
    solutions: &[Option<Solution>],
    output: &mut OutputBuffer,
) {
    output.push_lines(
        boards.iter().zip(solutions),
        #[inline(always)]
        |(&board, &solution), line| {
            let len = match solution {
                Some(solution) => notation.write(board, solution, line),
                None => format_unsolvable(line),
            };
            line[len] = b'\n';
            len + 1
        },
    );
}

/// The equivalent of [`write_solutions`] for the multi-tile metric, in the default notation.
pub fn write_multi_solutions(solutions: &[Option<multi::Solution>], output: &mut OutputBuffer) {
    dispatch!(select_simd_level(solutions.len()), _simd => output.push_lines(
        solutions.iter(),
        #[inline(always)]
        |&solution, line| {
            let letters = line.first_chunk_mut().expect("a line holds the letters");
            let len = match solution {
                Some(solution) => solution.write_letters(letters),
                None => format_unsolvable(line),
            };
            line[len] = b'\n';
            len + 1
        },
    ));
}

#[inline(always)]
fn format_unsolvable(line: &mut LineBuffer) -> usize {
    line[..UNSOLVABLE.len()].copy_from_slice(UNSOLVABLE.as_bytes());
    UNSOLVABLE.len()
}

/// Writes one line per distance, with -1 for `None`.
#[inline]
pub fn write_distances(
    distances: impl ExactSizeIterator<Item = Option<usize>>,
    output: &mut OutputBuffer,
) {
    const UNSOLVABLE_INDEX: usize = Solution::MAX_LEN + 1;
    /// The padded text and the length of each line. A lookup avoids a branch on the digit count.
    const LINES: [([u8; 4], u8); UNSOLVABLE_INDEX + 1] = {
        let mut lines = [(*b"-1\n\0", 3); _];
        let mut distance = 0;
        while distance < UNSOLVABLE_INDEX {
            let tens = b'0' + distance as u8 / 10;
            let units = b'0' + distance as u8 % 10;
            lines[distance] = if distance < 10 {
                ([units, b'\n', 0, 0], 2)
            } else {
                ([tens, units, b'\n', 0], 3)
            };
            distance += 1;
        }
        lines
    };
    output.push_lines(distances, |distance, line| {
        let (text, len) = &LINES[distance.unwrap_or(UNSOLVABLE_INDEX)];
        line[..text.len()].copy_from_slice(text);
        usize::from(*len)
    });
}

/// Writes a board as `2 3 4 1 5 x 7 6 8`, with a newline.
#[inline]
pub fn write_spaced_board(board: Board, style: Style, output: &mut OutputBuffer) {
    let blank = style.blank.unwrap_or('x');
    if !blank.is_ascii() {
        return writeln!(output, "{}", style.format(format_args!("{board:#}")));
    }
    let mut cells = board.tiles().map(|tile| [b'0' + tile, b' ']);
    cells[board.blank()][0] = blank as u8;
    cells[8][1] = b'\n';
    output.push(cells.as_flattened());
}

const MAX_CACHED_LINE_BYTES: usize = 32;

#[derive(Clone, Copy)]
struct CachedLine {
    bytes: [u8; MAX_CACHED_LINE_BYTES],
    len: u8,
}

/// Memoises short lines by key, so that a repeated line costs one fixed-size copy.
#[derive(Default)]
pub struct LineCache {
    lines: [Option<CachedLine>; LineCache::KEY_COUNT],
}

impl LineCache {
    /// Enough for every solution length.
    pub const KEY_COUNT: usize = Solution::MAX_LEN + 1;

    /// Copies the line for `key` into `line` and returns its length. `format_line` runs once per
    /// key, and must return at most 32 bytes.
    #[inline(always)]
    pub fn copy_line(
        &mut self,
        key: usize,
        format_line: impl FnOnce() -> String,
        line: &mut LineBuffer,
    ) -> usize {
        let cached = self.lines[key].get_or_insert_with(|| {
            let text = format_line();
            let mut bytes = [0; MAX_CACHED_LINE_BYTES];
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            CachedLine { bytes, len: text.len() as u8 }
        });
        line[..MAX_CACHED_LINE_BYTES].copy_from_slice(&cached.bytes);
        cached.len.into()
    }
}
