//! The tree of a stretch of steps, the way back from a branch to its step, and what calls return.

use std::iter::successors;

use proptest::{prelude::*, sample::select};
use queens_engine::{
    board::{Position, Square, SquareSet},
    trace::{Algorithm, Branch, Event, Goal, Outcome, Target, Timeline},
};

use super::searches;
use crate::support::{position, seeded};

fn explored(start: &Position, algorithm: Algorithm, goal: Goal) -> Timeline {
    let mut timeline = Timeline::with_algorithm(start, algorithm, goal);
    assert!(timeline.total().is_none() || !start.conflicts().is_empty());
    while !timeline.seek(Target::End) {}
    assert_eq!(timeline.total(), Some(timeline.current().step()));
    timeline
}

fn path(branches: &[Branch], last: &Branch) -> Vec<Square> {
    let upwards = successors(Some(last), |branch| Some(&branches[branch.parent?]));
    let mut path: Vec<_> = upwards.filter_map(|branch| branch.square).collect();
    path.reverse();
    path
}

#[test]
fn every_test_of_eight_queens_is_a_branch_or_a_stub() {
    let branches = explored(&position(8, ""), Algorithm::Rows, Goal::All).outline(0..=u64::MAX);
    let stubs: u32 = branches.iter().map(|branch| branch.pruned.count_ones()).sum();
    let solutions = branches.iter().filter(|branch| branch.solves).count();
    assert_eq!((branches.len(), stubs, solutions), (1 + 2056, 15720 - 2056, 92));
}

#[test]
fn a_path_that_was_never_taken_has_no_step() {
    let timeline = explored(&position(8, ""), Algorithm::Rows, Goal::First);
    for path in [&[][..], &["b8"], &["a8", "b7"], &["a7"], &["a8", "z26"]] {
        let path: Vec<Square> = path.iter().map(|name| name.parse().unwrap()).collect();
        assert_eq!(timeline.step_of(&path), None, "{path:?}");
    }
}

#[test]
fn milestones_reach_the_end_of_a_long_run() {
    let mut timeline = explored(&position(11, ""), Algorithm::Rows, Goal::All);
    let milestones = timeline.milestones().to_vec();
    assert_eq!(milestones.len(), 2680 / 4);
    for (step, nth) in milestones.into_iter().zip(1..) {
        timeline.seek(Target::Step(step));
        let trace = timeline.current();
        assert_eq!((trace.event(), trace.counters().solutions), (Event::Solution, 4 * nth));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_stretch_is_a_part_of_the_whole_tree(
        (start, _, goal) in searches(7),
        algorithm in select(Algorithm::ALL),
        (first, length) in (0..400u64, 0..200u64),
    ) {
        let mut timeline = explored(&start, algorithm, goal);
        let first = first % (timeline.explored() + 1);
        let (last, whole) = (first + length, timeline.outline(0..=u64::MAX));
        let part = timeline.outline(first..=last);
        let stands = |branch: &Branch| branch.lifted_at.is_none_or(|lifted| lifted > first);
        let is_kept = |branch: &&Branch| {
            let parent = branch.parent.map(|parent| &whole[parent]);
            let has_returned = parent.is_some_and(|parent| !stands(parent));
            branch.placed_at.is_none_or(|placed| placed <= last) && !has_returned
        };
        let kept: Vec<_> = whole.iter().filter(is_kept).collect();
        prop_assert_eq!(part.len(), kept.len());
        for (branch, same) in part.iter().zip(kept).skip(1) {
            let path = path(&part, branch);
            prop_assert_eq!((branch.square, branch.folded), (same.square, !stands(same)));
            prop_assert_eq!(timeline.step_of(&path), same.placed_at);
            timeline.seek(Target::Step(same.placed_at.unwrap()));
            prop_assert_eq!(timeline.current().placed(), SquareSet::from_iter(path));
            let options = timeline.current().calls().pop().unwrap().options;
            prop_assert_eq!(options[usize::from(branch.offset)].1, Outcome::Placed);
        }
    }

    #[test]
    fn calls_add_up_what_their_calls_return(
        (start, _, _) in searches(7),
        algorithm in select(Algorithm::ALL),
    ) {
        let mut timeline = Timeline::with_algorithm(&start, algorithm, Goal::All);
        // One sum for the first call, and one for the call under each queen.
        let mut sums = vec![0];
        while !timeline.current().is_finished() {
            timeline.seek(Target::Step(timeline.explored() + 1));
            let (trace, mut returned) = (timeline.current(), None);
            match trace.event() {
                Event::Place(_) => sums.push(0),
                Event::Solution => *sums.last_mut().unwrap() = 1,
                Event::Lift(_) => returned = sums.pop(),
                _ => {}
            }
            *sums.last_mut().unwrap() += returned.unwrap_or(0);
            prop_assert_eq!(trace.found_under_lifted(), returned);
            prop_assert_eq!(trace.found_by_calls(), &sums[..trace.calls().len()]);
        }
    }
}
