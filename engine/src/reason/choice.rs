//! Choosing the deduction that leads soonest to a queen.
//!
//! The generators judge puzzles by this choice, so changing it changes the dailies.

use super::{Deduction, Grid, Technique};

impl Grid<'_> {
    pub(crate) fn best_deduction(&self) -> Option<Deduction> {
        if self.empty_unit().is_some() {
            return None;
        }
        (self.forced().next().map(Deduction::OnlySquare))
            .or_else(|| self.most_helpful(self.confinements(1), Technique::OnlySquare))
            .or_else(|| self.most_helpful(self.starvations().collect(), Technique::LineInRegion))
            .or_else(|| self.most_helpful(self.smallest_groups(), Technique::Starves))
            .or_else(|| self.best_what_if())
    }

    /// Regions leave far more squares open than blocks do, so there the pairs are tried first.
    fn best_what_if(&self) -> Option<Deduction> {
        let best =
            |among| self.most_helpful(self.what_ifs(among).collect(), Technique::LinesInRegions);
        self.has_regions().then(|| best(self.paired())).flatten().or_else(|| best(self.open))
    }

    /// Judges each choice by what the techniques up to `follow_up` then make of it.
    fn most_helpful(&self, mut choices: Vec<Deduction>, follow_up: Technique) -> Option<Deduction> {
        let simplest = choices.iter().map(Deduction::technique).min()?;
        choices.retain(|choice| choice.technique() == simplest);
        if choices.len() == 1 {
            return choices.pop();
        }
        let mut after_all = *self;
        choices.iter().for_each(|choice| after_all.apply(choice));
        let rooms = self.units().map(|unit| (unit, self.room(unit), after_all.room(unit)));
        let narrowable: Vec<_> = rooms.filter(|&(_, now, at_best)| at_best < now).collect();
        choices.into_iter().min_by_key(|choice| {
            let mut after = *self;
            after.apply(choice);
            // The unit to work on is one that these choices can narrow down, and soon.
            let narrowed = narrowable.iter().filter_map(|&(unit, now, at_best)| {
                Some((at_best.max(1), after.room(unit))).filter(|&(_, left)| left < now)
            });
            let focus = narrowed.min();
            after.exhaust(follow_up);
            let places_none = after.queens_missing() == self.queens_missing();
            let links = match choice {
                Deduction::WhatIf { chain, .. } => chain.forced.len(),
                _ => 0,
            };
            (places_none, focus, links, after.open_count())
        })
    }
}
