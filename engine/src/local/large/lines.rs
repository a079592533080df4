//! Which of a family of parallel lines hold a queen.

use std::iter::repeat_n;

use super::error::{Error, try_collect};

/// One bit a line, so that a million queens fit the processor's cache.
#[derive(Clone, Debug)]
pub(super) struct Lines(Vec<u8>);

impl Lines {
    pub(super) fn new(count: u32) -> Result<Self, Error> {
        // The spare bytes let a window run over the end.
        try_collect(repeat_n(0, count as usize / 8 + 24)).map(Self)
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }

    pub(super) fn is_taken(&self, line: u32) -> bool {
        self.0[line as usize / 8] >> (line % 8) & 1 == 1
    }

    pub(super) fn take(&mut self, line: u32) {
        self.0[line as usize / 8] |= 1 << (line % 8);
    }

    pub(super) fn free(&mut self, line: u32) {
        self.0[line as usize / 8] &= !(1 << (line % 8));
    }

    /// The 16 lines from `first` on.
    pub(super) fn window(&self, first: u32) -> u16 {
        let bytes = self.0[first as usize / 8..].first_chunk().expect("there are spare bytes");
        (u32::from_le_bytes(*bytes) >> (first % 8)) as u16
    }

    /// All the lines from `first` on, 64 at a time.
    pub(super) fn windows(&self, first: u32) -> impl Iterator<Item = u64> {
        let (words, _) = self.0[first as usize / 8..].as_chunks();
        let shift = first % 8;
        words.iter().zip(&words[1..]).map(move |(&low, &high)| {
            u64::from_le_bytes(low) >> shift | u64::from_le_bytes(high) << 1 << (63 - shift)
        })
    }
}
