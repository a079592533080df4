//! The engine's own random stream, so that no update of a dependency can change what a seed gives.

use crate::board::{Square, SquareSet};

/// The SplitMix64 generator.
#[derive(Clone, Debug)]
pub(crate) struct Random(pub(crate) u64);

impl Random {
    pub(crate) fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// A number from 0 up to, but not including, `bound`.
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        self.bits() % bound
    }

    /// A number from 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of `squares`, which must not be empty.
    pub(crate) fn square_of(&mut self, squares: SquareSet) -> Square {
        let index = self.below(squares.len() as u64) as usize;
        squares.iter().nth(index).expect("the index is below the length")
    }

    pub(crate) fn shuffled<T>(&mut self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.collect();
        for last in 1..items.len() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
        items
    }
}
