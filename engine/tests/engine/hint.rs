use fastrand::Rng;
use proptest::prelude::*;
use queens_engine::{
    board::{Line, Position, Square, SquareSet},
    deduce::{Chain, Deduction, Forced, deduce},
    hint::{Hint, hint},
};

use crate::{
    oracle,
    search::{any_position, with_safe_queens},
    support::*,
};

/// The squares of a line with no queen that are neither attacked, blocked nor crossed.
fn open(board: &Position, queens: SquareSet, crosses: SquareSet, line: Line) -> SquareSet {
    assert!(!queens.iter().any(|queen| line.contains(queen)), "{line} has a queen");
    let unattacked = |&square: &Square| !queens.iter().any(|queen| oracle::in_line(queen, square));
    (line.squares(board.size()) - board.blocked() - crosses).iter().filter(unattacked).collect()
}

fn chain_holds(board: &Position, mut queens: SquareSet, crosses: SquareSet, chain: &Chain) -> bool {
    chain.forced.iter().all(|&Forced { line, square }| {
        let only = open(board, queens, crosses, line) == square.into();
        queens.insert(square);
        only
    }) && open(board, queens, crosses, chain.emptied).is_empty()
}

fn deduction_holds(position: &Position, crosses: SquareSet, deduction: &Deduction) -> bool {
    let queens = position.all_queens();
    match *deduction {
        Deduction::OnlySquare(Forced { line, square }) => {
            open(position, queens, crosses, line) == square.into()
        }
        Deduction::Starves { squares, line } => squares
            .iter()
            .all(|square| open(position, queens | square.into(), crosses, line).is_empty()),
        Deduction::WhatIf { square, ref chain } => {
            chain_holds(position, queens | square.into(), crosses, chain)
        }
    }
}

/// Checks all that a hint claims against `solutions`, which are all that the board has.
fn check(position: &Position, crosses: SquareSet, hint: &Hint, solutions: &[SquareSet]) {
    let (queens, crosses) = (position.all_queens(), crosses & position.safe());
    let lifts = solutions.iter().map(|&solution| queens - solution);
    let least = lifts.clone().map(|lift| lift.len()).min();
    let best_lifts: Vec<_> = lifts.filter(|lift| Some(lift.len()) == least).collect();
    let completions: Vec<_> =
        solutions.iter().copied().filter(|&solution| (queens - solution).is_empty()).collect();
    let passing = |square| completions.iter().filter(|all| all.contains(square)).count();
    let mut uncrossed = completions.iter().filter(|&&all| (all & crosses).is_empty());
    let right: SquareSet = crosses.iter().filter(|&cross| passing(cross) == 0).collect();
    match *hint {
        Hint::Solved => assert!(solutions.contains(&queens)),
        Hint::NoSolution => assert_eq!(solutions, []),
        Hint::Conflict { queens: [a, b], lift } => {
            assert!(queens.contains(a) && [a, b].contains(&lift));
            assert!(oracle::attackers(&queens.iter().collect::<Vec<_>>(), a).contains(b));
            assert!(best_lifts.iter().any(|best| best.contains(lift)));
        }
        Hint::DeadEnd { ref proof, lift, fewest } => {
            assert!(queens.iter().all(|a| queens.iter().all(|b| !oracle::in_line(a, b))));
            assert!(completions.is_empty() && fewest && best_lifts.contains(&lift));
            assert!(proof.iter().all(|chain| chain_holds(
                position,
                queens,
                SquareSet::EMPTY,
                chain
            )));
        }
        Hint::WrongCross { square, alone } => {
            let is_alone = |cross| passing(cross) == completions.len();
            assert!(crosses.contains(square) && passing(square) > 0 && uncrossed.next().is_none());
            assert_eq!((is_alone(square), crosses.iter().any(is_alone)), (alone, alone));
        }
        Hint::Deduced { ref deduction, crosses: cited } => {
            assert!(uncrossed.next().is_some() && (cited - right).is_empty());
            assert_eq!(deduce(position, right).as_ref(), Some(deduction));
            assert!(deduction_holds(position, cited, deduction));
            assert!(cited.iter().all(|one| !deduction_holds(
                position,
                cited - one.into(),
                deduction
            )));
        }
        Hint::Completable { square } => {
            assert!(!queens.contains(square) && uncrossed.any(|all| all.contains(square)));
            assert_eq!(deduce(position, right), None);
        }
    }
}

