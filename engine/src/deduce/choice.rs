//! Choosing the deduction that leads soonest to a queen.
//!
//! The generator judges puzzles by this choice, so changing it changes the dailies.

use super::{Deduction, Grid};

impl Grid {
    pub(crate) fn best_deduction(&self) -> Option<Deduction> {
        if self.empty_line().is_some() {
            return None;
        }
        (self.only_squares().next())
            .or_else(|| self.most_helpful(self.starvations().collect(), Self::place_forced))
            .or_else(|| self.most_helpful(self.what_ifs().collect(), Self::cross_starvers))
    }

    /// `follow_up` does all that the simpler techniques can.
    fn most_helpful(&self, choices: Vec<Deduction>, follow_up: fn(&mut Self)) -> Option<Deduction> {
        let mut after_all = *self;
        choices.iter().for_each(|choice| after_all.apply(choice));
        choices.into_iter().min_by_key(|choice| {
            let mut after = *self;
            after.apply(choice);
            // The line to work on is one that these choices can narrow down, and soon.
            let narrowed = self.lines().filter(|&line| after.room(line) < self.room(line));
            let focus = narrowed.map(|line| (after_all.room(line).max(1), after.room(line))).min();
            follow_up(&mut after);
            let places_none = after.queens_missing() == self.queens_missing();
            let links = match choice {
                Deduction::WhatIf { chain, .. } => chain.forced.len(),
                _ => 0,
            };
            (places_none, focus, links, after.open_count())
        })
    }
}
