use std::collections::BTreeMap;

use fastrand::Rng;
use queens_engine::{
    board::{Position, SquareSet, Unit},
    hint as by_lines,
    reason::{Chain, Deduction, Forced, Hint, Technique, hint},
};

use super::{
    naive::{CROSSING, Notes, group},
    search::{any_divided, solutions},
};
use crate::support::*;

fn open_in(notes: &Notes, units: &[Unit]) -> SquareSet {
    units.iter().flat_map(|&unit| notes.open_in(group(unit))).map(|cell| cell.square).collect()
}

fn chain_holds(mut notes: Notes, chain: &Chain) -> bool {
    for &Forced { unit, square } in &chain.forced {
        if open_in(&notes, &[unit]) != square.into() {
            return false;
        }
        notes = notes.with_queen_on(square);
    }
    notes.is_empty(group(chain.emptied))
}

fn holds(notes: &Notes, deduction: &Deduction) -> bool {
    match deduction {
        Deduction::OnlySquare(forced) => open_in(notes, &[forced.unit]) == forced.square.into(),
        Deduction::Confined { squares, units, within } => {
            let (inner, outer) = (open_in(notes, units), open_in(notes, within));
            units.iter().all(|&unit| notes.groups.contains(&group(unit)))
                && units.len() == within.len()
                && (inner - outer).is_empty()
                && (*squares - (outer - inner)).is_empty()
        }
        Deduction::Starves { squares, unit } => {
            squares.iter().all(|square| notes.with_queen_on(square).is_empty(group(*unit)))
        }
        Deduction::WhatIf { square, chain } => chain_holds(notes.with_queen_on(*square), chain),
        _ => false,
    }
}

/// Checks all that a hint claims against `solutions`, which are all that the board has.
fn check(position: &Position, crosses: SquareSet, hint: &Hint, solutions: &[SquareSet]) {
    let queens = position.queens();
    let completions: Vec<_> = solutions.iter().filter(|&&all| (queens - all).is_empty()).collect();
    let is_needed = |square| completions.iter().any(|all| all.contains(square));
    let right: SquareSet = crosses.iter().filter(|&cross| !is_needed(cross)).collect();
    let notes = |crosses| Notes::new(position, crosses);
    let simplest = || {
        let mut all = [Technique::OnlySquare].into_iter().chain(CROSSING);
        all.find(|&technique| !notes(right).settled_by(technique).is_empty())
    };
    match *hint {
        Hint::Solved => assert!(solutions.contains(&queens)),
        Hint::NoSolution => assert_eq!(solutions, []),
        Hint::Conflict { queens: [a, b], .. } => assert!(position.shared(a, b).is_some()),
        Hint::DeadEnd { ref proof, lift, .. } => {
            assert!(completions.is_empty());
            assert!(solutions.iter().any(|&all| queens - all == lift));
            assert!(proof.iter().all(|chain| chain_holds(notes(SquareSet::EMPTY), chain)));
        }
        Hint::WrongCross { square, .. } => {
            assert!(crosses.contains(square) && is_needed(square));
            assert!(completions.iter().all(|&&all| !(all & crosses).is_empty()));
        }
        Hint::Deduced { ref deduction, crosses: cited } => {
            assert!((cited - right).is_empty() && holds(&notes(cited), deduction));
            assert!(cited.iter().all(|one| !holds(&notes(cited - one.into()), deduction)));
            let settled = notes(right).settled_by(deduction.technique());
            let settled: SquareSet = settled.iter().map(|cell| cell.square).collect();
            assert!((deduction.ruled_out() - settled).is_empty());
            // A smaller group of lines goes before a larger group of regions.
            let pair = (simplest().unwrap(), deduction.technique());
            assert!(
                pair.0 == pair.1 || pair == (Technique::RegionsInLines, Technique::LinesInRegions)
            );
        }
        Hint::Completable { square } => assert!(is_needed(square) && simplest().is_none()),
        _ => panic!("{hint:?} is not known"),
    }
}

/// Applies hints until the last, and returns them all, each with the state that it was given in.
pub fn follow(mut position: Position, mut crosses: SquareSet) -> Vec<(Position, SquareSet, Hint)> {
    let mut path = Vec::new();
    for _ in 0..4 * position.size().squares().len() {
        let (hint, mut queens) = (hint(&position, crosses), position.queens());
        path.push((position, crosses, hint.clone()));
        match hint {
            Hint::Conflict { lift, .. } => queens.remove(lift),
            Hint::DeadEnd { lift, .. } => queens = queens - lift,
            Hint::WrongCross { square, .. } => crosses.remove(square),
            Hint::Deduced { deduction, .. } => {
                assert!((deduction.ruled_out() & crosses).is_empty(), "{deduction:?} is repeated");
                crosses = crosses | deduction.ruled_out();
                queens = queens | deduction.queen().into_iter().collect();
            }
            Hint::Completable { square } => queens.insert(square),
            _ => return path,
        }
        position = position.with_queens(queens).unwrap();
    }
    panic!("the hints go round in circles at {position:?}");
}

#[test]
fn true_hints_win_any_solvable_division() {
    let (mut rng, mut seen) = (Rng::with_seed(1), BTreeMap::new());
    for n in (1..=9).flat_map(|n| [n; 60]) {
        let start = any_divided(&mut rng, n);
        let percent = [0, 0, 10, 50][rng.usize(..4)];
        let path = follow(start, some_of(&mut rng, size(n).squares(), percent));
        let solutions = solutions(&start);
        for (position, crosses, hint) in &path {
            check(position, *crosses, hint, &solutions);
            let sent = postcard::to_allocvec(hint).unwrap();
            assert_eq!(postcard::from_bytes(&sent).as_ref(), Ok(hint));
            if let Hint::Deduced { deduction, .. } = hint {
                *seen.entry(deduction.technique()).or_insert(0) += 1;
            }
        }
        let end = if solutions.is_empty() { Hint::NoSolution } else { Hint::Solved };
        assert_eq!(path.last().unwrap().2, end);
    }
    assert!(seen.len() == 7 && seen.values().all(|&times| times >= 5), "{seen:?}");
}

#[test]
fn a_hint_by_lines_gives_a_square_where_it_cannot_give_the_reason() {
    let puzzle = divided("AABB CCBB CCDD CCDD");
    let expected = by_lines::Hint::Completable { square: square("a2") };
    assert_eq!(by_lines::hint(&puzzle, SquareSet::EMPTY), expected);
}
