//! Reviews and exercises.

use queens_engine::{
    board::Position,
    practice::{self, Exercise},
    reason::Technique,
    review::{self, Log, Moment},
};
use serde::{Deserialize, Serialize};

use crate::task::{Progress, Task};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewSolve(pub Position, pub Log);

impl Task for ReviewSolve {
    const NAME: &str = "review";
    type Answer = Vec<Moment>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Vec<Moment> {
        review::review(&self.0, &self.1)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SuggestPractice(pub Vec<(Position, Log)>);

impl Task for SuggestPractice {
    const NAME: &str = "suggestion";
    /// With the milliseconds that were lost on it.
    type Answer = Option<(Technique, u32)>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Answer {
        review::costliest_technique(&self.0)
    }
}

/// With its seed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakeExercise(pub Technique, pub u64);

impl Task for MakeExercise {
    const NAME: &str = "exercise";
    type Answer = Exercise;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Exercise {
        practice::exercise(self.0, self.1)
    }
}
