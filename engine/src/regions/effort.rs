//! How good a division is to solve, counted along the path that the hints follow.

use std::ops::RangeInclusive;

use super::{Grade, Level};
use crate::{
    board::{Position, RegionMap, SquareSet},
    reason::{Deduction, Grid, Technique},
};

/// The shortfall of a board that its grade cannot solve starts here.
const UNSOLVED: u32 = 100;
/// The shortfall for a step too many, or for one that is out of place.
const CHORE: u32 = 4;
/// The shortfall for each insight that is missing, and for a puzzle that luck can finish.
const DULL: u32 = 12;
/// More units than this are too many to take in at a glance.
const LARGEST_GROUP: usize = 3;
/// Nobody asks what would take all the squares of a unit that has more than this.
const ROOMIEST_STARVED: u32 = 5;

/// What a good puzzle of some level asks of the player. Steps here are those that cross out.
pub(super) struct Effort {
    level: Level,
    /// The steps by the techniques that the grade adds.
    insights: RangeInclusive<u32>,
    /// The fewest queens to earn by crossing out, so that the puzzle does not fall all at once.
    breakthroughs: u32,
    most_steps: u32,
    /// The most steps between one queen and the next.
    most_in_a_row: u32,
}

impl Effort {
    pub fn of(level: Level) -> Self {
        let n = u32::from(level.size().get());
        let (insights, breakthroughs, most_steps, most_in_a_row) = match level.grade() {
            Grade::Easy => (n.div_ceil(2)..=n, if n < 8 { 2 } else { 3 }, n, 3),
            Grade::Medium => (3..=n / 2 + 1, if n < 9 { 2 } else { 3 }, n + 1, 4),
            Grade::Hard => (2..=3, 2, n + 3, 6),
            Grade::Expert => (if n < 9 { 1..=2 } else { 2..=3 }, 2, n + 4, (n - 4).max(6)),
        };
        Self { level, insights, breakthroughs, most_steps, most_in_a_row }
    }

    /// How far the regions are from such a puzzle: 0 if they are one. Past `limit` the count stops.
    pub fn shortfall(&self, map: &RegionMap, limit: u32) -> u32 {
        let start = Grid::new(&Position::empty(self.level.size()), map, SquareSet::EMPTY);
        let (end, what_ifs) = self.rush(start);
        if end.queens_missing() > 0 {
            return UNSOLVED + end.open_count();
        }
        // Following the hints is slow on an expert puzzle, and this one would fall short anyway.
        if self.level.grade() == Grade::Expert && what_ifs < *self.insights.start() {
            return DULL * (self.insights.start() - what_ifs);
        }
        let luck = DULL * u32::from(self.level.grade() >= Grade::Hard && is_open_to_luck(start));
        luck + self.faults(start, limit.saturating_sub(luck)).unwrap_or(UNSOLVED)
    }

    /// Where the grade's techniques lead when taken in any order, and how many were what-ifs.
    fn rush<'a>(&self, mut grid: Grid<'a>) -> (Grid<'a>, u32) {
        let (hardest, mut what_ifs) = (*self.level.grade().adds().end(), 0);
        grid.exhaust(hardest);
        while hardest == Technique::WhatIf
            && what_ifs < *self.insights.end()
            && let Some(what_if) = grid.what_if_on_a_pair()
        {
            grid.apply(&what_if);
            grid.exhaust(hardest);
            what_ifs += 1;
        }
        (grid, what_ifs)
    }

    /// Follows the hints. They take the simplest technique first, so a puzzle in which they take
    /// one of the grade's own cannot be solved at the grade below.
    fn faults(&self, mut grid: Grid, limit: u32) -> Option<u32> {
        let (mut steps, mut in_a_row, mut insights, mut breakthroughs, mut chores) =
            (0, 0, 0, 0, 0);
        while grid.queens_missing() > 0 && CHORE * chores <= limit {
            let step = grid.best_deduction()?;
            if step.queen().is_some() {
                breakthroughs += u32::from(in_a_row > 0);
                in_a_row = 0;
            } else {
                let is_insight = self.level.grade().adds().contains(&step.technique());
                (steps, in_a_row, insights) =
                    (steps + 1, in_a_row + 1, insights + u32::from(is_insight));
                chores += u32::from(steps > self.most_steps)
                    + u32::from(in_a_row > self.most_in_a_row)
                    + u32::from(is_insight && insights > *self.insights.end())
                    + u32::from(steps == 1 && step.technique() > Technique::Starves)
                    + u32::from(is_obscure(&step, &grid));
            }
            grid.apply(&step);
        }
        let missing = self.insights.start().saturating_sub(insights);
        Some(CHORE * (chores + self.breakthroughs.saturating_sub(breakthroughs)) + DULL * missing)
    }
}

/// Whether a guess finishes the puzzle, at the start or after the steps of an easy one.
fn is_open_to_luck(start: Grid) -> bool {
    let mut after_easy = start;
    after_easy.exhaust(*Grade::Easy.adds().end());
    start.falls_to_a_guess() || after_easy.falls_to_a_guess()
}

/// Whether a person would have no reason to look for this step.
fn is_obscure(step: &Deduction, grid: &Grid) -> bool {
    match step {
        Deduction::Confined { units, .. } => units.len() > LARGEST_GROUP,
        Deduction::Starves { unit, .. } => grid.room(*unit) > ROOMIEST_STARVED,
        Deduction::WhatIf { square, .. } => !grid.paired().contains(*square),
        _ => false,
    }
}
