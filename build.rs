//! Runs a breadth-first search from each canonical goal, and writes the tables that the library embeds.

#![allow(dead_code, reason = "the search uses only part of the shared modules")]

extern crate alloc;

// With the `cache` feature, `puzzle` declares this module itself.
#[cfg(not(feature = "cache"))]
#[path = "src/puzzle/bfs.rs"]
mod bfs;
#[path = "src/table/layout.rs"]
mod layout;
#[path = "src/puzzle/mod.rs"]
mod puzzle;
#[path = "src/small/layout.rs"]
mod small;

use layout::{DISTANCE_COUNT, Side, TABLE_BYTES};
use puzzle::board::Board;
use puzzle::metric::Metric;
use puzzle::slot::{SLOTS, slot};
use std::{env, fs, io, mem, path::PathBuf};

/// The name and the blank's cell of each canonical goal. Every other goal is one of these after
/// reflection and relabelling.
const CANONICAL_GOALS: [(&str, u32); 4] =
    [("corner", 8), ("centre", 4), ("right", 5), ("bottom", 7)];

/// Sets a bit for each move to a parent, for every board whose blank is at a [`Side`].
fn build_parent_table(layers: &[Vec<Board>]) -> [u8; TABLE_BYTES] {
    let mut visited = vec![false; SLOTS];
    let mut table = [0; TABLE_BYTES];
    for &board in layers.iter().flatten() {
        if let Some(side) = Side::from_cell(board.blank) {
            for step in board.legal_moves() {
                // No two neighbours share a layer, so a visited neighbour is a parent.
                if visited[slot(board.slide(step)) as usize] {
                    layout::set_parent_bit(&mut table, board.sequence, side, step);
                }
            }
        }
        visited[slot(board) as usize] = true;
    }
    table
}

/// For each three boards that differ only in the blank's column, stores the column of the one that
/// is closest to `goal` in the multi-tile metric.
fn build_multi_table(goal: Board) -> [u8; TABLE_BYTES] {
    let mut is_stored = vec![false; SLOTS / 3];
    let mut table = [0; TABLE_BYTES];
    for board in Metric::Multi.layers(goal).flatten() {
        if !mem::replace(&mut is_stored[slot(board) as usize / 3], true) {
            layout::set_best_column(&mut table, board.sequence, board.blank);
        }
    }
    table
}

/// Stores the distance of each board that has the blank in the centre.
fn build_small_table(layers: &[Vec<Board>]) -> [u8; small::TABLE_BYTES] {
    let mut entries = [0; small::ENTRY_COUNT];
    for (layer, distance) in layers.iter().zip(0..) {
        for &board in layer.iter().filter(|board| board.blank == 4) {
            entries[small::entry_index(board.sequence) as usize] = distance / 2 % small::MODULUS;
        }
    }
    small::pack_entries(&entries)
}

/// Formats the number of boards at each distance as a Rust array expression.
fn format_census(layers: &[Vec<Board>]) -> String {
    let mut counts: Vec<_> = layers.iter().map(Vec::len).collect();
    counts.resize(DISTANCE_COUNT, 0);
    format!("{counts:?}")
}

/// Formats the boards at the maximum distance as a Rust array expression.
fn format_hardest(layers: &[Vec<Board>]) -> String {
    let boards = layers.last().into_iter().flatten();
    let expressions: Vec<_> =
        boards.map(|board| format!("Board::from_cells({})", board.cells())).collect();
    format!("[{}]", expressions.join(", "))
}

fn main() -> io::Result<()> {
    // Cargo also reruns this script whenever a module above changes, since it is then recompiled.
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(for_size)");
    if env::var("OPT_LEVEL").is_ok_and(|level| level == "s" || level == "z") {
        println!("cargo::rustc-cfg=for_size");
    }
    let output_directory = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for (name, blank) in CANONICAL_GOALS {
        let goal = Board::sorted(blank);
        let layers: Vec<_> = Metric::Single.layers(goal).collect();
        let output_path = |suffix| output_directory.join(format!("{name}{suffix}"));
        fs::write(output_path(".bin"), build_parent_table(&layers))?;
        fs::write(output_path("-multi.bin"), build_multi_table(goal))?;
        fs::write(output_path("-hardest.rs"), format_hardest(&layers))?;
        // The two edge goals are transposes of each other, so they share the census of "right".
        if name != "bottom" {
            fs::write(output_path("-census.rs"), format_census(&layers))?;
        }
        if goal == Board::STANDARD {
            fs::write(output_directory.join("small.bin"), build_small_table(&layers))?;
        }
    }
    Ok(())
}
