//! Replays a program's own search from the lines that it printed.

mod branch;
mod facts;
mod habits;
mod log;
mod order;
mod patterns;
mod referee;
mod sentence;

pub use facts::{Action, Ending, Mistake, Replay, Step};
use habits::Habits;
pub(super) use log::{Log, Move, Wording};
use order::Order;
use referee::Referee;
pub(super) use sentence::is_effort;

use super::{
    boards::LARGEST_LISTED,
    cause::{Cause, Evidence, Suspect},
};
use crate::{
    board::{Position, Size},
    trace::{self, Counters, Goal, Trace},
};

/// Enough for every solution of 12×12, and for the first of any size but 22×22.
const OUR_STEPS: u64 = 20_000_000;
const LONGEST_QUOTE: usize = 80;

pub(super) fn replay(
    text: &str,
    moves: &[Move],
    size: Size,
    bases: Option<[u8; 2]>,
) -> (Replay, Vec<Suspect>) {
    let (likely, follow) = (Order::likely(moves), |order| {
        let mut referee = Referee::new(size, order);
        (referee.follow(moves), referee)
    });
    let (mut ending, mut referee) = follow(likely);
    if matches!(ending, Ending::Mistake { line: Some(_), .. }) {
        // A search is right if it is right in any order, but it is blamed in its likely one.
        let others = [Order::Rows, Order::Columns, Order::Lines, Order::Squares];
        let mut others = others.into_iter().filter(|&order| order != likely).map(follow);
        if let Some(right) = others.find(|(ending, _)| !matches!(ending, Ending::Mistake { .. })) {
            (ending, referee) = right;
        }
    }

    let mut suspects = vec![];
    if let Ending::Mistake { mistake, line, quote } = &mut ending {
        let words = line.and_then(|line| text.lines().nth(line as usize - 1)).unwrap_or_default();
        quote.extend(words.trim().chars().take(LONGEST_QUOTE));
        match explain(*mistake, *line, &referee, moves, size, likely) {
            Some(likely) => suspects = likely,
            None => {
                let dropped = referee.steps.iter().rev().take_while(|it| it.action == Action::Drop);
                referee.steps.truncate(referee.steps.len() - dropped.count());
                ending = Ending::CutShort;
            }
        }
    }
    let Referee { steps, solutions, .. } = referee;
    let ours = ours(size, &ending, &solutions);
    (Replay { size, bases, steps, solutions, ending, ours }, suspects)
}

/// The likely causes of a mistake on a `line`, or at the end. `None` if it is likelier that the
/// rest of the text was cut off.
fn explain(
    mistake: Mistake,
    line: Option<u32>,
    referee: &Referee,
    moves: &[Move],
    size: Size,
    order: Order,
) -> Option<Vec<Suspect>> {
    let habits = Habits::of(moves, size, order);
    Some(match mistake {
        Mistake::BuildsOnAttacked { .. } => habits.why_attacked(line.is_none()),
        Mistake::RemovesAbsent(_) => vec![],
        Mistake::EndsOneShort => {
            [vec![Cause::BaseCase.by(Evidence::OneShort)], habits.why_no_second_try()].concat()
        }
        Mistake::OffBoard => {
            let furthest = moves.iter().map(|it| it.row.max(it.column)).max();
            let is_by_one = furthest == Some(size.get().cast_signed());
            is_by_one.then_some(Cause::OffByOne.by(Evidence::BeyondEdge)).into_iter().collect()
        }
        Mistake::GivesUp(solution) => {
            let skipped = habits.skipped(referee.untried(), referee.queens.len());
            let mut suspects = habits.why_skipped(skipped);
            let is_midway = !referee.queens.is_empty();
            let has_dropped = referee.steps.last().is_some_and(|step| step.action == Action::Drop);
            // A program that reports its removals would have reported the last ones too.
            let is_cut = if habits.removes {
                is_midway || has_dropped
            } else {
                is_midway && (suspects.is_empty() || habits.could_go_on())
            };
            if line.is_none() && is_cut {
                return None;
            }
            let since = referee.solutions.last().map(|&found| &referee.steps[found as usize..]);
            if since.is_some_and(|steps| steps.iter().all(|it| it.action != Action::Place))
                && suspects.is_empty()
            {
                suspects.push(Cause::ReturnsInLoop.by(Evidence::LeavesAtSuccess));
            }
            if suspects.is_empty() {
                let square = (skipped & solution.queens()).first();
                suspects.extend(square.map(|it| Cause::LoopStopsShort.by(Evidence::Skipped(it))));
            }
            suspects
        }
    })
}

fn ours(size: Size, ending: &Ending, solutions: &[u64]) -> Option<Counters> {
    let goal = match ending {
        Ending::Stopped if solutions.len() == 1 => Goal::First,
        Ending::Complete | Ending::CompleteByMirror if size.get() <= LARGEST_LISTED => Goal::All,
        _ => return None,
    };
    let mut trace = Trace::new(&Position::empty(size), trace::Order::Rows, goal);
    trace.advance(OUR_STEPS);
    trace.is_finished().then(|| trace.counters())
}
