//! Solve's animation: lift the queens in the way, then replay the real search, ever faster.

use queens_engine::{
    board::{Position, SquareSet},
    trace::{Goal, Trace},
};
use queens_ui::board::model::{Scene, Shape, Tone};
use queens_worker::Plan;

/// How long the queens in the way stand ringed before they are lifted.
const LIFT_MS: f64 = 2000.0;
const SLOW_MS: f64 = 2500.0;
const SLOW_STEPS_A_MS: f64 = 0.004;
const SEARCH_MS: f64 = 11_000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Solving {
    pub paused: bool,
    player: Position,
    plan: Plan,
    trace: Trace,
    /// Since the search began; negative while queens are being lifted.
    elapsed_ms: f64,
}

impl Solving {
    pub(super) fn new(player: Position, plan: Plan) -> Self {
        Self {
            paused: false,
            player,
            plan,
            trace: Trace::new(&plan.start, plan.run.order, Goal::First),
            elapsed_ms: if player == plan.start { 0.0 } else { -LIFT_MS },
        }
    }

    pub(super) fn advance(&mut self, milliseconds: f64) {
        self.elapsed_ms += milliseconds;
        let due = steps_due(self.elapsed_ms, self.plan.run.steps);
        self.trace.advance(due.saturating_sub(self.trace.step()));
    }

    pub(super) const fn has_ended(&self) -> bool {
        self.trace.step() == self.plan.run.steps
    }

    pub const fn plan(&self) -> &Plan {
        &self.plan
    }

    pub const fn tested(&self) -> u64 {
        self.trace.counters().tested
    }

    pub fn in_the_way(&self) -> SquareSet {
        self.player.queens() - self.plan.start.queens()
    }

    pub(super) fn scene(&self) -> Scene {
        if self.elapsed_ms < 0.0 {
            return Scene {
                marks: vec![(Tone::Danger, Shape::Ring(self.in_the_way()))],
                ..Scene::new(self.player)
            };
        }
        // A queen comes or goes at most every other step, so the slow start is two moves a second.
        let hurried = !self.paused && self.elapsed_ms > SLOW_MS;
        Scene { hurried, ..Scene::of_search(&self.plan.start, &self.trace) }
    }
}

/// A steady few steps a second, joined after a while by a pace that keeps doubling until all `total`
/// are done, so that the time is about the same for any board.
fn steps_due(elapsed_ms: f64, total: u64) -> u64 {
    let rush = ((elapsed_ms - SLOW_MS) / (SEARCH_MS - SLOW_MS)).clamp(0.0, 1.0);
    let doublings = rush * f64::from((total + 1).ilog2() + 1);
    let rushed = (1u64 << doublings as u32) as f64 * (1.0 + doublings.fract()) - 1.0;
    total.min((elapsed_ms * SLOW_STEPS_A_MS + rushed) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_search_starts_slowly_and_ends_on_time() {
        for total in [40, 1100, 1_000_000] {
            assert_eq!(steps_due(-LIFT_MS, total), 0);
            assert_eq!(steps_due(2000.0, total), 8);
            assert_eq!(steps_due(SEARCH_MS, total), total);
        }
    }
}
