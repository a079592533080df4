use serde::{Deserialize, Serialize};

use crate::{
    board::{Position, RegionMap, Square, SquareSet},
    journey::WorkedStep,
    reason::{Deduction, Grid},
};

/// A position of a puzzle, with all that it takes to judge a step there and no search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Exercise {
    /// The board.
    pub position: Position,
    /// The safe squares that earlier steps have crossed out.
    pub crosses: SquareSet,
    /// The step that a hint would show.
    pub step: Deduction,
    /// All queens of the puzzle's solution.
    pub solution: SquareSet,
    /// Every step by the same technique.
    uses: Vec<Deduction>,
}

/// Why an answer is not a use of the technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// The square is not open, so there is nothing to settle there.
    Closed(Square),
    /// The technique forces no queen on this square.
    Unforced(Square),
    /// The technique does not rule this square out.
    NotRuledOut(Square),
    /// Nothing was crossed out.
    Blank,
}

impl Exercise {
    pub(super) fn new(position: Position, crosses: SquareSet, step: Deduction) -> Self {
        let map = RegionMap::new(&position);
        let grid = Grid::new(&position, &map, crosses);
        let solution =
            position.all_queens() | grid.hints().filter_map(|step| step.queen()).collect();
        Self {
            position,
            crosses: crosses & position.safe(),
            uses: grid.uses(step.technique()),
            step,
            solution,
        }
    }

    /// The squares that are safe and not crossed out.
    pub fn open(&self) -> SquareSet {
        self.position.safe() - self.crosses
    }

    /// The use of the technique that places `queen`, or that leaves some unit no other square.
    pub fn judge_queen(&self, queen: Square) -> Result<&Deduction, Flaw> {
        if !self.open().contains(queen) {
            return Err(Flaw::Closed(queen));
        }
        let forces = |step: &&Deduction| {
            let left = self.open() - step.ruled_out();
            let is_last = |unit| self.position.squares_of(unit) & left == queen.into();
            step.queen().map_or_else(|| self.position.units().any(is_last), |own| own == queen)
        };
        [&self.step].into_iter().chain(&self.uses).find(forces).ok_or(Flaw::Unforced(queen))
    }

    /// The use of the technique that rules out most of `crosses`, if some use rules out each of them. They
    /// need not be all that it rules out. Those on squares that are not open are passed over.
    pub fn judge_crosses(&self, crosses: SquareSet) -> Result<&Deduction, Flaw> {
        let made = crosses & self.open();
        if made.is_empty() {
            return Err(crosses.first().map_or(Flaw::Blank, Flaw::Closed));
        }
        if let Some(stray) = (made - self.ruled_out()).first() {
            return Err(Flaw::NotRuledOut(stray));
        }
        let share = |step: &Deduction| (step.ruled_out() & made).len();
        Ok(self
            .uses
            .iter()
            .fold(&self.step, |best, step| if share(step) > share(best) { step } else { best }))
    }

    /// The squares that any use of the technique rules out.
    pub fn ruled_out(&self) -> SquareSet {
        self.uses.iter().fold(SquareSet::EMPTY, |all, step| all | step.ruled_out())
    }
}

/// The lesson of a level of the journey.
impl From<WorkedStep> for Exercise {
    fn from(worked: WorkedStep) -> Self {
        Self::new(worked.position, worked.crosses, worked.deduction)
    }
}
