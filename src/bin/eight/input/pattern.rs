//! Matches boards whose text differs from an earlier board's only in the tiles.

use eight_tablebase::Board;
use eight_tablebase::text::Reader;
use eight_tablebase::text::internal::{CELL_COUNT, Event, Item, Label, split_lines};
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u64x2};
use std::slice;

/// The most boards that one call matches.
pub const MAX_MATCH_COUNT: usize = 256;

/// Enough for a drawn grid, or for indented JSON.
const MAX_PATTERN_BYTES: usize = 512;

/// A shuffle moves bytes only within a block.
const BLOCK_BYTES: usize = 16;

/// The bytes that are compared at once.
const CHUNK_BYTES: usize = 2 * BLOCK_BYTES;

/// The lane of a block that gathers each cell. Even cells go to the low half and odd cells to the
/// high half, so that one shift interleaves them as nibbles.
const CELL_LANES: [usize; CELL_COUNT] = [0, 8, 1, 9, 2, 10, 3, 11, 4];

#[derive(Clone, Default)]
struct Chunk {
    /// The text, with zeros at the cells and past the end.
    literal_bytes: [u8; CHUNK_BYTES],
    /// All ones where the input must equal `literal_bytes`.
    literal_mask: [u8; CHUNK_BYTES],
    /// For each lane, the index in its block of the byte that it gathers.
    gather_indices: [u8; CHUNK_BYTES],
    /// All ones in the lanes that gather a cell.
    gather_mask: [u8; CHUNK_BYTES],
}

/// The whole lines that held one board.
pub struct Pattern {
    chunks: Vec<Chunk>,
    blank: u8,
    len: usize,
    pub line_count: u64,
    /// The line on which the board starts, counting from 1.
    pub board_line: u64,
    pub label: Option<Label>,
}

impl Pattern {
    /// Learns from `example`, which `reader` has just read as `board`, if `next` looks similar.
    ///
    /// It knows no rule of the grammar. It estimates where the cells are, and then asks the reader
    /// about each tile in each cell.
    pub fn learn(example: &[u8], next: &[u8], board: Board, reader: &Reader) -> Option<Pattern> {
        let has_same_length =
            example.ends_with(b"\n") && next.get(example.len() - 1) == Some(&b'\n');
        if !has_same_length || example.len() > MAX_PATTERN_BYTES {
            return None;
        }
        let offsets = find_cell_offsets(example, board)?;
        let blank = example[offsets[board.blank()]];

        let mut tiles = board.tiles();
        let mut trial = example.to_vec();
        let mut last_item = None;
        for _ in 0..CELL_COUNT {
            tiles.rotate_left(1);
            for (&offset, tile) in offsets.iter().zip(tiles) {
                trial[offset] = if tile == 0 { blank } else { b'0' + tile };
            }
            last_item = Some(read_only_item(&trial, Board::new(tiles).ok()?, reader)?);
        }
        let item = last_item?;
        Some(Pattern {
            chunks: build_chunks(example, &offsets),
            blank,
            len: example.len(),
            line_count: split_lines(example).count() as u64,
            board_line: item.place.line - reader.lines(),
            label: item.label,
        })
    }

    /// Fills the start of `boards` with the boards that `text` starts with. Returns them and the
    /// rest of the text.
    pub fn match_boards<'a, 'b>(
        &self,
        text: &'a [u8],
        boards: &'b mut [Board],
    ) -> (&'b [Board], &'a [u8]) {
        let count = dispatch!(Level::new(), simd => self.match_with(simd, text, boards));
        (&boards[..count], &text[count * self.len..])
    }

    #[inline(always)]
    fn match_with<S: Simd>(&self, simd: S, text: &[u8], boards: &mut [Board]) -> usize {
        let buffer = &mut [0; MAX_MATCH_COUNT][..boards.len()];
        let count = match &self.chunks[..] {
            // The same call, but here the compiler can keep the one chunk in registers.
            [chunk] => self.gather_cells(simd, slice::from_ref(chunk), text, buffer),
            chunks => self.gather_cells(simd, chunks, text, buffer),
        };
        let packed_boards = &buffer[..count];
        for (board, &nibbles) in boards.iter_mut().zip(packed_boards) {
            *board = Board::from_nibbles(nibbles).unwrap_or(Board::STANDARD);
        }
        // Counting vectorises, and a search for the first invalid board does not.
        let is_invalid = |nibbles: &u64| Board::from_nibbles(*nibbles).is_none();
        if packed_boards.iter().filter(|nibbles| is_invalid(nibbles)).count() == 0 {
            return count;
        }
        packed_boards.iter().position(is_invalid).unwrap_or(count)
    }

