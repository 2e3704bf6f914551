//! The functions of `eight.h`, which documents them. The wasm modules export them too, all but
//! those of the small table.
//!
//! A pointer parameter is an `Option` of a reference, which has the same ABI and forces a null
//! check. The header requires the other invariants of a reference: full-length arrays, no aliasing.
//! Every unmangled name starts with `eight_`, so that none clashes with the caller's.

#![cfg_attr(panic = "abort", no_std)]

#[cfg(feature = "full")]
mod any_goal;
#[cfg(feature = "full")]
mod check;
pub mod convert;
// Only `eight-full.wasm` has its own handler, because its parser is not proved panic-free.
#[cfg(any(feature = "standalone", not(all(target_family = "wasm", feature = "full"))))]
mod no_panic;
#[cfg(feature = "full")]
mod play;
#[cfg(feature = "full")]
mod scramble;
#[cfg(feature = "standalone")]
mod small;
mod solve;
#[cfg(feature = "full")]
mod standard;
