//! The recursive search as a state machine, so that it can stop and be copied at any step.

mod calls;
mod outline;
mod view;

use std::sync::Arc;

pub use outline::Branch;

use super::{Algorithm, Counters, Goal, Order};
use crate::board::{Axis, Lane, Position, RegionMap, Size, Threats};

const MAX: usize = Size::MAX.get() as usize;

/// A backtracking search, stopped at one of its steps. Cloning it allocates nothing.
///
/// ```
/// use queens_engine::board::{Position, Size};
/// use queens_engine::trace::{Event, Goal, Order, Trace};
///
/// let mut trace = Trace::new(&Position::empty(Size::CLASSIC), Order::Rows, Goal::First);
/// trace.advance(2);
/// assert_eq!(trace.event(), Event::Place("a8".parse()?));
/// trace.advance(u64::MAX);
/// assert_eq!((trace.event(), trace.counters().tested), (Event::Solution, 876));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    problem: Arc<Problem>,
    threats: Threats,
    stack: [Frame; MAX],
    depth: usize,
    phase: Phase,
    step: u64,
    counters: Counters,
}

/// What no step changes. A timeline's checkpoints share it.
#[derive(Debug, PartialEq, Eq)]
struct Problem {
    start: Position,
    algorithm: Algorithm,
    goal: Goal,
    in_conflict: bool,
    /// Each lane's squares that are not blocked.
    open: [[u32; MAX]; 2],
    regions: RegionMap,
}

/// An open call, which has tested the first `tried` squares of its lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Frame {
    lane: Lane,
    safe: u32,
    tried: u8,
    /// The low bits of the count of solutions when it was called. Only differences are read.
    solutions: u32,
}

impl Frame {
    const UNUSED: Self =
        Self { lane: Lane { axis: Axis::Row, index: 0 }, safe: 0, tried: 0, solutions: 0 };
}

/// The kind of the current step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Start,
    Refuted,
    Safe,
    Placed,
    DeadEnd,
    Lifted,
    Solved,
}

/// A run stops at the first step that reaches any of these.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub step: u64,
    pub backtracks: u64,
    pub solutions: u64,
}

impl Stop {
    pub const NEVER: Self = Self { step: u64::MAX, backtracks: u64::MAX, solutions: u64::MAX };
}

impl Trace {
    /// The search at step 0. Every queen of `start` stays where it is, and its lines are skipped.
    /// If those queens conflict, the search is already finished. A queen attacks her whole region.
    pub fn new(start: &Position, order: Order, goal: Goal) -> Self {
        Self::with_algorithm(start, order.into(), goal)
    }

    /// As [`Self::new`], for any algorithm.
    pub fn with_algorithm(start: &Position, algorithm: Algorithm, goal: Goal) -> Self {
        let size = start.size();
        let in_conflict = !start.conflicts().is_empty();
        let mut open = [[size.mask(); MAX]; 2];
        for square in start.blocked().iter() {
            let (row, column) = (size.row_of(square), square.file());
            open[Axis::Row as usize][usize::from(row)] &= !(1 << column);
            open[Axis::Column as usize][usize::from(column)] &= !(1 << row);
        }
        let mut threats = Threats::default();
        for queen in start.all_queens().iter() {
            threats.toggle(Lane { axis: Axis::Row, index: size.row_of(queen) }, queen.file());
        }
        let regions = RegionMap::new(start);
        Self {
            problem: Arc::new(Problem {
                start: *start,
                algorithm,
                goal,
                in_conflict,
                open,
                regions,
            }),
            threats,
            stack: [Frame::UNUSED; MAX],
            depth: 0,
            phase: Phase::Start,
            step: 0,
            counters: Counters::default(),
        }
    }

    /// Takes `steps` steps, or fewer if the search ends, and returns how many it took.
    pub fn advance(&mut self, steps: u64) -> u64 {
        let before = self.step;
        self.run(&Stop { step: before.saturating_add(steps), ..Stop::NEVER });
        self.step - before
    }

    /// The number of steps taken.
    pub const fn step(&self) -> u64 {
        self.step
    }

    /// The work done so far.
    pub const fn counters(&self) -> Counters {
        self.counters
    }

    /// Whether this step is the last: the solution that was wanted, or the outermost dead end.
    pub fn is_finished(&self) -> bool {
        match self.phase {
            Phase::Start => self.problem.in_conflict,
            Phase::DeadEnd => self.depth == 1,
            Phase::Solved => self.problem.goal == Goal::First || self.depth == 0,
            _ => false,
        }
    }

    /// So many more steps surely leave the checks at `checks` or fewer. It is 0 only if the next step
    /// would pass them, or there is none.
    pub(super) fn steps_within(&self, checks: u64) -> u64 {
        let n = u64::from(self.size().get());
        let dearest_step = match self.problem.algorithm {
            Algorithm::Columns | Algorithm::Rows => 1,
            Algorithm::Forward | Algorithm::Fewest => 2 * n * n + 1,
        };
        let mut next = self.clone();
        if next.advance(1) == 0 || next.counters.checks() > checks {
            return 0;
        }
        ((checks - next.counters.checks()) / dearest_step).saturating_add(1)
    }

    pub(super) fn is_before(&self, stop: &Stop) -> bool {
        self.step < stop.step
            && self.counters.backtracks < stop.backtracks
            && self.counters.solutions < stop.solutions
    }

    pub(super) fn run(&mut self, stop: &Stop) {
        let forward = self.checks_forward();
        while self.is_before(stop) && !self.is_finished() {
            self.step += 1;
            self.phase = match self.phase {
                Phase::Start | Phase::Placed if self.is_full() => {
                    self.counters.solutions += 1;
                    Phase::Solved
                }
                Phase::Start | Phase::Placed if forward => {
                    self.call_forward();
                    self.place_next()
                }
                Phase::Lifted if forward => self.place_next(),
                Phase::Start | Phase::Placed => {
                    self.call();
                    self.test(stop)
                }
                Phase::Refuted | Phase::Lifted => self.test(stop),
                Phase::Safe => self.place(),
                Phase::DeadEnd | Phase::Solved => {
                    self.depth -= usize::from(self.phase == Phase::DeadEnd);
                    self.counters.backtracks += 1;
                    self.toggle_queen();
                    Phase::Lifted
                }
            };
        }
    }

    fn size(&self) -> Size {
        self.problem.start.size()
    }

    fn is_full(&self) -> bool {
        self.threats.taken(Axis::Row) == self.size().mask()
    }

    fn checks_forward(&self) -> bool {
        self.problem.algorithm == Algorithm::Forward
    }

    fn place(&mut self) -> Phase {
        self.counters.placed += 1;
        self.toggle_queen();
        Phase::Placed
    }

    fn toggle_queen(&mut self) {
        let frame = &self.stack[self.depth - 1];
        self.threats.toggle(frame.lane, frame.tried - 1);
    }

    /// Tests the next square. Most steps refute one, so a run of those is taken in one stride.
    fn test(&mut self, stop: &Stop) -> Phase {
        let n = self.size().get();
        let frame = &mut self.stack[self.depth - 1];
        if frame.tried == n {
            return Phase::DeadEnd;
        }
        let refuted = (frame.safe >> frame.tried).trailing_zeros() as u8;
        let further = u64::from(refuted.min(n - frame.tried - 1)).min(stop.step - self.step);
        frame.tried += 1 + further as u8;
        self.step += further;
        self.counters.tested += 1 + further;
        if further == u64::from(refuted) { Phase::Safe } else { Phase::Refuted }
    }
}
