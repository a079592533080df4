//! Predict: the class says what the search does next, and learns why if it is wrong.

use std::num::NonZero;

use queens_engine::{
    board::{Line, Square},
    trace::{Event, Outcome, Trace},
};

use super::options;
use crate::watch::link::Search;

const DOUBLE_TAP_MS: f64 = 400.0;
/// A search that goes on for so many steps has more moves than anyone will predict.
const FURTHEST_LOOK: u64 = 1 << 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Place(Square),
    Backtrack,
}

/// Why an answer is not the next move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    /// The board is solved, so the search can only look for another solution.
    BoardFull,
    Occupied(Square),
    /// Looking ahead has found this line to have no square left.
    WipedOut(Line),
    /// The search is filling this other line.
    OtherLine(Square, Line),
    Blocked(Square),
    Attacked {
        square: Square,
        by: Square,
    },
    AlreadyTried(Square),
    /// It is safe, but so is an earlier square.
    NotFirst(Square),
    /// The line still has a safe square.
    TooSoon(Line),
}

/// An answer, and what the search then did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marked {
    pub answer: Move,
    /// A placement or a lift.
    pub happened: Event,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quiz {
    pub first_step: u64,
    /// There are fewer if the search ends first.
    pub most_questions: NonZero<u32>,
    pub asked: u32,
    pub right: u32,
    pub last: Option<Marked>,
}

impl Quiz {
    /// All the moves to the first solution of 4×4.
    pub const USUAL_QUESTIONS: NonZero<u32> = NonZero::new(12).unwrap();

    pub const fn new(first_step: u64, most_questions: NonZero<u32>) -> Self {
        Self { first_step, most_questions, asked: 0, right: 0, last: None }
    }

    /// Where a quiz can start from `trace`: past any step that would give the first answer away,
    /// and from the beginning if no move is left.
    pub fn opening(trace: &Trace) -> u64 {
        let step = match (trace.event(), next_move(trace)) {
            (Event::Test(..) | Event::DeadEnd(_), Some((_, moved))) => resting(moved),
            _ => trace.clone(),
        };
        if next_move(&step).is_some() { step.step() } else { 0 }
    }

    pub fn is_over(&self, trace: &Trace) -> bool {
        self.asked == self.most_questions.get() || next_move(trace).is_none()
    }

    /// How many questions there are in all, seen from the one that `trace` is at.
    pub fn length(&self, search: &Search, trace: &Trace) -> u32 {
        let moves = |trace: &Trace| trace.counters().placed + trace.counters().backtracks;
        let wanted = u64::from(self.most_questions.get() - self.asked);
        // Between two moves there is at most a line of tests and a dead end.
        let steps = wanted * (u64::from(search.start.size().get()) + 2);
        let mut ahead = trace.clone();
        ahead.advance(steps.min(FURTHEST_LOOK));
        let left = if ahead.is_finished() { moves(&ahead) - moves(trace) } else { wanted };
        self.asked + left.min(wanted) as u32
    }

    /// Whether an answer that comes so many milliseconds after the last is half of a double tap.
    /// Backtrack is often right twice running, so only squares count.
    pub fn is_double_tap(&self, answer: Move, milliseconds: f64) -> bool {
        let is_same = self.last.is_some_and(|last| last.answer == answer);
        is_same && answer != Move::Backtrack && milliseconds < DOUBLE_TAP_MS
    }

    /// Marks an answer, and returns the step of the next question.
    pub fn answer(&mut self, search: &Search, trace: &Trace, answer: Move) -> Option<u64> {
        let (before, moved) = next_move(trace).filter(|_| !self.is_over(trace))?;
        let mistake = mistake(search, &before, &moved, answer);
        self.asked += 1;
        self.right += u32::from(mistake.is_none());
        self.last = Some(Marked { answer, happened: moved.event(), mistake });
        Some(resting(moved).step())
    }
}

/// The search one step before its next placement or lift, and at it.
fn next_move(trace: &Trace) -> Option<(Trace, Trace)> {
    let mut moved = trace.clone();
    loop {
        let before = moved.clone();
        if moved.advance(1) == 0 {
            return None;
        }
        if matches!(moved.event(), Event::Place(_) | Event::Lift(_)) {
            return Some((before, moved));
        }
    }
}

/// Goes on from a move to the solution that it makes, or to the end if it is the last.
fn resting(mut moved: Trace) -> Trace {
    let mut next = moved.clone();
    next.advance(1);
    if next.event() == Event::Solution {
        return next;
    }
    if next_move(&moved).is_none() {
        moved.advance(u64::MAX);
    }
    moved
}

fn mistake(search: &Search, before: &Trace, moved: &Trace, answer: Move) -> Option<Mistake> {
    let is_placing = matches!(moved.event(), Event::Place(_));
    // The call that chooses: the one that places, or the one that gives up.
    let call = if is_placing { moved } else { before }.calls().pop()?;
    let square = match answer {
        Move::Backtrack => return is_placing.then_some(Mistake::TooSoon(call.line)),
        Move::Place(square) if moved.event() == Event::Place(square) => return None,
        Move::Place(square) => square,
    };
    let position = options::position(search, before);
    let was_tried = call.options.contains(&(square, Outcome::Explored));
    Some(match position.attackers(square).first() {
        _ if before.event() == Event::Solution => Mistake::BoardFull,
        _ if position.all_queens().contains(square) => Mistake::Occupied(square),
        _ if position.blocked().contains(square) => Mistake::Blocked(square),
        Some(by) => Mistake::Attacked { square, by },
        None if options::is_wipe_out(search, before) => Mistake::WipedOut(call.line),
        None if !call.line.contains(square) => Mistake::OtherLine(square, call.line),
        None if was_tried => Mistake::AlreadyTried(square),
        None => Mistake::NotFirst(square),
    })
}
