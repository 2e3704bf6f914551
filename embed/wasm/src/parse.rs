//! Parses boards from text. Errors are returned as UTF-8 messages.

use core::ffi::c_int;
use core::fmt::{self, Write};
use core::slice;
use eight::convert::{OK, Out, write_board};
use eight_tablebase::Board;
use eight_tablebase::text::Setup;

/// The buffer for a message. Its size must equal `RESULT_BYTES` in `eight.mjs`.
type MessageBuffer = [u8; 512];

/// Writes the board to `tiles` and returns 0, or writes an error to `message` and returns its length.
///
/// # Safety
/// `text` must point to `length` bytes of valid UTF-8, as `TextEncoder` produces.
#[unsafe(no_mangle)]
unsafe extern "C" fn eight_parse(
    text: *const u8,
    length: usize,
    tiles: Out<9>,
    message: &mut MessageBuffer,
) -> c_int {
    // SAFETY: the caller guarantees the length.
    match Board::from_text(unsafe { slice::from_raw_parts(text, length) }) {
        Ok(board) => write_board(tiles, Ok(board)),
        Err(error) => write_message(message, format_args!("{error}")),
    }
}

/// Like [`eight_parse`], but `text` may also be a goal name.
///
/// # Safety
/// See [`eight_parse`].
#[unsafe(no_mangle)]
unsafe extern "C" fn eight_parse_goal(
    text: *const u8,
    length: usize,
    tiles: Out<9>,
    message: &mut MessageBuffer,
) -> c_int {
    // SAFETY: the caller guarantees the length and the encoding.
    unsafe {
        match Board::from_goal_name(as_str(text, length)) {
            Some(goal) => write_board(tiles, Ok(goal)),
            None => eight_parse(text, length, tiles, message),
        }
    }
}

/// Like [`eight_parse`], for a start, a goal or both. An absent board is written as nine zeros.
/// On an error, `error_line` receives its 1-based line number.
///
/// # Safety
/// See [`eight_parse`].
#[unsafe(no_mangle)]
unsafe extern "C" fn eight_parse_setup(
    text: *const u8,
    length: usize,
    start: &mut [u8; 9],
    message: &mut MessageBuffer,
    goal: &mut [u8; 9],
    error_line: &mut u64,
) -> c_int {
    // SAFETY: the caller guarantees the length and the encoding.
    match Setup::read(unsafe { as_str(text, length) }) {
        Ok(setup) => {
            *start = setup.start.map_or([0; 9], Board::tiles);
            *goal = setup.goal.map_or([0; 9], Board::tiles);
            OK
        }
        Err((error, line)) => {
            *error_line = line;
            write_message(message, format_args!("{error}"))
        }
    }
}

/// Writes the canonical goal names, separated by spaces, and returns their length in bytes.
#[unsafe(no_mangle)]
extern "C" fn eight_goal_names(names: &mut MessageBuffer) -> c_int {
    let [first, second, third] = Board::GOALS.map(|(name, _)| name);
    write_message(names, format_args!("{first} {second} {third}"))
}

/// # Safety
/// See [`eight_parse`].
unsafe fn as_str<'a>(text: *const u8, length: usize) -> &'a str {
    // SAFETY: the caller guarantees the length and the encoding.
    unsafe { str::from_utf8_unchecked(slice::from_raw_parts(text, length)) }
}

/// Returns the number of bytes written.
fn write_message(buffer: &mut MessageBuffer, message: fmt::Arguments) -> c_int {
    let mut writer = SliceWriter { remaining: buffer.iter_mut() };
    // A truncated message is still useful.
    _ = writer.write_fmt(message);
    (size_of::<MessageBuffer>() - writer.remaining.len()) as c_int
}

/// `core` has no `fmt::Write` for a byte slice.
struct SliceWriter<'a> {
    remaining: slice::IterMut<'a, u8>,
}

impl Write for SliceWriter<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            *self.remaining.next().ok_or(fmt::Error)? = byte;
        }
        Ok(())
    }
}
