//! Draws a diagram as SVG. The blank's character is the only text that comes from the user.

use super::buffer::OutputBuffer;
use super::diagram::Frame;
use super::style::Style;
use eight_tablebase::Board;

const MAX_FRAMES_PER_ROW: usize = 8;

// Sizes in pixels.
const TILE_SIZE: usize = 32;
const TILE_GAP: usize = 3;
const BOARD_SIZE: usize = 3 * TILE_SIZE + 4 * TILE_GAP;
const MARGIN: usize = 16;
const CAPTION_HEIGHT: usize = 24;
const FRAME_WIDTH: usize = BOARD_SIZE + MARGIN;
const FRAME_HEIGHT: usize = BOARD_SIZE + CAPTION_HEIGHT + MARGIN / 2;

/// Writes one SVG document on one line. Its opaque background suits both light and dark pages.
pub fn draw_frames(start: Board, frames: &[Frame], style: Style, output: &mut OutputBuffer) {
    let row_count = frames.len().div_ceil(MAX_FRAMES_PER_ROW);
    let column_count = frames.len().div_ceil(row_count);
    let width = MARGIN + column_count * FRAME_WIDTH;
    let height = MARGIN + row_count * FRAME_HEIGHT;
    let board_text = style.format(start).replace('&', "&amp;").replace('<', "&lt;");
    let title_suffix = if frames[0].caption.is_empty() { "" } else { ", move by move" };

    write!(output, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#);
    write!(output, r#" viewBox="0 0 {width} {height}" role="img""#);
    write!(output, r#" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#);
    write!(output, "<title>The 8-puzzle {board_text}{title_suffix}</title>");
    write!(output, r##"<rect width="{width}" height="{height}" rx="12" fill="#f8fafc"/>"##);
    for (index, frame) in frames.iter().enumerate() {
        let x = MARGIN + index % column_count * FRAME_WIDTH;
        let y = MARGIN + index / column_count * FRAME_HEIGHT;
        write!(output, r#"<g transform="translate({x} {y})">"#);
        draw_frame(frame, output);
        write!(output, "</g>");
    }
    writeln!(output, "</svg>");
}

fn draw_frame(frame: &Frame, output: &mut OutputBuffer) {
    write!(output, r##"<rect width="{BOARD_SIZE}" height="{BOARD_SIZE}" rx="8" fill="#334155"/>"##);
    for (cell, &tile) in frame.tiles.iter().enumerate() {
        if tile != 0 {
            draw_tile(tile, cell, frame.has_moved[cell], output);
        }
    }
    let x = BOARD_SIZE / 2;
    let y = BOARD_SIZE + CAPTION_HEIGHT - 6;
    let caption = &frame.caption;
    write!(output, r##"<text x="{x}" y="{y}" font-size="14" fill="#334155">{caption}</text>"##);
}

fn draw_tile(tile: u8, cell: usize, has_moved: bool, output: &mut OutputBuffer) {
    let x = TILE_GAP + cell % 3 * (TILE_SIZE + TILE_GAP);
    let y = TILE_GAP + cell / 3 * (TILE_SIZE + TILE_GAP);
    let fill = if has_moved { "#fbbf24" } else { "#ffffff" };
    write!(output, r#"<rect x="{x}" y="{y}" width="{TILE_SIZE}" height="{TILE_SIZE}""#);
    write!(output, r#" rx="5" fill="{fill}"/>"#);

    let center = x + TILE_SIZE / 2;
    let baseline = y + TILE_SIZE / 2 + 7;
    write!(output, r#"<text x="{center}" y="{baseline}" font-size="19" font-weight="bold""#);
    write!(output, r##" fill="#0f172a">{tile}</text>"##);
}
