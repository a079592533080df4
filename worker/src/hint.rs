//! A hint, with what it takes to explain it.

use queens_engine::{
    board::{Position, SquareSet},
    reason::{self, Hint, Proof},
    search,
};
use serde::{Deserialize, Serialize};

use crate::task::{Progress, Task};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindHint {
    pub position: Position,
    pub crosses: SquareSet,
    /// Only a puzzle's board is small enough to ask whether it has just one solution.
    pub is_puzzle: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundHint {
    pub hint: Hint,
    /// For a dead end, if there is a short one.
    pub proof: Option<Proof>,
    /// The queens of a puzzle's solution, if it has no other.
    pub only_solution: Option<SquareSet>,
}

impl Task for FindHint {
    const NAME: &str = "hint";
    type Answer = FoundHint;

    fn run(self, report: &mut dyn FnMut(Progress)) -> FoundHint {
        let Self { position, crosses, is_puzzle } = self;
        let hint = reason::hint_with_progress(&position, crosses, &mut |tried| {
            report(Progress::positions(tried))
        });
        let proof = match &hint {
            Hint::DeadEnd { proof: Some(chain), .. } => Some(chain.into()),
            Hint::DeadEnd { .. } if reason::shortage(&position).is_none() => {
                reason::dead_end_proof(&position)
            }
            _ => None,
        };
        let has_one = is_puzzle && search::insight(&position.cleared()).solutions == 1;
        let only_solution = has_one.then(|| search::complete(&position.cleared())).flatten();
        FoundHint { hint, proof, only_solution: only_solution.map(|solution| solution.queens()) }
    }
}
