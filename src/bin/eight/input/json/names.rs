//! The names of an object's members.

use csv::ByteRecord;

/// Most objects have the names of the previous one, so each name is compared before it is copied.
#[derive(Default)]
pub struct Names {
    names: ByteRecord,
    /// The number of names that the current object has had so far.
    len: usize,
    has_changed: bool,
}

impl Names {
    pub fn start_object(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, name: &[u8]) {
        // Names are short, so a call to `memcmp` would take longer than the comparison.
        let is_same = |previous: &[u8]| previous.iter().eq(name);
        if !self.names.get(self.len).is_some_and(is_same) {
            self.names.truncate(self.len);
            self.names.push_field(name);
            self.has_changed = true;
        }
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The total length of the current object's names.
    #[inline]
    pub fn byte_len(&self) -> usize {
        self.names.range(self.len.wrapping_sub(1)).map_or(0, |range| range.end)
    }

    /// Ends the object. Returns whether its names differ from those at the previous call.
    #[inline]
    pub fn finish_object(&mut self) -> bool {
        let has_changed = self.has_changed || self.len != self.names.len();
        self.names.truncate(self.len);
        self.has_changed = false;
        has_changed
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.names.iter()
    }
}
