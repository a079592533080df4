use proptest::prelude::*;
use queens_engine::{
    board::{Line, Position},
    trace::{Event, Goal, Order, Trace, Verdict},
};

use super::{
    recursive::{self, Seen},
    searches,
};
use crate::support::{position, seeded, square};

fn finished(start: &Position, order: Order, goal: Goal) -> Trace {
    let mut trace = Trace::new(start, order, goal);
    trace.advance(u64::MAX);
    trace
}

/// Compares every `stride`-th step, and the last, with the recursive search.
fn assert_recursive(start: &Position, order: Order, goal: Goal, stride: u64) {
    let steps = recursive::steps(start, order, goal);
    let last = steps.len() as u64 - 1;
    let mut trace = Trace::new(start, order, goal);
    loop {
        let step = trace.step();
        assert_eq!(Seen::of(&trace), steps[step as usize], "step {step}");
        assert_eq!(trace.is_finished(), step == last);
        assert_eq!(trace.advance(stride), stride.min(last - step));
        if step == last {
            break;
        }
    }
}

#[test]
fn the_first_steps_on_four_by_four() {
    let mut trace = Trace::new(&position(4, ""), Order::Rows, Goal::First);
    let refuted = |name, queen| Event::Test(square(name), Verdict::Attacked(square(queen)));
    for event in [
        Event::Start,
        Event::Test(square("a4"), Verdict::Safe),
        Event::Place(square("a4")),
        refuted("a3", "a4"),
        refuted("b3", "a4"),
        Event::Test(square("c3"), Verdict::Safe),
        Event::Place(square("c3")),
        refuted("a2", "a4"),
        refuted("b2", "c3"),
        refuted("c2", "c3"),
        refuted("d2", "c3"),
        Event::DeadEnd(Line::Row(1)),
        Event::Lift(square("c3")),
    ] {
        assert_eq!(trace.event(), event);
        trace.advance(1);
    }
}

#[test]
fn counters_match_brute_force() {
    for (n, goal, expected) in [
        (4, Goal::First, [26, 8, 4, 1]),
        (4, Goal::All, [60, 16, 16, 2]),
        (8, Goal::First, [876, 113, 105, 1]),
        (8, Goal::All, [15720, 2056, 2056, 92]),
    ] {
        for order in [Order::Rows, Order::Columns] {
            let done = finished(&position(n, ""), order, goal).counters();
            assert_eq!([done.tested, done.placed, done.backtracks, done.solutions], expected);
        }
    }
}

#[test]
fn squares_tested_match_a140450() {
    let published = (1..).zip([1, 6, 18, 26, 15, 171, 42, 876, 333, 975, 517, 3066]);
    for (n, tested) in published.chain([(20, 3_992_510), (22, 38_217_905)]) {
        assert_eq!(finished(&position(n, ""), Order::Rows, Goal::First).counters().tested, tested);
    }
}

#[test]
fn solutions_match_a000170() {
    for (n, count) in (1..).zip([1, 0, 0, 2, 10, 4, 40, 92, 352, 724]) {
        for order in Order::ALL {
            assert_eq!(finished(&position(n, ""), order, Goal::All).counters().solutions, count);
        }
    }
}

#[test]
fn a_start_in_conflict_or_solved_needs_no_search() {
    for order in Order::ALL {
        for goal in Goal::ALL {
            for queens in ["a1 d4", "a1 c1", "a2 b4 c1 d3 d4"] {
                let trace = finished(&position(4, queens), order, goal);
                assert!(trace.is_finished());
                assert_eq!((trace.step(), trace.counters().solutions), (0, 0));
            }
            let trace = finished(&position(4, "a2 b4 c1 d3"), order, goal);
            assert!(trace.is_finished());
            assert_eq!((trace.step(), trace.event()), (1, Event::Solution));
        }
    }
}

#[test]
fn the_largest_board_steps_as_the_recursive_search() {
    let empty = position(26, "");
    let solution = finished(&empty, Order::Fewest, Goal::First).placed();
    let start = empty.with_queens(solution.iter().skip(4).take(17).collect()).unwrap();
    for order in Order::ALL {
        assert_recursive(&start, order, Goal::All, 1);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_is_that_of_the_recursive_search((start, order, goal) in searches(7)) {
        assert_recursive(&start, order, goal, 1);
    }

    #[test]
    fn long_strides_land_on_the_same_steps((start, order, goal) in searches(7), stride in 2..20u64) {
        assert_recursive(&start, order, goal, stride);
    }
}
