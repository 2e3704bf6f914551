//! A solution as a sequence of frames, which the text and SVG renderers draw.

use crate::engine::AnySolution;
use eight_tablebase::{Board, Notation};

/// The width of a board that is drawn as text.
pub const MAX_CAPTION_LEN: usize = 11;

/// One board of a diagram.
pub struct Frame {
    pub tiles: [u8; 9],
    /// Whether the last move put a tile in each cell.
    pub has_moved: [bool; 9],
    /// ASCII, and at most [`MAX_CAPTION_LEN`] long.
    pub caption: String,
}

impl Frame {
    /// A frame in which no tile has moved.
    pub fn new(board: Board, caption: &str) -> Frame {
        Frame { tiles: board.tiles(), has_moved: [false; 9], caption: caption.into() }
    }
}

/// Returns a frame for `start`, and one for each move of `solution`.
pub fn build_frames(start: Board, solution: Option<AnySolution>, notation: Notation) -> Vec<Frame> {
    let Some(solution) = solution else { return vec![Frame::new(start, "unsolvable")] };
    let mut frames = vec![Frame::new(start, if solution.len() == 0 { "solved" } else { "start" })];
    // A frame already shows the state, so its caption names the move instead.
    let notation = if notation == Notation::States { Notation::Blank } else { notation };
    let mut board = start;
    for (move_number, slide) in (1..).zip(solution.to_slides()) {
        let mut caption = format!("{move_number}. {}", notation.display(board, slide));
        // Only a two-tile move in words is too long: `Right Right` becomes `Right 2`.
        if caption.len() > MAX_CAPTION_LEN
            && let Some(last_space) = caption.rfind(' ')
        {
            caption.replace_range(last_space.., " 2");
        }
        let mut has_moved = [false; 9];
        for step in slide.moves() {
            has_moved[board.blank()] = true;
            board = board.apply(step).expect("a solution contains only legal moves");
        }
        frames.push(Frame { tiles: board.tiles(), has_moved, caption });
    }
    frames
}
