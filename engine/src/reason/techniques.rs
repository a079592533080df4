//! Finding deductions, with no regard to which of them helps most.

use super::{Chain, Deduction, Grid, Technique, confine::LARGEST_GROUP};
use crate::board::SquareSet;

/// The most forced queens that a person is asked to keep in mind.
const LONGEST_CHAIN: usize = 3;

impl Grid<'_> {
    pub(super) fn starvations(&self) -> impl Iterator<Item = Deduction> {
        self.units()
            .filter_map(|unit| Some(Deduction::Starves { squares: self.starvers(unit)?, unit }))
    }

    /// The confinements of several units, for the smallest number that has any.
    pub(super) fn smallest_groups(&self) -> Vec<Deduction> {
        let mut by_size = (2..=LARGEST_GROUP).map(|k| self.confinements(k));
        by_size.find(|groups| !groups.is_empty()).unwrap_or_default()
    }

    pub(super) fn what_ifs(&self, among: SquareSet) -> impl Iterator<Item = Deduction> {
        among.iter().filter_map(|square| {
            Some(Deduction::WhatIf { square, chain: self.with_queen(square).shortest_chain()? })
        })
    }

    /// Being the shortest, the chain has no link to spare.
    pub(super) fn shortest_chain(&self) -> Option<Chain> {
        (0..=LONGEST_CHAIN).find_map(|length| self.chain(length))
    }

    /// Tries the forced queens in every order. Taking only the first would not be monotone: one
    /// more cross could force a queen that leads nowhere and uses up the length.
    fn chain(&self, length: usize) -> Option<Chain> {
        if length == 0 {
            return self.empty_unit().map(|emptied| Chain { forced: Vec::new(), emptied });
        }
        self.forced().find_map(|link| {
            let mut chain = self.with_queen(link.square).chain(length - 1)?;
            chain.forced.insert(0, link);
            Some(chain)
        })
    }

    /// Does all that the techniques up to `hardest` can, short of what-ifs.
    pub(crate) fn exhaust(&mut self, hardest: Technique) {
        loop {
            while let Some(forced) = { self.forced().next() } {
                self.place(forced.square);
            }
            let before = self.open;
            if hardest >= Technique::Starves {
                // This covers one unit within another: a queen in the rest of that starves it.
                for unit in self.units() {
                    self.starvers(unit).into_iter().for_each(|squares| self.cross(squares));
                }
            } else if hardest > Technique::OnlySquare {
                self.apply_up_to(hardest, &self.confinements(1));
            }
            if hardest > Technique::Starves && self.open == before {
                self.apply_up_to(hardest, &self.smallest_groups());
            }
            if self.open == before {
                return;
            }
        }
    }

    fn apply_up_to(&mut self, hardest: Technique, steps: &[Deduction]) {
        steps.iter().filter(|step| step.technique() <= hardest).for_each(|step| self.apply(step));
    }
}
