//! The stack that the listing has at a step, with what is on its way back up it.

use queens_engine::{
    board::{Line, Square},
    trace::{Algorithm, Call, Event, Goal, Outcome, Trace},
};

use crate::watch::link::Search;

/// One call of `solve`.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// The line that is its argument. The call past the last line has none, nor do the calls of
    /// an order that looks ahead.
    pub argument: Option<Line>,
    pub doing: Doing,
    pub returns: Option<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Doing {
    /// With the solutions that its own calls have returned.
    Looping(Call, u64),
    /// Its line has this fixed queen, so it only calls on.
    Passing(Square),
    /// The base case of success.
    Succeeding,
    /// It has just returned, and is shown so that its value can be seen to arrive.
    Returned,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Solved(bool),
    Found(u64),
}

impl Value {
    const fn of(goal: Goal, found: u64) -> Self {
        match goal {
            Goal::First => Self::Solved(found > 0),
            Goal::All => Self::Found(found),
        }
    }

    pub const fn is_success(self) -> bool {
        matches!(self, Self::Solved(true) | Self::Found(1..))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stack {
    /// The outermost first.
    pub frames: Vec<Frame>,
    /// How many of them are still open.
    pub open: usize,
}

impl Stack {
    pub fn new(search: &Search, trace: &Trace) -> Self {
        let mut frames = vec![];
        let found = trace.found_by_calls();
        for (call, &found) in trace.calls().into_iter().zip(&found) {
            descend(search, &mut frames, Doing::Looping(call, found));
        }
        let event = trace.event();
        if event == Event::Solution {
            descend(search, &mut frames, Doing::Succeeding);
        }
        let open = frames.len();
        if let Event::Lift(_) = event {
            descend(search, &mut frames, Doing::Returned);
        }
        // No step follows the last, so there every call returns at once.
        let first_to_return = if trace.is_finished() { 0 } else { open.saturating_sub(1) };
        let (returning, value) = match event {
            Event::Solution => (first_to_return, Some(1)),
            Event::DeadEnd(_) => (first_to_return, found.last().copied()),
            _ => (open, trace.found_under_lifted()),
        };
        for frame in &mut frames[returning..] {
            frame.returns = value.map(|found| Value::of(search.goal, found));
        }
        Self { frames, open }
    }

    /// The frame that is running.
    pub fn current(&self) -> Option<&Frame> {
        self.frames[..self.open].last()
    }

    /// The value that the running frame has just been given.
    pub fn received(&self) -> Option<Value> {
        self.frames.get(self.open)?.returns
    }

    /// The listing's `queens`: the fixed ones, then the search's own as it placed them.
    pub fn queens(&self, search: &Search) -> Vec<Square> {
        let placed = self.frames.iter().filter_map(|frame| match &frame.doing {
            Doing::Looping(call, _) => call.options.iter().find(|(_, is)| *is == Outcome::Placed),
            _ => None,
        });
        search.start.all_queens().iter().chain(placed.map(|&(square, _)| square)).collect()
    }
}

/// Adds a frame, after one for each line on the way to it that has a fixed queen.
fn descend(search: &Search, frames: &mut Vec<Frame>, doing: Doing) {
    let fixed = |line: Line| search.start.all_queens().iter().find(|&queen| line.contains(queen));
    while let Some(queen) = argument(search, frames.len()).and_then(fixed) {
        let argument = argument(search, frames.len());
        frames.push(Frame { argument, doing: Doing::Passing(queen), returns: None });
    }
    frames.push(Frame { argument: argument(search, frames.len()), doing, returns: None });
}

fn argument(search: &Search, depth: usize) -> Option<Line> {
    let n = search.start.size().get();
    let index = u8::try_from(depth).ok().filter(|&index| index < n)?;
    match search.order {
        Algorithm::Rows => Some(Line::Row(n - 1 - index)),
        Algorithm::Columns => Some(Line::Column(index)),
        _ => None,
    }
}
