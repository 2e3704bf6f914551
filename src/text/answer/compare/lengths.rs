//! Collects the lengths that a text states, apart from counters that are printed at every step.

use crate::text::answer::classify::{Length, LengthKind};

/// The number of different names that can be recognised as counters at once.
const MAX_TRACKED_NAMES: usize = 8;

/// The least and the greatest of some values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub min: usize,
    pub max: usize,
}

impl Bounds {
    fn merge(self, other: Option<Bounds>) -> Bounds {
        let other = other.unwrap_or(self);
        Bounds { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The value, if all are equal.
    pub(crate) fn to_single_value(self) -> Option<usize> {
        Some(self.min).filter(|&min| min == self.max)
    }

    pub(crate) fn has_end(self, value: Option<usize>) -> bool {
        value == Some(self.min) || value == Some(self.max)
    }

    /// A value that is not `expected`.
    pub(crate) fn find_other(self, expected: Option<usize>) -> Option<usize> {
        [self.min, self.max].into_iter().find(|&value| Some(value) != expected)
    }
}

/// The stated values of each [`LengthKind`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StatedLengths {
    pub move_count: Option<Bounds>,
    pub cost: Option<Bounds>,
    pub prose: Option<Bounds>,
    pub loose: Option<Bounds>,
}

impl StatedLengths {
    fn add(&mut self, entry: Entry) {
        if entry.is_counter {
            return;
        }
        let bounds = match entry.kind {
            LengthKind::MoveCount => &mut self.move_count,
            LengthKind::Cost => &mut self.cost,
            LengthKind::Prose => &mut self.prose,
            LengthKind::Loose => &mut self.loose,
        };
        *bounds = Some(entry.bounds.merge(*bounds));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.merge_exact_counts().or(self.prose).or(self.loose).is_none()
    }

    /// The values that must equal the answer's length.
    pub(crate) fn merge_exact_counts(&self) -> Option<Bounds> {
        self.move_count.map(|bounds| bounds.merge(self.cost)).or(self.cost)
    }
}

#[derive(Clone, Copy)]
struct Entry {
    kind: LengthKind,
    name_hash: u32,
    bounds: Bounds,
    /// The number of steps above the name's first use.
    step_index: usize,
    /// Whether the name was used again at a later step.
    is_counter: bool,
}

#[derive(Default)]
pub(super) struct LengthTracker {
    entries: [Option<Entry>; MAX_TRACKED_NAMES],
    next_index: usize,
    evicted: StatedLengths,
}

impl LengthTracker {
    /// `step_index` is the number of boards and one-move lines above `length`.
    pub(super) fn push(&mut self, length: Length, step_index: usize) {
        let Length { kind, value, name_hash } = length;
        let bounds = Bounds { min: value, max: value };
        let mut entries = self.entries.iter_mut().flatten();
        if let Some(entry) =
            entries.find(|entry| entry.kind == kind && entry.name_hash == name_hash)
        {
            entry.is_counter |= entry.step_index != step_index;
            entry.bounds = bounds.merge(Some(entry.bounds));
            return;
        }
        let entry = Entry { kind, name_hash, bounds, step_index, is_counter: false };
        if let Some(oldest) = self.entries[self.next_index].replace(entry) {
            self.evicted.add(oldest);
        }
        self.next_index = (self.next_index + 1) % MAX_TRACKED_NAMES;
    }

    pub(super) fn discard_prose(&mut self) {
        self.evicted.prose = None;
        for slot in &mut self.entries {
            slot.take_if(|entry| entry.kind == LengthKind::Prose);
        }
    }

    pub(super) fn finish(&self) -> StatedLengths {
        let mut lengths = self.evicted;
        for &entry in self.entries.iter().flatten() {
            lengths.add(entry);
        }
        lengths
    }
}
