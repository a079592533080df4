//! The orders of the search, measured in one unit: checks of a square.

use std::ops::RangeInclusive;

use queens_engine::{
    board::{Position, Size},
    trace::{Algorithm, Counters, Goal, Trace},
};
use serde::{Deserialize, Serialize};

use crate::task::{Progress, Task};

/// How one order fared on one board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub order: Algorithm,
    pub counters: Counters,
    /// Whether it ended within [`Self::BUDGET`].
    pub finished: bool,
}

impl Work {
    /// In checks, not steps, so that a run that is cut off has surely lost to one that is not.
    pub const BUDGET: u64 = 50_000_000;

    /// How many of its checks were made looking ahead. Forward checking makes no others.
    pub fn checks_ahead(&self) -> u64 {
        match self.order {
            Algorithm::Forward => self.counters.checks(),
            _ => self.counters.looked_ahead,
        }
    }

    fn measure(start: &Position, order: Algorithm, goal: Goal) -> Self {
        let mut trace = Trace::with_algorithm(start, order, goal);
        while trace.counters().checks() <= Self::BUDGET && trace.advance(1 << 10) > 0 {}
        let counters = trace.counters();
        Self { order, counters, finished: counters.checks() <= Self::BUDGET }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompareOrders {
    pub start: Position,
    pub goal: Goal,
}

impl Task for CompareOrders {
    const NAME: &str = "compare";
    type Answer = Vec<Work>;

    fn run(self, report: &mut dyn FnMut(Progress)) -> Vec<Work> {
        let run = |(done, &order)| {
            report(Progress { done, total: Algorithm::ALL.len() as u64 });
            Work::measure(&self.start, order, self.goal)
        };
        (0..).zip(Algorithm::ALL).map(run).collect()
    }
}

/// The checks that each order needs on empty boards of growing size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChartGrowth(pub Goal);

impl ChartGrowth {
    /// On an empty board the search by columns is the mirror image of the one by rows.
    pub const ORDERS: [Algorithm; 3] = [Algorithm::Rows, Algorithm::Forward, Algorithm::Fewest];

    /// Sizes on which every order stays within the budget.
    const fn sizes(self) -> RangeInclusive<u8> {
        match self.0 {
            Goal::First => 4..=20,
            Goal::All => 4..=11,
        }
    }
}

impl Task for ChartGrowth {
    const NAME: &str = "growth";
    type Answer = Vec<(Size, [u64; 3])>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Answer {
        let checks =
            |size, order| Work::measure(&Position::empty(size), order, self.0).counters.checks();
        let sizes = Size::all().filter(|size| self.sizes().contains(&size.get()));
        sizes.map(|size| (size, Self::ORDERS.map(|order| checks(size, order)))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chart_follows_a140450_and_stays_within_the_budget() {
        let [first, all] = Goal::ALL.map(|goal| ChartGrowth(goal).run(&mut |_| {}));
        let plain: Vec<_> = first.iter().map(|(_, checks)| checks[0]).collect();
        assert_eq!(plain[..9], [26, 15, 171, 42, 876, 333, 975, 517, 3066]);
        assert_eq!(plain.last(), Some(&3_992_510));
        assert!(first.iter().chain(&all).flat_map(|row| row.1).all(|checks| checks < Work::BUDGET));
    }
}
