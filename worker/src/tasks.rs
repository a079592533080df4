//! The tasks. A new one also needs its line in `wire::serve`.

use queens_engine::{
    board::{Position, Size, Solution, SquareSet},
    count::{Batch, Tally},
    puzzle::{self, Date, Level},
    reason::{self, Hint},
    search::{self, Insight},
    trace::{Goal, Order},
};
use serde::{Deserialize, Serialize};

use crate::{
    plan::Plan,
    run::Run,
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindHint {
    pub position: Position,
    pub crosses: SquareSet,
}

impl Task for FindHint {
    const NAME: &str = "hint";
    type Answer = Hint;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Hint {
        reason::hint(&self.position, self.crosses)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountWays(pub Position);

impl Task for CountWays {
    const NAME: &str = "insight";
    type Answer = Insight;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Insight {
        search::insight(&self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanSolve(pub Position);

impl Task for PlanSolve {
    const NAME: &str = "plan";
    /// `None` if the board has no solution.
    type Answer = Option<Plan>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Option<Plan> {
        Plan::new(&self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompareOrders {
    pub start: Position,
    pub goal: Goal,
}

impl CompareOrders {
    /// What each order gets.
    pub const STEPS: u64 = 50_000_000;
}

impl Task for CompareOrders {
    const NAME: &str = "compare";
    type Answer = Vec<Run>;

    fn run(self, report: &mut dyn FnMut(Progress)) -> Vec<Run> {
        let run = |(done, order)| {
            report(Progress { done, total: Order::ALL.len() as u64 });
            Run::new(&self.start, order, self.goal, Self::STEPS)
        };
        (0..).zip(Order::ALL).map(run).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MakePuzzle {
    Graded { level: Level, seed: u64 },
    Daily(Date),
}

impl Task for MakePuzzle {
    const NAME: &str = "puzzle";
    type Answer = Position;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Position {
        match self {
            Self::Graded { level, seed } => puzzle::generate(level, seed),
            Self::Daily(date) => puzzle::daily(date),
        }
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

impl Task for Batch {
    const NAME: &str = "count";
    type Answer = Tally;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Tally {
        self.count()
    }
}
