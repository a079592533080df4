use fastrand::Rng;
use proptest::prelude::*;
use queens_engine::{
    board::{Position, SquareSet},
    search::{complete, insight, repair},
    trace::{Event, Goal, Order, Trace, Verdict},
};

use super::naive::Notes;
use crate::support::*;

/// Any division, with a few blocked squares and queens that may conflict. Most have a solution.
pub fn any_divided(rng: &mut Rng, n: u8) -> Position {
    let divisions = std::iter::repeat_with(|| any_regions(rng, size(n))).take(10);
    let regions = divisions.max_by_key(|&regions| complete(&regions.into()).is_some()).unwrap();
    let blocked = some_of(rng, size(n).squares(), 2);
    let board = Position::new(size(n), SquareSet::EMPTY, blocked).unwrap();
    let percent = [0, 2, 5, 20][rng.usize(..4)];
    let queens = some_of(rng, board.vacant(), percent);
    board.with_regions(regions).unwrap().with_queens(queens).unwrap()
}

pub fn solutions(board: &Position) -> Vec<SquareSet> {
    Notes::new(&board.cleared(), SquareSet::EMPTY).completions()
}

fn completions(position: &Position) -> Vec<SquareSet> {
    solutions(position).into_iter().filter(|&all| (position.queens() - all).is_empty()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn searches_honour_regions(n in 1..=9u8, seed: u64) {
        let position = any_divided(&mut Rng::with_seed(seed), n);
        let (solutions, completions) = (solutions(&position), completions(&position));
        let found = complete(&position);
        prop_assert_eq!(found.is_some(), !completions.is_empty());
        prop_assert!(found.is_none_or(|found| completions.contains(&found.queens())));

        let insight = insight(&position);
        prop_assert_eq!((insight.solutions, insight.exact), (completions.len() as u64, true));
        for (square, count) in insight.through {
            let through = completions.iter().filter(|all| all.contains(square));
            prop_assert_eq!(through.count() as u64, count);
        }

        let repair = repair(&position);
        let least = solutions.iter().map(|&all| (position.queens() - all).len()).min();
        prop_assert_eq!(repair.as_ref().map(|repair| repair.lift.len()), least);
        prop_assert!(repair.is_none_or(|repair| solutions.contains(&repair.solution.queens())));
    }

    #[test]
    fn a_trace_honours_regions(n in 1..=7u8, seed: u64, order in 0..3usize) {
        let start = any_divided(&mut Rng::with_seed(seed), n);
        let (mut trace, mut found) = (Trace::new(&start, Order::ALL[order], Goal::All), Vec::new());
        while trace.advance(1) == 1 {
            let now = start.with_queens(start.queens() | trace.placed()).unwrap();
            match trace.event() {
                Event::Test(square, Verdict::Safe) => prop_assert!(now.safe().contains(square)),
                Event::Test(square, Verdict::Attacked(queen)) => {
                    prop_assert!(now.attackers(square).contains(queen));
                }
                Event::Solution => found.push(now.queens()),
                _ => {}
            }
        }
        let expected = completions(&start);
        prop_assert_eq!(found.len(), expected.len());
        prop_assert!(expected.iter().all(|all| found.contains(all)));
    }
}

#[test]
fn the_largest_board_is_completed_in_its_regions() {
    let pairs_of_rows = (b'A'..=b'Z').step_by(2).map(|left| {
        [left, left + 1].map(|letter| char::from(letter).to_string().repeat(13)).concat().repeat(2)
    });
    let board = divided(&pairs_of_rows.collect::<String>());
    assert!(board.with_queens(complete(&board).unwrap().queens()).unwrap().is_solved());
}
