use proptest::{collection::vec, prelude::*, sample::select};
use queens_engine::{
    board::Position,
    trace::{Algorithm, Event, Goal, Order, Target, Timeline, Trace},
};

use super::searches;
use crate::{
    oracle,
    support::{position, seeded},
};

/// Far enough for the checkpoints to be thinned twice.
const THINNED: u64 = 2_500_000;

fn reach(timeline: &mut Timeline, target: Target) {
    while !timeline.seek(target) {}
}

/// Where single steps lead. A step target must not be behind.
fn walk(trace: &mut Trace, target: Target) {
    while target != Target::Step(trace.step()) && trace.advance(1) == 1 {
        match target {
            Target::NextBacktrack if matches!(trace.event(), Event::Lift(_)) => break,
            Target::NextSolution if trace.event() == Event::Solution => break,
            _ => {}
        }
    }
}

fn targets() -> impl Strategy<Value = Target> {
    prop_oneof![
        (0..200u64).prop_map(Target::Step),
        (0..4000u64).prop_map(Target::Step),
        select(&[Target::NextBacktrack, Target::NextSolution, Target::End, Target::Step(u64::MAX)]),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn seeking_equals_stepping((start, order, goal) in searches(8), targets in vec(targets(), 12)) {
        let mut timeline = Timeline::new(&start, order, goal);
        let mut trace = Trace::new(&start, order, goal);
        let mut explored = 0;
        for target in targets {
            if let Target::Step(_) = target {
                trace = Trace::new(&start, order, goal);
            }
            walk(&mut trace, target);
            reach(&mut timeline, target);
            explored = trace.step().max(explored);
            prop_assert_eq!(timeline.current(), &trace);
            prop_assert_eq!(timeline.explored(), explored);
        }
    }

    #[test]
    fn the_solutions_are_the_completions((start, order, _) in searches(8)) {
        let mut timeline = Timeline::new(&start, order, Goal::All);
        reach(&mut timeline, Target::End);
        let mut solutions: Vec<_> = timeline.solutions().iter().map(|found| found.solution).collect();
        if order != Order::Rows {
            solutions.sort();
        }
        let queens: Vec<_> = solutions.iter().map(|solution| solution.queens()).collect();
        prop_assert_eq!(queens, oracle::completions(&start));
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn seeking_equals_stepping_across_thinning(
        order in select(&Order::ALL),
        mut steps in vec(0..THINNED, 40),
    ) {
        let start = position(13, "");
        let mut timeline = Timeline::new(&start, order, Goal::All);
        let mut sought = Vec::new();
        for &step in &steps {
            reach(&mut timeline, Target::Step(step));
            sought.push(timeline.current().clone());
        }
        reach(&mut timeline, Target::Step(THINNED));

        steps.sort();
        sought.sort_by_key(Trace::step);
        let mut trace = Trace::new(&start, order, Goal::All);
        for (step, sought) in steps.into_iter().zip(sought) {
            walk(&mut trace, Target::Step(step));
            prop_assert_eq!(&sought, &trace);
            for next in [Target::NextBacktrack, Target::NextSolution] {
                prop_assert!(timeline.seek(Target::Step(step)));
                prop_assert_eq!(timeline.current(), &trace);
                let mut ahead = trace.clone();
                walk(&mut ahead, next);
                let explored = ahead.step() <= timeline.explored();
                prop_assert!(timeline.seek(next) || !explored);
                prop_assert!(timeline.current() == &ahead || !explored);
            }
        }
    }
}

#[test]
fn a_long_hunt_goes_in_slices() {
    let mut timeline = Timeline::new(&position(20, ""), Order::Rows, Goal::All);
    let mut before = 0;
    while !timeline.seek(Target::NextSolution) {
        assert!((1..100_000).contains(&(timeline.current().step() - before)));
        before = timeline.current().step();
    }
    assert_eq!(timeline.current().event(), Event::Solution);
    assert_eq!(timeline.current().counters().tested, 3_992_510);
}

#[test]
fn the_first_thousand_solutions_are_listed_once_with_their_steps() {
    let mut timeline = Timeline::new(&position(11, ""), Order::Fewest, Goal::All);
    for target in [Target::Step(50_000), Target::Step(0), Target::End] {
        reach(&mut timeline, target);
    }
    assert_eq!((timeline.current().counters().solutions, timeline.solutions().len()), (2680, 1000));
    for (count, found) in (1..).zip(timeline.solutions().to_vec()) {
        assert!(timeline.seek(Target::Step(found.step)));
        let trace = timeline.current();
        assert_eq!((trace.event(), trace.counters().solutions), (Event::Solution, count));
        assert_eq!(trace.placed(), Position::from(found.solution).queens());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn seeking_checks_finds_the_last_step_that_they_pay_for(
        (start, _, goal) in searches(7),
        algorithm in select(Algorithm::ALL),
        budgets in vec(prop_oneof![0..200u64, 0..6000u64, Just(u64::MAX)], 8),
    ) {
        let mut trace = Trace::with_algorithm(&start, algorithm, goal);
        let mut steps = vec![(trace.step(), trace.counters())];
        while trace.advance(1) == 1 {
            steps.push((trace.step(), trace.counters()));
        }
        let mut timeline = Timeline::with_algorithm(&start, algorithm, goal);
        for checks in budgets {
            while !timeline.seek_checks(checks) {}
            let found = (timeline.current().step(), timeline.current().counters());
            prop_assert_eq!(Some(&found), steps.iter().rfind(|(_, done)| done.checks() <= checks));
        }
    }
}

#[test]
fn far_checks_are_sought_in_slices() {
    let start = Position::empty(crate::support::size(20));
    let mut timeline = Timeline::new(&start, Order::Rows, Goal::First);
    assert!(!timeline.seek_checks(u64::MAX) && timeline.explored() < 100_000);
    while !timeline.seek_checks(u64::MAX) {}
    assert_eq!(timeline.current().counters().tested, 3_992_510);
    assert!(timeline.seek_checks(1_234_567));
    assert_eq!(timeline.current().counters().tested, 1_234_567);
}
