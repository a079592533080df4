use queens_engine::{
    board::{Position, SquareSet},
    trace::{Counters, Goal, Order, Trace},
};
use serde::{Deserialize, Serialize};

/// How the watchable solver fared within a budget of steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub order: Order,
    pub steps: u64,
    pub counters: Counters,
    pub finished: bool,
    /// The search's own queens when it ended.
    pub placed: SquareSet,
}

impl Run {
    pub(crate) fn new(start: &Position, order: Order, goal: Goal, budget: u64) -> Self {
        let mut trace = Trace::new(start, order, goal);
        let steps = trace.advance(budget);
        let (counters, finished, placed) = (trace.counters(), trace.is_finished(), trace.placed());
        Self { order, steps, counters, finished, placed }
    }
}
