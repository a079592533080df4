//! How much reasoning a puzzle takes, counted along the path that the hints follow.

use super::Grade;
use crate::{
    board::{Position, RegionMap, SquareSet},
    reason::{Deduction, Grid},
};

// Past these, crossing squares out turns from insight into bookkeeping.
const MOST_STARVES: u8 = 6;
const MOST_WHAT_IFS: u8 = 3;
const MOST_IN_A_ROW: u8 = 4;

/// The steps that a puzzle takes besides placing its queens.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    starves: u8,
    what_ifs: u8,
    /// The queens that had to be earned by crossing squares out.
    breakthroughs: u8,
}

impl Effort {
    /// What `puzzle` takes, if the techniques of `grade` solve it and it is not a chore.
    pub(super) fn of(puzzle: &Position, grade: Grade) -> Option<Self> {
        let no_regions = RegionMap::default();
        let mut grid = Grid::new(puzzle, &no_regions, SquareSet::EMPTY);
        let mut effort = Self::default();
        while grid.queens_missing() > 0 {
            effort.earn_queen(&mut grid, grade)?;
        }
        Some(effort)
    }

    /// Whether there is enough to do. The simplest technique always goes first, so a puzzle that
    /// took a harder one cannot be solved without it.
    pub(super) const fn deserves(self, grade: Grade) -> bool {
        match grade {
            Grade::Easy => true,
            Grade::Medium => self.breakthroughs >= 2,
            Grade::Hard => self.what_ifs >= 2,
        }
    }

    fn earn_queen(&mut self, grid: &mut Grid, grade: Grade) -> Option<()> {
        let mut after_what_if = false;
        for steps in 0..=MOST_IN_A_ROW {
            let deduction = grid.best_deduction()?;
            grid.apply(&deduction);
            match deduction {
                Deduction::OnlySquare(_) => {
                    self.breakthroughs += u8::from(steps > 0);
                    return Some(());
                }
                // A what-if must settle a line with two open squares, as that is where people look.
                _ if after_what_if => return None,
                Deduction::Starves { .. }
                    if grade >= Grade::Medium && self.starves < MOST_STARVES =>
                {
                    self.starves += 1;
                }
                Deduction::WhatIf { .. }
                    if grade == Grade::Hard && self.what_ifs < MOST_WHAT_IFS =>
                {
                    self.what_ifs += 1;
                    after_what_if = true;
                }
                _ => return None,
            }
        }
        None
    }
}
