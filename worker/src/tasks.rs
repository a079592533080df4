//! The tasks. A new one also needs its line in `wire::solver`.

use queens_engine::{
    board::{Position, Size, Solution},
    check,
    count::{self, Batch, Tally},
    journey,
    notation::{self, Preview, ReadError, Way},
    practice::Exercise,
    puzzle::{self, Date},
    regions,
    search::{self, Insight},
};
use serde::{Deserialize, Serialize};

pub use crate::check::CheckOutput;
pub use crate::coach::{MakeExercise, ReviewSolve, SuggestPractice};
pub use crate::compare::{ChartGrowth, CompareOrders};
pub use crate::hint::FindHint;
pub use crate::make::{JudgeDrawing, Repaint};
pub use crate::trials::RunTrials;
use crate::{
    plan::Plan,
    task::{Progress, Task},
};

/// Loads a worker ahead of the first real task.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WarmUp;

impl Task for WarmUp {
    const NAME: &str = "warm up";
    type Answer = ();

    fn run(self, _: &mut dyn FnMut(Progress)) {}
}

/// Whether a board that someone has sent is a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckBoard(pub Position);

impl Task for CheckBoard {
    const NAME: &str = "board";
    /// How many solutions were found. A board that is too hard to count has at least so many.
    type Answer = u64;

    fn run(self, _: &mut dyn FnMut(Progress)) -> u64 {
        search::complete(&self.0).map_or(0, |_| {
            let Insight { solutions, exact, .. } = search::insight(&self.0);
            solutions + u64::from(!exact)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountWays(pub Position);

impl Task for CountWays {
    const NAME: &str = "insight";
    type Answer = Insight;

    fn run(self, report: &mut dyn FnMut(Progress)) -> Insight {
        search::insight_with_progress(&self.0, &mut |tried| report(Progress::positions(tried)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanSolve(pub Position);

impl Task for PlanSolve {
    const NAME: &str = "plan";
    /// `None` if the board has no solution.
    type Answer = Option<Plan>;

    fn run(self, report: &mut dyn FnMut(Progress)) -> Option<Plan> {
        Plan::new(&self.0, &mut |tried| report(Progress::positions(tried)))
    }
}

/// A graded puzzle comes with its seed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MakePuzzle {
    Blocks(puzzle::Level, u64),
    Regions(regions::Level, u64),
    DailyBlocks(Date),
    DailyRegions(Date),
    Classic(usize),
    Journey(u8),
}

impl Task for MakePuzzle {
    const NAME: &str = "puzzle";
    const MODULE: &str = "generator";
    /// `None` if there is no such classic or level.
    type Answer = Option<Position>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Option<Position> {
        Some(match self {
            Self::Blocks(level, seed) => puzzle::generate_guess_proof(level, seed),
            Self::Regions(level, seed) => regions::generate(level, seed),
            Self::DailyBlocks(date) => puzzle::daily(date),
            Self::DailyRegions(date) => regions::daily(date),
            Self::Classic(index) => puzzle::CLASSICS.get(index)?.position(),
            Self::Journey(number) => journey::level(number)?.position(),
        })
    }
}

/// The worked step of a level of the journey.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkStep(pub u8);

impl Task for WorkStep {
    const NAME: &str = "worked step";
    const MODULE: &str = "generator";
    type Answer = Option<Exercise>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Answer {
        Some(journey::level(self.0)?.worked_step().into())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadText {
    pub text: String,
    /// The size to assume if the text gives none.
    pub size: Size,
    /// The reading that the user chose, in place of the best.
    pub way: Option<Way>,
}

impl Task for ReadText {
    const NAME: &str = "read";
    /// With the verdict on the boards, if there are several.
    type Answer = Result<(Preview, Option<check::Tally>), ReadError>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Answer {
        let preview = notation::preview(&self.text, self.size, self.way)?;
        let mut tally =
            check::tally(preview.positions.iter().copied()).filter(|tally| tally.read > 1);
        if let Some(tally) = &mut tally {
            tally.read += preview.faulty as u64;
            tally.wrong += preview.faulty as u64;
        }
        Ok((preview, tally))
    }
}

/// The page of families that follows the one given.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListFamilies {
    pub size: Size,
    pub after: Option<Solution>,
}

impl ListFamilies {
    /// All the families of 8×8.
    pub const PAGE: usize = 12;
}

impl Task for ListFamilies {
    const NAME: &str = "families";
    type Answer = Vec<Solution>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Vec<Solution> {
        let solutions = search::solutions_after(self.size, self.after);
        solutions.filter(|solution| solution.family() == *solution).take(Self::PAGE).collect()
    }
}

/// A share of a count that is worth the trip to a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountShare(Vec<Batch>);

impl CountShare {
    /// None above [`count::LARGEST`].
    pub fn all(size: Size) -> Vec<Self> {
        // Up to 17×17 a batch takes little longer than the trip.
        let together = if size.get() <= 17 { 4 } else { 1 };
        let batches = count::batches(size).unwrap_or_default();
        batches.chunks(together).map(|batches| Self(batches.to_vec())).collect()
    }
}

impl Task for CountShare {
    const NAME: &str = "count";
    type Answer = Tally;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Tally {
        self.0.into_iter().map(Batch::count).sum()
    }
}
