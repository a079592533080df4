use queens_engine::{
    board::{Position, SquareSet},
    search,
    trace::{Goal, Order},
};
use serde::{Deserialize, Serialize};

use crate::run::Run;

/// The longest search that Solve animates to its end: a phone can replay this many in seconds.
const MOST_STEPS: u64 = 1_000_000;

/// What Solve is going to show, worked out ahead so that the page can pace it or skip it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The position once the queens in the way are lifted.
    pub start: Position,
    /// The search from there. If it is not `finished`, no order is short enough to show whole.
    pub run: Run,
    /// The player's queens at the end.
    pub queens: SquareSet,
}

impl Plan {
    pub(crate) fn new(position: &Position, report: &mut dyn FnMut(u64)) -> Option<Self> {
        let repair = search::repair_with_progress(position, report)?;
        let start = position.with_queens(position.queens() - repair.lift).ok()?;
        let run_by = |order| Run::new(&start, order, Goal::First, MOST_STEPS);
        let plain = run_by(Order::Rows);
        let run = if plain.finished { plain } else { run_by(Order::Fewest) };
        let queens = if run.finished {
            start.queens() | run.placed
        } else {
            repair.solution.queens() - start.given()
        };
        Some(Self { start, run, queens })
    }
}

#[cfg(test)]
mod tests {
    use queens_engine::board::Size;

    use super::*;

    #[test]
    fn every_empty_board_is_solved_by_a_search_short_enough_to_show() {
        for size in Size::all() {
            let plan = Plan::new(&Position::empty(size), &mut drop);
            assert_eq!(plan.is_some(), size.is_solvable());
            if let Some(Plan { start, run, queens }) = plan {
                assert!(run.finished && start.with_queens(queens).unwrap().is_solved(), "{size}");
            }
        }
    }

    #[test]
    fn only_the_queens_in_the_way_are_lifted() {
        let queens = "a8 c7 e6 g5 d3".parse().unwrap();
        let plan =
            Plan::new(&Position::empty(Size::CLASSIC).with_queens(queens).unwrap(), &mut drop)
                .unwrap();
        assert_eq!((queens - plan.queens).len(), 1);
        assert!(plan.start.with_queens(plan.queens).unwrap().is_solved());
    }
}
