//! Exports the C interface to `eight.mjs`, and with the `full` feature a parser too.

#![cfg_attr(panic = "abort", no_std)]

// Linking the crate is what exports its functions.
use eight as _;

#[cfg(feature = "full")]
mod parse;

/// Traps. Unlike the solvers, the parser is not proved free of panics.
#[cfg(all(target_arch = "wasm32", feature = "full"))]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
