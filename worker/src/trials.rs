//! Local searches from one seed after another, each run to its end.

use queens_engine::{
    board::Size,
    local::{Ending, Method, Plan, Run, Settings},
};
use serde::{Deserialize, Serialize};

use crate::task::{Progress, Task};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunTrials {
    pub size: Size,
    pub method: Method,
    pub settings: Settings,
    pub first_seed: u64,
    pub trials: u64,
}

/// How one run ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub method: Method,
    pub seed: u64,
    pub ending: Ending,
    pub steps: u64,
    pub cost: u16,
}

impl Task for RunTrials {
    const NAME: &str = "trials";
    /// Empty if the board is too small for a local search.
    type Answer = Vec<Trial>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Vec<Trial> {
        let Self { size, method, settings, first_seed, trials } = self;
        let trial = |offset| {
            let seed = first_seed.wrapping_add(offset);
            let mut plan = Plan::new(size, method, seed).ok()?;
            plan.settings = settings;
            let mut run = Run::new(&plan);
            let ending = run.finish();
            Some(Trial { method, seed, ending, steps: run.step(), cost: run.board().cost() })
        };
        (0..trials).filter_map(trial).collect()
    }
}
