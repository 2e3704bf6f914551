//! The counts in the summary.

use eight_tablebase::Mark;
use std::fmt;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Indexed by `Mark as usize`.
    mark_counts: [u64; Mark::ALL.len()],
    /// Invalid boards, and answer files that cannot be read.
    pub invalid_count: u64,
}

impl Tally {
    #[inline]
    pub fn add(&mut self, mark: Mark) {
        self.mark_counts[mark as usize] += 1;
    }

    fn count(&self, mark: Mark) -> u64 {
        self.mark_counts[mark as usize]
    }

    pub fn graded_count(&self) -> u64 {
        self.mark_counts.iter().sum()
    }

    pub fn total(&self) -> u64 {
        self.graded_count() + self.invalid_count
    }

    pub fn has_only_passes(&self, requires_optimal: bool) -> bool {
        let longer_count = if requires_optimal { 0 } else { self.count(Mark::Longer) };
        self.count(Mark::Optimal) + longer_count == self.total()
    }
}

/// `3 checked, 2 optimal, 1 wrong`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} checked", self.total())?;
        let counts = Mark::ALL.map(|mark| (mark.word(), self.count(mark)));
        for (word, count) in counts.into_iter().chain([("invalid", self.invalid_count)]) {
            if count > 0 {
                write!(f, ", {count} {word}")?;
            }
        }
        Ok(())
    }
}
