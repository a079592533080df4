//! Choices between two squares, which is where a person who is stuck looks first.

use super::{Deduction, Grid, Technique};
use crate::board::SquareSet;

impl Grid<'_> {
    /// Whether, once only-square steps run out, a guess between two squares lets them finish.
    pub(crate) fn falls_to_a_guess(mut self) -> bool {
        self.exhaust(Technique::OnlySquare);
        self.paired().iter().any(|guess| {
            let mut after = self.with_queen(guess);
            after.exhaust(Technique::OnlySquare);
            after.queens_missing() == 0
        })
    }

    /// A what-if that rules out one of a unit's two open squares.
    pub(crate) fn what_if_on_a_pair(&self) -> Option<Deduction> {
        self.what_ifs(self.paired()).next()
    }

    /// The open squares of the units that have just two.
    pub(crate) fn paired(&self) -> SquareSet {
        self.units()
            .filter(|&unit| self.room(unit) == 2)
            .flat_map(|unit| self.open_in(unit))
            .collect()
    }
}
