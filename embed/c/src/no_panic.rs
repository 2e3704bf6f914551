//! The proof that nothing panics. The npm package's small entry point uses this file too.

/// Calls a function that does not exist, so the link fails if any panic is reachable.
#[cfg(panic = "abort")]
#[panic_handler]
fn fail_to_link(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn eight_has_a_reachable_panic() -> !;
    }
    eight_has_a_reachable_panic()
}
