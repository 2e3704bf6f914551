//! Draws a diagram with box-drawing characters.

use super::buffer::OutputBuffer;
use super::diagram::{Frame, MAX_CAPTION_LEN};

const FRAME_WIDTH: usize = MAX_CAPTION_LEN;
const FRAME_SEPARATOR: &[u8] = b"  ";
/// Bold, reverse video, yellow.
const HIGHLIGHT: &str = "\x1b[1;7;33m";
const RESET: &str = "\x1b[0m";

pub struct GridRenderer {
    /// The number of columns at which frames wrap.
    pub width: usize,
    pub has_color: bool,
    pub blank: Option<char>,
}

impl GridRenderer {
    pub fn draw_frames(&self, frames: &[Frame], output: &mut OutputBuffer) {
        let separator_width = FRAME_SEPARATOR.len();
        let frames_per_row = (self.width + separator_width) / (FRAME_WIDTH + separator_width);
        for row in frames.chunks(frames_per_row.max(1)) {
            if !row[0].caption.is_empty() {
                draw_captions(row, output);
            }
            draw_line(row, output, |_, output| output.push("┌─────────┐".as_bytes()));
            for first_cell in [0, 3, 6] {
                draw_line(row, output, |frame, output| {
                    output.push("│".as_bytes());
                    for cell in first_cell..first_cell + 3 {
                        self.draw_cell(frame, cell, output);
                    }
                    output.push("│".as_bytes());
                });
            }
            draw_line(row, output, |_, output| output.push("└─────────┘".as_bytes()));
        }
    }

    #[inline]
    fn draw_cell(&self, frame: &Frame, cell: usize, output: &mut OutputBuffer) {
        let tile = frame.tiles[cell];
        if tile == 0 {
            match self.blank {
                Some(blank) => write!(output, " {blank} "),
                None => output.push(b"   "),
            }
        } else if !frame.has_moved[cell] {
            output.push(&[b' ', b'0' + tile, b' ']);
        } else if self.has_color {
            write!(output, "{HIGHLIGHT}[{tile}]{RESET}");
        } else {
            output.push(&[b'[', b'0' + tile, b']']);
        }
    }
}

/// Centres each caption above its frame, with no trailing spaces.
fn draw_captions(row: &[Frame], output: &mut OutputBuffer) {
    const SPACES: [u8; FRAME_WIDTH] = [b' '; _];
    for (index, frame) in row.iter().enumerate() {
        let padding = FRAME_WIDTH - frame.caption.len();
        output.push(&SPACES[..padding / 2]);
        output.push(frame.caption.as_bytes());
        if index + 1 < row.len() {
            output.push(&SPACES[..padding.div_ceil(2)]);
            output.push(FRAME_SEPARATOR);
        }
    }
    output.push(b"\n");
}

/// Draws one line of text across a row of frames.
fn draw_line(
    row: &[Frame],
    output: &mut OutputBuffer,
    draw_segment: impl Fn(&Frame, &mut OutputBuffer),
) {
    for (index, frame) in row.iter().enumerate() {
        if index > 0 {
            output.push(FRAME_SEPARATOR);
        }
        draw_segment(frame, output);
    }
    output.push(b"\n");
}
