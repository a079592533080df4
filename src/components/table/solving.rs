//! Solve's animation: lift the queens in the way, then replay the real search, ever faster.

use queens_engine::{
    board::{Position, SquareSet},
    trace::{Goal, Order, Trace},
};
use queens_worker::Plan;
use yew::Callback;

use crate::{
    model::scene::{Scene, Shape, Tone},
    platform::clock::Frames,
    words,
};

/// How long the queens in the way stand ringed before they are lifted.
const LIFT_MS: f64 = 2000.0;
const SLOW_MS: f64 = 2500.0;
const SLOW_STEPS_A_MS: f64 = 0.004;
const SEARCH_MS: f64 = 11_000.0;

pub struct Solving {
    player: Position,
    plan: Plan,
    trace: Trace,
    /// Since the search began; negative while queens are being lifted.
    elapsed_ms: f64,
    on_frame: Callback<f64>,
    frames: Option<Frames>,
}

impl Solving {
    pub fn new(player: Position, plan: Plan, on_frame: Callback<f64>) -> Self {
        Self {
            player,
            plan,
            trace: Trace::new(&plan.start, plan.run.order, Goal::First),
            elapsed_ms: if player == plan.start { 0.0 } else { -LIFT_MS },
            frames: Some(Frames::start(on_frame.clone())),
            on_frame,
        }
    }

    /// Returns whether the search has ended.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        self.elapsed_ms += milliseconds;
        let due = steps_due(self.elapsed_ms, self.plan.run.steps);
        self.trace.advance(due.saturating_sub(self.trace.step()));
        due == self.plan.run.steps
    }

    pub const fn is_paused(&self) -> bool {
        self.frames.is_none()
    }

    pub fn toggle_pause(&mut self) {
        self.frames = self.is_paused().then(|| Frames::start(self.on_frame.clone()));
    }

    fn in_the_way(&self) -> SquareSet {
        self.player.queens() - self.plan.start.queens()
    }

    pub fn scene(&self) -> Scene {
        if self.elapsed_ms < 0.0 {
            return Scene {
                marks: vec![(Tone::Danger, Shape::Ring(self.in_the_way()))],
                ..Scene::new(self.player)
            };
        }
        let next_steps =
            steps_due(self.elapsed_ms + 100.0, self.plan.run.steps) - self.trace.step();
        Scene { hurried: next_steps > 2, ..Scene::of_search(&self.plan.start, &self.trace) }
    }

    pub const fn headline(&self) -> &'static str {
        if self.is_paused() { "Paused" } else { "Solving…" }
    }

    /// It does not change from step to step, so a screen reader is not flooded.
    pub fn message(&self) -> String {
        match (self.in_the_way(), self.plan.run.order) {
            (lift, _) if !lift.is_empty() => {
                format!(
                    "Your position cannot be finished, so the solver first lifts {}.",
                    words::list(lift, "and")
                )
            }
            (_, Order::Fewest) => {
                "Trying the line with the fewest options first, and backing up when stuck.".into()
            }
            _ => "Trying each row’s squares in turn, and backing up when stuck.".into(),
        }
    }

    pub fn tally(&self) -> String {
        format!("{} tried", words::number(self.trace.counters().tested))
    }

    /// The player's queens at the end, and how the search went.
    pub fn outcome(&self) -> (SquareSet, String) {
        let counters = self.plan.run.counters;
        let work = format!(
            "{} and {}",
            words::count(counters.tested, "test"),
            words::count(counters.backtracks, "backtrack")
        );
        let summary = match self.plan.run.finished {
            true => format!("The solver got there in {work}."),
            false => format!(
                "After {work} there was too much left to show, so a faster search finished the job."
            ),
        };
        (self.plan.queens, summary + " Undo takes it back.")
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
