//! The tables that `build.rs` generates, named for the cell of the goal's blank.
//!
//! Each is a separate `static`, so that the linker can discard the unused ones.

pub(crate) mod layout;
pub(crate) mod position;
pub(crate) mod walk;

use crate::puzzle::board::Board;
use layout::{DISTANCE_COUNT, TABLE_BYTES};

pub(crate) type Table = [u8; TABLE_BYTES];

/// The number of boards at each distance.
pub(crate) type Census = [u16; DISTANCE_COUNT];

pub(crate) static CORNER: Table = *include_bytes!(concat!(env!("OUT_DIR"), "/corner.bin"));
pub(crate) static CENTRE: Table = *include_bytes!(concat!(env!("OUT_DIR"), "/centre.bin"));
pub(crate) static RIGHT: Table = *include_bytes!(concat!(env!("OUT_DIR"), "/right.bin"));
pub(crate) static BOTTOM: Table = *include_bytes!(concat!(env!("OUT_DIR"), "/bottom.bin"));

pub(crate) static CORNER_CENSUS: Census = include!(concat!(env!("OUT_DIR"), "/corner-census.rs"));
pub(crate) static CENTRE_CENSUS: Census = include!(concat!(env!("OUT_DIR"), "/centre-census.rs"));
pub(crate) static EDGE_CENSUS: Census = include!(concat!(env!("OUT_DIR"), "/right-census.rs"));

pub(crate) const CORNER_HARDEST: &[Board] =
    &include!(concat!(env!("OUT_DIR"), "/corner-hardest.rs"));
pub(crate) const CENTRE_HARDEST: &[Board] =
    &include!(concat!(env!("OUT_DIR"), "/centre-hardest.rs"));
pub(crate) const RIGHT_HARDEST: &[Board] = &include!(concat!(env!("OUT_DIR"), "/right-hardest.rs"));
pub(crate) const BOTTOM_HARDEST: &[Board] =
    &include!(concat!(env!("OUT_DIR"), "/bottom-hardest.rs"));
