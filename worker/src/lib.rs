//! Everything that can take long, as a request and a reply. The page links only the types; the
//! searches behind [`Request::answer`] end up in the worker's module alone.

mod plan;
mod run;

pub use plan::Plan;
use queens_engine::{
    board::{Position, Size, Solution, SquareSet},
    count::{Batch, Tally},
    hint::{self, Hint},
    notation::{self, Reading},
    puzzle::{self, Date, Level},
    search::{self, Insight},
    trace::{Goal, Order},
};
pub use run::Run;
use serde::{Deserialize, Serialize};

/// How many families the gallery shows at a time: all of those of 8×8.
pub const FAMILIES_A_PAGE: usize = 12;

/// Each order gets this many steps in a comparison.
pub const COMPARISON_STEPS: u64 = 50_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Loads a worker ahead of the first real request.
    WarmUp,
    /// A hint for a position with the player's crosses.
    Hint(Position, SquareSet),
    Insight(Position),
    Plan(Position),
    Compare(Position, Goal),
    /// A puzzle from a seed.
    Puzzle(Level, u64),
    Daily(Date),
    /// The page of families that follows the given one.
    Families(Size, Option<Solution>),
    Count(Batch),
    /// Pasted text, and the size to assume if it gives none. The reader is quick, but too large for the page.
    Read(String, Size),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Warm,
    Hint(Hint),
    Insight(Insight),
    /// `None` if the board has no solution.
    Plan(Option<Box<Plan>>),
    Compare(Vec<Run>),
    Puzzle(Box<Position>),
    Families(Vec<Solution>),
    Count(Tally),
    /// The error is a phrase that names the cause.
    Read(Result<Reading, String>),
}

impl Request {
    pub fn answer(self) -> Reply {
        match self {
            Self::WarmUp => Reply::Warm,
            Self::Hint(position, crosses) => Reply::Hint(hint::hint(&position, crosses)),
            Self::Insight(position) => Reply::Insight(search::insight(&position)),
            Self::Plan(position) => Reply::Plan(Plan::new(&position).map(Box::new)),
            Self::Compare(position, goal) => {
                let run = |order| Run::new(&position, order, goal, COMPARISON_STEPS);
                Reply::Compare(Order::ALL.map(run).into())
            }
            Self::Puzzle(level, seed) => Reply::Puzzle(puzzle::generate(level, seed).into()),
            Self::Daily(date) => Reply::Puzzle(puzzle::daily(date).into()),
            Self::Families(size, after) => {
                let solutions = search::solutions_after(size, after);
                let families = solutions.filter(|solution| solution.family() == *solution);
                Reply::Families(families.take(FAMILIES_A_PAGE).collect())
            }
            Self::Count(batch) => Reply::Count(batch.count()),
            Self::Read(text, size) => {
                Reply::Read(notation::read(&text, size).map_err(|cause| cause.to_string()))
            }
        }
    }
}
