//! Moving to any step of a search, by replaying from a checkpoint.

use super::{Goal, Order, Trace, machine::Stop};
use crate::board::{Position, Solution};

/// At this many checkpoints every other one is dropped. They take about 5 MB.
const MAX_CHECKPOINTS: usize = 1 << 14;
/// The steps between checkpoints until the first thinning.
const FIRST_SPACING: u64 = 64;
/// The most new steps in one seek: about a millisecond in the dearest order.
const SLICE: u64 = 1 << 16;

/// Where to seek. A target that the search never reaches leads to its last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// This step, ahead or behind.
    Step(u64),
    /// The next step that lifts a queen.
    NextBacktrack,
    /// The next step that finds a solution.
    NextSolution,
    /// The last step.
    End,
}

/// A solution and when the search met it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// The step whose event is the solution.
    pub step: u64,
    /// All its queens, the fixed ones included.
    pub solution: Solution,
}

/// A search that can move to any step, in bounded memory however long it runs.
///
/// ```
/// use queens_engine::board::{Position, Size};
/// use queens_engine::trace::{Event, Goal, Order, Target, Timeline};
///
/// let mut timeline = Timeline::new(&Position::empty(Size::CLASSIC), Order::Rows, Goal::All);
/// while !timeline.seek(Target::End) {}
/// assert_eq!(timeline.solutions().len(), 92);
/// timeline.seek(Target::Step(timeline.solutions()[0].step));
/// assert_eq!(timeline.current().event(), Event::Solution);
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    current: Trace,
    /// The search at the furthest step reached.
    frontier: Trace,
    /// The search at each multiple of `spacing`, from 0 up to the frontier.
    checkpoints: Vec<Trace>,
    spacing: u64,
    solutions: Vec<Found>,
}

impl Timeline {
    /// How many solutions are listed. Later ones are still counted, and can be sought.
    pub const MOST_LISTED: usize = 1000;

    /// The timeline of [`Trace::new`], at step 0.
    pub fn new(start: &Position, order: Order, goal: Goal) -> Self {
        let trace = Trace::new(start, order, goal);
        Self {
            current: trace.clone(),
            frontier: trace.clone(),
            checkpoints: vec![trace],
            spacing: FIRST_SPACING,
            solutions: Vec::new(),
        }
    }

    /// The search at the step sought last.
    pub const fn current(&self) -> &Trace {
        &self.current
    }

    /// The furthest step reached.
    pub const fn explored(&self) -> u64 {
        self.frontier.step()
    }

    /// The solutions of the explored steps, in order, up to [`Self::MOST_LISTED`].
    pub fn solutions(&self) -> &[Found] {
        &self.solutions
    }

    /// Moves towards `target`, and says whether it is there or the search has ended.
    ///
    /// An explored step is reached in one call. Beyond those, a call does one short slice of the
    /// search, and calling again with the same target carries on.
    pub fn seek(&mut self, target: Target) -> bool {
        let counters = self.current.counters();
        let stop = match target {
            Target::Step(step) => Stop { step, ..Stop::NEVER },
            Target::NextBacktrack => Stop { backtracks: counters.backtracks + 1, ..Stop::NEVER },
            Target::NextSolution => Stop { solutions: counters.solutions + 1, ..Stop::NEVER },
            Target::End => Stop::NEVER,
        };
        if self.frontier.is_before(&stop) {
            self.explore(Stop { step: stop.step.min(self.explored() + SLICE), ..stop });
            self.current = self.frontier.clone();
        } else {
            self.replay(&stop);
        }
        !self.current.is_before(&stop) || self.current.is_finished()
    }

    /// Counters only grow, so bisection finds the checkpoint before any kind of stop.
    fn replay(&mut self, stop: &Stop) {
        let before = self.checkpoints.partition_point(|trace| trace.is_before(stop));
        let checkpoint = &self.checkpoints[before.saturating_sub(1)];
        if !(checkpoint.step()..=stop.step).contains(&self.current.step()) {
            self.current = checkpoint.clone();
        }
        self.current.run(stop);
    }

    /// Moves the frontier on, pausing for each checkpoint and each solution.
    fn explore(&mut self, stop: Stop) {
        while self.frontier.is_before(&stop) && !self.frontier.is_finished() {
            let due = self.checkpoints.len() as u64 * self.spacing;
            let solutions = self.frontier.counters().solutions + 1;
            self.frontier.run(&Stop { step: stop.step.min(due), solutions, ..stop });

            let step = self.explored();
            let solved = self.frontier.counters().solutions == solutions;
            if solved && self.solutions.len() < Self::MOST_LISTED {
                self.solutions.push(Found { step, solution: self.frontier.solution() });
            }
            if step == due {
                self.keep_checkpoint();
            }
        }
    }

    fn keep_checkpoint(&mut self) {
        if self.checkpoints.len() == MAX_CHECKPOINTS {
            self.spacing *= 2;
            self.checkpoints.retain(|trace| trace.step().is_multiple_of(self.spacing));
        }
        self.checkpoints.push(self.frontier.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;

    #[test]
    fn memory_stops_growing() {
        let start = Position::empty(Size::new(14).unwrap());
        let mut timeline = Timeline::new(&start, Order::Rows, Goal::All);
        let mut bytes_at = |step| {
            while !timeline.seek(Target::Step(step)) {}
            assert_eq!(timeline.explored(), step);
            timeline.checkpoints.capacity() * size_of::<Trace>()
                + timeline.solutions.capacity() * size_of::<Found>()
        };
        let bytes = bytes_at(10_000_000);
        assert!(bytes < 6_000_000);
        assert_eq!(bytes_at(50_000_000), bytes);
    }
}
