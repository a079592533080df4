//! Reasoning to the end without choosing between steps, which is far quicker than following the hints.

use super::{Deduction, Grid, Technique};
use crate::board::Unit;

impl Grid<'_> {
    /// Takes all steps of the simplest technique that has any, again and again, up to `hardest`. Returns
    /// the techniques that it took, simplest first, and the unit that they left empty, if they did.
    pub(crate) fn walk(&mut self, hardest: Technique) -> (Vec<Technique>, Option<Unit>) {
        let mut taken = Vec::new();
        while self.empty_unit().is_none() {
            let steps = self.next_steps(hardest);
            let simplest = steps.iter().map(Deduction::technique).min();
            let Some(simplest) = simplest.filter(|&it| it <= hardest) else { break };
            steps.iter().filter(|it| it.technique() == simplest).for_each(|it| self.apply(it));
            if let Err(place) = taken.binary_search(&simplest) {
                taken.insert(place, simplest);
            }
        }
        (taken, self.empty_unit())
    }

    fn next_steps(&self, hardest: Technique) -> Vec<Deduction> {
        let some = |steps: Vec<Deduction>| Some(steps).filter(|steps| !steps.is_empty());
        (self.forced().next().map(|forced| vec![Deduction::OnlySquare(forced)]))
            .or_else(|| some(self.confinements(1)))
            .or_else(|| some(self.starvations().collect()))
            .or_else(|| some(self.smallest_groups()))
            .or_else(|| (hardest == Technique::WhatIf).then(|| self.what_ifs(self.open).collect()))
            .unwrap_or_default()
    }

    /// Does all that the techniques up to `hardest` can, what-ifs included.
    pub(crate) fn exhaust_fully(&mut self, hardest: Technique) {
        loop {
            self.exhaust(hardest);
            let before = self.open;
            for square in before.iter().filter(|_| hardest == Technique::WhatIf) {
                if self.with_queen(square).shortest_chain().is_some() {
                    self.cross(square.into());
                }
            }
            if self.open == before {
                return;
            }
        }
    }
}
