//! The current step in squares and lines. It is worked out on demand, so running costs none of it.

use super::{Frame, Phase, Trace};
use crate::{
    board::{Solution, Square, SquareSet},
    trace::{Call, Event, Outcome, Verdict},
};

impl Trace {
    /// What happened in this step.
    pub fn event(&self) -> Event {
        let top = &self.stack[self.depth.saturating_sub(1)];
        match self.phase {
            Phase::Start => Event::Start,
            Phase::Refuted => Event::Test(self.choice(top), self.refutation(self.choice(top))),
            Phase::Safe => Event::Test(self.choice(top), Verdict::Safe),
            Phase::Placed => Event::Place(self.choice(top)),
            Phase::DeadEnd => Event::DeadEnd(top.lane.line(self.size())),
            Phase::Lifted => Event::Lift(self.choice(top)),
            Phase::Solved => Event::Solution,
        }
    }

    /// The search's own queens that are on the board now.
    pub fn placed(&self) -> SquareSet {
        let holding = self.frames().filter(|(_, phase)| *phase == Phase::Placed);
        holding.map(|(frame, _)| self.choice(frame)).collect()
    }

    /// The call stack, outermost first. A call is on it from its first test to its dead end.
    pub fn calls(&self) -> Vec<Call> {
        let size = self.size();
        let call = |(frame, phase): (&Frame, Phase)| Call {
            line: frame.lane.line(size),
            choice: (phase != Phase::DeadEnd).then(|| self.choice(frame)),
            options: (0..size.get())
                .map(|offset| (frame.lane.square(offset, size), frame.outcome(offset, phase)))
                .collect(),
        };
        self.frames().map(call).collect()
    }

    /// The board at a step that is a solution.
    pub(in crate::trace) fn solution(&self) -> Solution {
        Solution::from_queens(self.size(), self.queens())
    }

    fn queens(&self) -> SquareSet {
        self.problem.start.all_queens() | self.placed()
    }

    /// Each open call with the last thing that it did.
    fn frames(&self) -> impl Iterator<Item = (&Frame, Phase)> {
        self.stack[..self.depth].iter().enumerate().map(|(level, frame)| {
            let waiting = level + 1 < self.depth || self.phase == Phase::Solved;
            (frame, if waiting { Phase::Placed } else { self.phase })
        })
    }

    pub(super) fn choice(&self, frame: &Frame) -> Square {
        frame.lane.square(frame.tried - 1, self.size())
    }

    fn refutation(&self, square: Square) -> Verdict {
        if self.problem.start.blocked().contains(square) {
            return Verdict::Blocked;
        }
        let shares = |&queen: &Square| self.problem.start.shared(queen, square).is_some();
        let nearest =
            self.queens().iter().filter(shares).min_by_key(|queen| queen.distance(square));
        nearest.map_or(Verdict::Safe, Verdict::Attacked)
    }
}

impl Frame {
    fn outcome(&self, offset: u8, phase: Phase) -> Outcome {
        match phase {
            _ if offset >= self.tried => Outcome::Untried,
            _ if self.safe >> offset & 1 == 0 => Outcome::Refuted,
            Phase::Safe if offset + 1 == self.tried => Outcome::Testing,
            Phase::Placed if offset + 1 == self.tried => Outcome::Placed,
            _ => Outcome::Explored,
        }
    }
}
