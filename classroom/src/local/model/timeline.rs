//! A run that can be wound to any step, by replay from a checkpoint.

use queens_engine::local::{Columns, Plan, Population, Run};
use queens_ui::playback::model::Steps;

/// The steps between two checkpoints, and the most that one slice of a seek takes.
const STRIDE: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Step(u64),
    /// The next step whose cost is lower than any before it.
    NextBest,
}

pub struct RunTimeline {
    run: Run,
    checkpoints: Vec<Run>,
    costs: Vec<u16>,
    /// Each step that set a new lowest cost, with that cost.
    bests: Vec<(u64, u16)>,
    total: Option<u64>,
}

impl RunTimeline {
    pub fn new(plan: &Plan) -> Self {
        let run = Run::new(plan);
        let others = run.population().map_or(&[][..], Population::parents);
        let bests = vec![(0, others.iter().map(Columns::cost).fold(run.board().cost(), u16::min))];
        let mut timeline = Self { run, checkpoints: vec![], costs: vec![], bests, total: None };
        timeline.record();
        timeline
    }

    pub const fn run(&self) -> &Run {
        &self.run
    }

    /// The cost at each step that has been reached.
    pub fn costs(&self) -> &[u16] {
        &self.costs
    }

    /// The steps among those that set a new lowest cost.
    pub fn improvements(&self) -> Vec<u64> {
        self.bests[1..].iter().map(|&(step, _)| step).collect()
    }

    /// The last such step up to the current one, or the start, with its cost.
    pub fn best_so_far(&self) -> (u64, u16) {
        self.bests[self.bests.partition_point(|&(step, _)| step <= self.step()) - 1]
    }

    /// Notes the current step, if it is a new one.
    fn record(&mut self) {
        let (step, cost) = (self.run.step(), self.run.board().cost());
        if step < self.costs.len() as u64 {
            return;
        }
        if self.costs.len().is_multiple_of(STRIDE) {
            self.checkpoints.push(self.run.clone());
        }
        if cost < self.best_so_far().1 {
            self.bests.push((step, cost));
        }
        self.costs.push(cost);
        self.total = self.run.ending().map(|_| step);
    }

    fn wind_near(&mut self, step: u64) {
        let nearest = &self.checkpoints[step.min(self.explored()) as usize / STRIDE];
        if !(nearest.step()..=step).contains(&self.run.step()) {
            self.run = nearest.clone();
        }
    }
}

impl Steps for RunTimeline {
    type Target = Target;
    const END: Target = Target::Step(u64::MAX);

    fn at(step: u64) -> Target {
        Target::Step(step)
    }

    fn step(&self) -> u64 {
        self.run.step()
    }

    fn explored(&self) -> u64 {
        self.costs.len() as u64 - 1
    }

    fn total(&self) -> Option<u64> {
        self.total
    }

    fn is_finished(&self) -> bool {
        self.run.ending().is_some()
    }

    fn seek(&mut self, target: Target) -> bool {
        if let Target::Step(step) = target {
            self.wind_near(step);
        }
        (0..STRIDE).any(|_| {
            if target == Target::Step(self.step()) || !self.run.advance() {
                return true;
            }
            self.record();
            target == Target::NextBest && self.best_so_far().0 == self.step()
        })
    }
}
