//! Moving to any step of a search, by replaying from a checkpoint.

use std::ops::RangeInclusive;

use super::{Algorithm, Branch, Goal, Order, Trace, machine::Stop};
use crate::board::{Position, Solution, Square};

/// At this many checkpoints every other one is dropped. They take about 4 MB.
const MAX_CHECKPOINTS: usize = 1 << 13;
/// The steps between checkpoints until the first thinning.
const FIRST_SPACING: u64 = 64;
/// The most new steps in one seek: about a millisecond in the dearest order.
const SLICE: u64 = 1 << 15;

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
    /// The step of every `stride`-th solution.
    milestones: Vec<u64>,
    stride: u64,
}

impl Timeline {
    /// How many solutions are listed. Later ones are still counted, and can be sought.
    pub const MOST_LISTED: usize = 1000;

    /// The timeline of [`Trace::new`], at step 0.
    pub fn new(start: &Position, order: Order, goal: Goal) -> Self {
        Self::with_algorithm(start, order.into(), goal)
    }

    /// As [`Self::new`], for any algorithm.
    pub fn with_algorithm(start: &Position, algorithm: Algorithm, goal: Goal) -> Self {
        let trace = Trace::with_algorithm(start, algorithm, goal);
        Self {
            current: trace.clone(),
            frontier: trace.clone(),
            checkpoints: vec![trace],
            spacing: FIRST_SPACING,
            solutions: Vec::new(),
            milestones: Vec::new(),
            stride: 1,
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

    /// The last step, once it has been reached.
    pub fn total(&self) -> Option<u64> {
        self.frontier.is_finished().then(|| self.explored())
    }

    /// The steps of the solutions so far. Past [`Self::MOST_LISTED`] it is every second one, then
    /// every fourth and so on, so that they show how solutions are spread over a run of any length.
    pub fn milestones(&self) -> &[u64] {
        &self.milestones
    }

    /// The search tree as it grows over `steps`, as far as they are explored. The root is first,
    /// and the rest follow in the order of the search.
    ///
    /// Of what came before those steps it holds only the queens on the board, and, folded, the
    /// ones that were lifted from their lines.
    pub fn outline(&self, steps: RangeInclusive<u64>) -> Vec<Branch> {
        let last = self.explored().min(*steps.end());
        let first = Stop { step: last.min(*steps.start()), ..Stop::NEVER };
        let mut trace = self.checkpoint_before(|trace| trace.is_before(&first)).clone();
        trace.run(&first);
        trace.outline(last)
    }

    /// The explored step that places the last queen of `path`, which lists the search's own queens
    /// from the first on.
    pub fn step_of(&self, path: &[Square]) -> Option<u64> {
        let mut trace = self.checkpoint_before(|trace| trace.precedes(path)).clone();
        while trace.precedes(path) && trace.step() < self.explored() {
            trace.advance(1);
        }
        trace.has_just_placed(path).then(|| trace.step())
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

    /// Moves towards the last step by which the search has made at most so many
    /// [`checks`](super::Counters::checks), in slices as [`Self::seek`] does. That puts searches of
    /// any algorithm on one clock.
    ///
    /// ```
    /// use queens_engine::board::{Position, Size};
    /// use queens_engine::trace::{Goal, Order, Timeline};
    ///
    /// let is_finished = |order| {
    ///     let mut timeline = Timeline::new(&Position::empty(Size::CLASSIC), order, Goal::First);
    ///     while !timeline.seek_checks(876) {}
    ///     timeline.current().is_finished()
    /// };
    /// assert!(is_finished(Order::Rows) && !is_finished(Order::Fewest));
    /// ```
    pub fn seek_checks(&mut self, checks: u64) -> bool {
        let is_within = |trace: &Trace| trace.counters().checks() <= checks;
        let nearest = self.checkpoint_before(is_within);
        if !is_within(&self.current) || self.current.step() < nearest.step() {
            self.current = nearest.clone();
        }
        let furthest = self.explored() + SLICE;
        while self.current.step() < furthest {
            let steps = self.current.steps_within(checks);
            if steps == 0 {
                return true;
            }
            self.seek(Target::Step(self.current.step().saturating_add(steps).min(furthest)));
        }
        false
    }

    fn checkpoint_before(&self, is_before: impl Fn(&Trace) -> bool) -> &Trace {
        &self.checkpoints[self.checkpoints.partition_point(is_before).saturating_sub(1)]
    }

    /// Counters only grow, so bisection finds the checkpoint before any kind of stop.
    fn replay(&mut self, stop: &Stop) {
        let checkpoint = self.checkpoint_before(|trace| trace.is_before(stop));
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
            if solved && solutions.is_multiple_of(self.stride) {
                self.keep_milestone();
            }
            if step == due {
                self.keep_checkpoint();
            }
        }
    }

    fn keep_milestone(&mut self) {
        self.milestones.push(self.explored());
        if self.milestones.len() > Self::MOST_LISTED {
            self.stride *= 2;
            self.milestones = self.milestones.iter().copied().skip(1).step_by(2).collect();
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
