//! Interleaved sampling, and summary statistics.

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    Full,
    Quick,
}

impl Effort {
    /// How many cases to use, where a full run uses `count`.
    pub fn limit_case_count(self, count: usize) -> usize {
        if self == Effort::Quick { count.min(1000) } else { count }
    }

    /// The profile for this crate's programs. A quick run builds only one profile.
    pub fn profile(self) -> &'static str {
        if self == Effort::Quick { "size" } else { "release" }
    }

    /// Times each candidate once a round, and reorder each one's samples. `time` gives seconds, or
    /// `None` for a candidate that is skipped.
    pub fn sample_interleaved<T>(
        self,
        rounds: usize,
        candidates: &[T],
        mut time: impl FnMut(&T) -> Option<f64>,
    ) -> Vec<Samples> {
        let mut samples = vec![Samples(Vec::new()); candidates.len()];
        let mut order: Vec<_> = (0..candidates.len()).collect();
        let round_count = if self == Effort::Quick { 1 } else { rounds };
        for _ in 0..round_count {
            // A candidate runs slower right after one that has evicted the CPU caches.
            fastrand::shuffle(&mut order);
            for &index in &order {
                samples[index].0.extend(time(&candidates[index]));
            }
        }
        samples
    }
}

/// The seconds taken in each round.
#[derive(Clone)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn median(&self) -> Option<f64> {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted.get(sorted.len() / 2).copied()
    }

    /// The median of each round's ratio, so that a temporary slowdown affects both sides equally.
    pub fn median_ratio(&self, other: &Samples) -> Option<f64> {
        Samples(self.0.iter().zip(&other.0).map(|(this, other)| this / other).collect()).median()
    }
}
