//! Forward checking, against the textbook's version, which keeps a list of squares for each row.

use proptest::prelude::*;
use queens_engine::{
    board::{Line, Position, Square},
    trace::{Algorithm, Counters, Event, Goal, Order, Trace},
};

use super::searches;
use crate::{
    oracle,
    support::{position, seeded},
};

type Domains = Vec<(Line, Vec<Square>)>;

#[derive(Default)]
struct Textbook {
    counters: Counters,
    steps: Vec<(Event, Counters)>,
}

impl Textbook {
    fn run(start: &Position, goal: Goal) -> Vec<(Event, Counters)> {
        let (size, mut search) = (start.size(), Self::default());
        let queens: Vec<_> = start.all_queens().iter().collect();
        let rows = (0..size.get()).rev().map(Line::Row);
        let empty = rows.filter(|row| !queens.iter().any(|&queen| row.contains(queen)));
        let whole: Domains = empty.map(|row| (row, row.squares(size).iter().collect())).collect();
        if start.conflicts().is_empty() {
            let left = search.prune(&whole, |square| {
                !start.blocked().contains(square)
                    && !queens.iter().any(|&queen| oracle::in_line(queen, square))
            });
            search.solve(&left, goal);
        }
        search.steps
    }

    fn prune(&mut self, domains: &[(Line, Vec<Square>)], keep: impl Fn(Square) -> bool) -> Domains {
        let mut domains = domains.to_vec();
        for (_, squares) in &mut domains {
            self.counters.tested += squares.len() as u64;
            squares.retain(|&square| keep(square));
        }
        domains
    }

    /// Returns whether to stop.
    fn solve(&mut self, domains: &Domains, goal: Goal) -> bool {
        let Some(((row, squares), later)) = domains.split_first() else {
            self.counters.solutions += 1;
            self.steps.push((Event::Solution, self.counters));
            return goal == Goal::First;
        };
        if let Some((wiped_out, _)) = domains.iter().find(|(_, squares)| squares.is_empty()) {
            self.steps.push((Event::DeadEnd(*wiped_out), self.counters));
            return false;
        }
        for &queen in squares {
            let left = self.prune(later, |square| !oracle::in_line(queen, square));
            self.counters.placed += 1;
            self.steps.push((Event::Place(queen), self.counters));
            if self.solve(&left, goal) {
                return true;
            }
            self.counters.backtracks += 1;
            self.steps.push((Event::Lift(queen), self.counters));
        }
        self.steps.push((Event::DeadEnd(*row), self.counters));
        false
    }
}

fn finished(start: &Position, algorithm: Algorithm, goal: Goal) -> Trace {
    let mut trace = Trace::with_algorithm(start, algorithm, goal);
    trace.advance(u64::MAX);
    trace
}

#[test]
fn placements_match_brute_force() {
    let placed = |n, goal| finished(&position(n, ""), Algorithm::Forward, goal).counters().placed;
    assert_eq!(Goal::ALL.map(|goal| placed(4, goal)), [8, 16]);
    assert_eq!(Goal::ALL.map(|goal| placed(8, goal)), [88, 1724]);
}

#[test]
fn solutions_match_a000170() {
    for (n, count) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92, 352, 724]) {
        let trace = finished(&position(n, ""), Algorithm::Forward, Goal::All);
        assert_eq!(trace.counters().solutions, count);
    }
}

#[test]
fn regions_leave_it_the_solutions_of_the_plain_search() {
    for map in ["AABB AABB CCDD CCDD", "AAAB AABB CCDD CCDD", "AAAAA BBBBA CCDDA CCDDE EEEEE"] {
        let start = Position::from(map.parse::<queens_engine::board::Regions>().unwrap());
        let found = |algorithm| finished(&start, algorithm, Goal::All).counters().solutions;
        assert_eq!(found(Algorithm::Forward), found(Algorithm::Rows), "{map}");
    }
}

#[test]
fn algorithms_read_as_in_links() {
    assert_eq!(" Forward".parse(), Ok(Algorithm::Forward));
    for order in Order::ALL {
        assert_eq!(order.to_string().parse(), Ok(Algorithm::from(order)));
    }
    assert!("fc".parse::<Algorithm>().unwrap_err().to_string().contains("forward or fewest"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_is_the_textbooks((start, _, goal) in searches(8)) {
        let mut trace = Trace::with_algorithm(&start, Algorithm::Forward, goal);
        for step in Textbook::run(&start, goal) {
            prop_assert_eq!(trace.advance(1), 1);
            prop_assert_eq!((trace.event(), trace.counters()), step);
        }
        prop_assert!(trace.is_finished());
    }
}
