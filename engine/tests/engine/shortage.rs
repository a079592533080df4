//! The count of diagonals, and the reports of searches that it does not end.

use std::collections::BTreeSet;

use fastrand::Rng;
use queens_engine::{
    board::{Position, Square, SquareSet},
    reason::{Hint, hint, hint_with_progress, shortage},
    search::{complete, insight, insight_with_progress, repair_with_progress},
};

use crate::{
    oracle,
    search::{any_position, assert_completes, with_safe_queens},
    support::*,
};

/// How far a square is from the longest diagonal of a direction, with a sign.
fn diagonal(square: Square, n: u8, rising: bool) -> i32 {
    let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
    if rising { file - rank } else { file + rank + 1 - i32::from(n) }
}

/// A board that is blocked but for some diagonals.
fn band(n: u8, rising: bool, is_open: impl Fn(i32) -> bool) -> Position {
    let blocked = size(n).squares().iter().filter(|&at| !is_open(diagonal(at, n, rising)));
    Position::new(size(n), SquareSet::EMPTY, blocked.collect()).unwrap()
}

fn assert_quick(tried: u64) {
    panic!("still searching after {tried} positions");
}

#[test]
fn too_few_diagonals_end_every_search_at_once() {
    let mut rng = Rng::with_seed(1);
    for (rising, queens, divided) in (0..24).map(|case| (case % 2 == 0, case / 4, case & 2 == 0)) {
        let mut board = band(26, rising, |off| off.abs() <= 12);
        if divided {
            board = board.with_regions(any_regions(&mut rng, size(26))).unwrap();
        }
        let position = with_safe_queens(&mut rng, board, queens);
        assert_eq!(repair_with_progress(&position, &mut assert_quick), None);
        assert_eq!(
            hint_with_progress(&position, SquareSet::EMPTY, &mut assert_quick),
            Hint::NoSolution
        );
        let insight = insight(&position);
        assert_eq!((complete(&position), insight.solutions, insight.exact), (None, 0, true));
        let count = shortage(&board).unwrap();
        assert_eq!((count.queens, count.diagonals.len(), count.rising), (26, 25, rising));
    }
}

#[test]
fn a_queen_that_leaves_too_few_diagonals_is_the_one_to_lift() {
    // A solution needs one of the squares beyond the band, and a queen on y25 attacks them all.
    let band = band(26, true, |off| off.abs() <= 12);
    let blocked = band.blocked().iter().filter(|at| at.file() != 24 && at.rank() != 24);
    let board = Position::new(size(26), SquareSet::EMPTY, blocked.collect());
    let stuck = board.unwrap().with_queens(squares("y25")).unwrap();
    let count = shortage(&stuck).unwrap();
    assert_eq!((count.queens, count.diagonals.len()), (25, 24));
    assert_eq!((complete(&stuck), insight(&stuck).exact), (None, true));

    let repair = repair_with_progress(&stuck, &mut assert_quick).unwrap();
    assert_completes(&stuck.cleared(), repair.solution);
    let dead_end = Hint::DeadEnd { proof: None, lift: squares("y25"), fewest: true };
    assert_eq!(hint(&stuck, SquareSet::EMPTY), dead_end);
}

#[test]
fn the_count_is_the_naive_one_and_never_denies_a_completion() {
    let (mut rng, mut shortages) = (Rng::with_seed(2), 0);
    for n in (1..=9).cycle().take(2700) {
        let position = any_position(&mut rng, size(n));
        let (safe, missing) =
            (position.safe(), usize::from(n).saturating_sub(position.all_queens().len()));
        let diagonals =
            |rising| safe.iter().map(|at| diagonal(at, n, rising)).collect::<BTreeSet<_>>();
        let count = shortage(&position);
        assert_eq!(
            count.is_some(),
            (1..missing).contains(&diagonals(true).len().min(diagonals(false).len()))
        );
        let Some(count) = count else { continue };
        let ends = diagonals(count.rising).into_iter().map(|off| {
            let on_it: Vec<_> =
                safe.iter().filter(|&at| diagonal(at, n, count.rising) == off).collect();
            [on_it[0], on_it[on_it.len() - 1]]
        });
        assert_eq!((count.queens, &count.diagonals), (missing, &ends.collect()));
        assert_eq!(oracle::completions(&position), []);
        shortages += 1;
    }
    assert!(shortages > 100, "{shortages}");
}

#[test]
fn no_completion_is_lost_where_diagonals_are_scarce() {
    for (n, rising) in [(9, true), (10, false), (11, true), (11, false)] {
        let board = band(n, rising, |off| off.abs() <= i32::from(n / 2));
        assert_eq!(insight(&board).solutions, oracle::completions(&board).len() as u64);
    }
}

#[test]
fn a_long_search_reports_ever_more_positions() {
    let (board, mut reports) = (position(14, ""), vec![]);
    let counted = insight_with_progress(&board, &mut |tried| reports.push(tried));
    assert_eq!(counted, insight(&board));
    assert!(reports.len() > 1 && reports.is_sorted_by(|a, b| a < b), "{reports:?}");
}
