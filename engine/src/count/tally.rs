use std::{iter::Sum, ops::Add};

use serde::{Deserialize, Serialize};

/// What some batches found. Add the tallies of all of a board's batches, in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub(super) solutions: u64,
    /// Solutions that a turn leaves unchanged, once for each of the three turns that does.
    pub(super) unchanged: u64,
}

impl Tally {
    /// The solutions found so far.
    pub const fn solutions(self) -> u64 {
        self.solutions
    }

    /// The families under rotation and reflection. Exact only once every batch has been added.
    pub const fn families(self) -> u64 {
        // Burnside's lemma. Rounding up is for 1×1, the only solution that is its own mirror image.
        (self.solutions + self.unchanged).div_ceil(8)
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            solutions: self.solutions + other.solutions,
            unchanged: self.unchanged + other.unchanged,
        }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Add::add)
    }
}