    /// Packs the cells of each board as nibbles, for as long as the rest of its text matches.
    #[inline(always)]
    fn gather_cells<S: Simd>(
        &self,
        simd: S,
        chunks: &[Chunk],
        mut text: &[u8],
        packed_boards: &mut [u64],
    ) -> usize {
        for (count, nibbles) in packed_boards.iter_mut().enumerate() {
            let Some(window) = text.get(..chunks.len() * CHUNK_BYTES) else { return count };
            let mut gathered = u8x32::splat(simd, 0);
            for (chunk, bytes) in chunks.iter().zip(window.as_chunks::<CHUNK_BYTES>().0) {
                let bytes = u8x32::from_slice(simd, bytes);
                let literals = bytes & u8x32::from_slice(simd, &chunk.literal_mask);
                if !literals.simd_eq(u8x32::from_slice(simd, &chunk.literal_bytes)).all_true() {
                    return count;
                }
                let shuffled =
                    bytes.swizzle_dyn_within_blocks(u8x32::from_slice(simd, &chunk.gather_indices));
                gathered |= shuffled & u8x32::from_slice(simd, &chunk.gather_mask);
            }
            // A digit becomes its value and the blank 0. Anything else becomes 9 to 15, which is no tile.
            let (low, high) = gathered.split();
            let cells = low | high;
            let digits = (cells - b'0').min(15);
            let tiles = cells.simd_eq(self.blank).select(u8x16::splat(simd, 0), digits);
            let halves: u64x2<S> = tiles.bitcast();
            let even_cells = halves[0] & 0xff_ffff_ffff;
            let odd_cells = halves[1] & 0xffff_ffff;
            *nibbles = even_cells | (odd_cells << 4);
            text = &text[self.len..];
        }
        packed_boards.len()
    }
}

/// Estimates the offset of each cell. It searches from the end, since a label may contain digits.
fn find_cell_offsets(text: &[u8], board: Board) -> Option<[usize; CELL_COUNT]> {
    let mut offsets = [0; CELL_COUNT];
    let mut end = text.len();
    for (offset, tile) in offsets.iter_mut().zip(board.tiles()).rev() {
        let is_tile = |byte: &u8| match tile {
            0 => byte.is_ascii_alphabetic() || b"09_.*".contains(byte),
            _ => *byte == b'0' + tile,
        };
        end = text[..end].iter().rposition(is_tile)?;
        *offset = end;
    }
    Some(offsets)
}

fn build_chunks(text: &[u8], cell_offsets: &[usize; CELL_COUNT]) -> Vec<Chunk> {
    let mut chunks = vec![Chunk::default(); text.len().div_ceil(CHUNK_BYTES)];
    for (offset, &byte) in text.iter().enumerate() {
        let chunk = &mut chunks[offset / CHUNK_BYTES];
        let index = offset % CHUNK_BYTES;
        if let Some(cell) = cell_offsets.iter().position(|&cell_offset| cell_offset == offset) {
            let lane = index / BLOCK_BYTES * BLOCK_BYTES + CELL_LANES[cell];
            chunk.gather_indices[lane] = (index % BLOCK_BYTES) as u8;
            chunk.gather_mask[lane] = 0xff;
        } else {
            chunk.literal_bytes[index] = byte;
            chunk.literal_mask[index] = 0xff;
        }
    }
    chunks
}

/// The item in `text`, if `reader` would find only `board` there and end in the state that it has now.
fn read_only_item(text: &[u8], board: Board, reader: &Reader) -> Option<Item> {
    let mut actual_state = reader.clone();
    let mut expected_state = reader.clone();
    let mut events = Vec::new();
    for line in split_lines(text) {
        actual_state.read_events(line, &mut |event| events.push(event));
        expected_state.skip_lines(1);
    }
    match events[..] {
        [Event::Item(item)] if item.result == Ok(board) && actual_state == expected_state => {
            Some(item)
        }
        _ => None,
    }
}
