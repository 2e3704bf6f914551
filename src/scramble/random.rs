//! The pseudorandom number generator of every draw.

/// 2^64 divided by the golden ratio. Its multiples are evenly distributed modulo 2^64.
pub(crate) const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// The SplitMix64 generator, which accepts any seed. Users store seeds, so its output must not
/// change.
#[derive(Clone)]
pub(crate) struct SplitMix64(pub(crate) u64);

impl SplitMix64 {
    /// Hashes eight numbers from `source` into a seed, so that any of their bits may carry the
    /// entropy.
    pub(crate) fn from_source(mut source: impl FnMut() -> u64) -> SplitMix64 {
        SplitMix64((0..8).fold(0, |seed, _| SplitMix64(seed ^ source()).next_u64()))
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN_GAMMA);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub(crate) fn next_below(&mut self, bound: u32) -> u32 {
        scale_to_range(self.next_u64(), bound)
    }
}

/// Maps a 64-bit number to `0..bound`. The relative bias is at most 2^-45.
pub(crate) fn scale_to_range(number: u64, bound: u32) -> u32 {
    ((u128::from(number) * u128::from(bound)) >> 64) as u32
}