/// Applies hints, showing each to `inspect`, until the last, which it returns.
fn follow(
    mut position: Position,
    mut crosses: SquareSet,
    mut inspect: impl FnMut(&Position, SquareSet, &Hint),
) -> Hint {
    for _ in 0..4 * position.size().squares().len() {
        let hint = hint(&position, crosses);
        inspect(&position, crosses, &hint);
        let mut queens = position.queens();
        let mut cross = |squares: SquareSet| {
            assert!(!squares.is_empty() && (squares & crosses).is_empty(), "{hint:?} is repeated");
            crosses = crosses | squares;
        };
        match hint {
            Hint::Solved | Hint::NoSolution => return hint,
            Hint::Conflict { lift, .. } => queens.remove(lift),
            Hint::DeadEnd { lift, .. } => queens = queens - lift,
            Hint::WrongCross { square, .. } => crosses.remove(square),
            Hint::Deduced { deduction: Deduction::Starves { squares, .. }, .. } => cross(squares),
            Hint::Deduced { deduction: Deduction::WhatIf { square, .. }, .. } => {
                cross(square.into())
            }
            Hint::Deduced { deduction: Deduction::OnlySquare(Forced { square, .. }), .. }
            | Hint::Completable { square } => queens.insert(square),
        }
        position = position.with_queens(queens).unwrap();
    }
    panic!("the hints go round in circles at {position:?}");
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn true_hints_win_any_solvable_board(n in 1..=9u8, seed: u64, crossed in 0..5usize) {
        let mut rng = Rng::with_seed(seed);
        let position = any_position(&mut rng, size(n));
        let crosses = some_of(&mut rng, size(n).squares(), [0, 10, 30, 60, 100][crossed]);
        let solutions = oracle::completions(&position.cleared());
        let last = follow(position, crosses, |at, crosses, hint| check(at, crosses, hint, &solutions));
        prop_assert_eq!(last, if solutions.is_empty() { Hint::NoSolution } else { Hint::Solved });
    }
}

#[test]
fn hints_win_on_large_boards() {
    let mut rng = Rng::with_seed(1);
    for (n, queens, crossed) in
        [(13, 11, 100), (16, 8, 30), (20, 18, 60), (26, 0, 50), (26, 24, 20)]
    {
        let position = with_safe_queens(&mut rng, position(n, ""), queens);
        let crosses = some_of(&mut rng, size(n).squares(), crossed);
        assert_eq!(follow(position, crosses, |_, _, _| ()), Hint::Solved);
    }
}

#[test]
fn crosses_too_hard_to_judge_do_not_hold_up_the_hint() {
    let quarter = size(26).squares().iter().filter(|square| square.file().max(square.rank()) < 14);
    assert_eq!(follow(position(26, ""), quarter.collect(), |_, _, _| ()), Hint::Solved);
}

#[test]
fn a_cross_is_wrong_alone_only_if_every_completion_needs_it() {
    // Nauck's two completions share e8, and have a6 or a7.
    let nauck = position(8, "b4 d5");
    let alone = Hint::WrongCross { square: square("e8"), alone: true };
    assert_eq!(hint(&nauck, squares("a6 a7 e8")), alone);
    assert!(matches!(hint(&nauck, squares("a6 a7")), Hint::WrongCross { alone: false, .. }));
    assert_eq!(hint(&nauck, squares("a6 b4 b5")), hint(&nauck, squares("a6")));
}
