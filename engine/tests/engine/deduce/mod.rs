pub mod naive;

use fastrand::Rng;
use naive::Notes;
use queens_engine::{
    board::{Line, Position, Size, SquareSet},
    deduce::{Deduction, deduce, refute},
};

use crate::support::*;

/// Deduces, and asserts that the evidence holds and that no simpler technique was passed over.
fn checked_deduction(position: &Position, excluded: SquareSet) -> Option<Deduction> {
    let (notes, deduction) = (Notes::new(position, excluded), deduce(position, excluded));
    match &deduction {
        _ if notes.fails_within(0) => assert_eq!(deduction, None),
        Some(Deduction::OnlySquare(forced)) => {
            assert_eq!(notes.open_in(forced.line), [forced.square]);
        }
        Some(Deduction::Starves { squares, line }) => {
            let starvers =
                notes.open.iter().filter(|&&open| notes.with_queen(open).is_empty(*line));
            assert_eq!(*squares, starvers.copied().collect());
            assert!(!squares.is_empty() && notes.only_squares().is_empty());
        }
        Some(Deduction::WhatIf { square, chain }) => {
            assert!(notes.open.contains(square));
            notes.with_queen(*square).check(chain);
            assert!(notes.only_squares().is_empty() && notes.doomed(0).is_empty());
        }
        None => assert!(notes.only_squares().is_empty() && notes.doomed(3).is_empty()),
    }
    deduction
}

/// Follows checked deductions until there is none. Returns them and where they end.
pub fn follow(mut position: Position, mut excluded: SquareSet) -> (Vec<Deduction>, Position) {
    let mut path = Vec::new();
    while let Some(deduction) = checked_deduction(&position, excluded) {
        match deduction {
            Deduction::OnlySquare(forced) => {
                position = position.with_queens(position.queens() | forced.square.into()).unwrap();
            }
            Deduction::Starves { squares, .. } => excluded = excluded | squares,
            Deduction::WhatIf { square, .. } => excluded.insert(square),
        }
        path.push(deduction);
    }
    (path, position)
}

/// Some blocked squares and queens on safe ones: often a dead end.
fn random_position(size: Size, rng: &mut Rng) -> Position {
    let percent = rng.u8(..30);
    let blocked = some_of(rng, size.squares(), percent);
    let mut position = Position::new(size, SquareSet::EMPTY, blocked).unwrap();
    for _ in 0..size.get().saturating_sub(rng.u8(3..14)) {
        if let Some(queen) = rng.choice(position.safe().iter().collect::<Vec<_>>()) {
            position = position.with_queens(position.queens() | queen.into()).unwrap();
        }
    }
    position
}

#[test]
fn every_deduction_holds_and_is_of_the_simplest_kind_on_every_size() {
    let (mut rng, mut kinds) = (Rng::with_seed(3), [0; 3]);
    for size in Size::all().flat_map(|size| [size; 20]) {
        let percent = rng.u8(..20);
        let excluded = some_of(&mut rng, size.squares(), percent);
        for deduction in follow(random_position(size, &mut rng), excluded).0 {
            kinds[match deduction {
                Deduction::OnlySquare(_) => 0,
                Deduction::Starves { .. } => 1,
                Deduction::WhatIf { .. } => 2,
            }] += 1;
        }
    }
    assert!(kinds.iter().all(|&seen| seen > 100), "{kinds:?}");
}

#[test]
fn a_refutation_is_the_shortest_chain_and_none_is_missed() {
    let (mut rng, mut lengths) = (Rng::with_seed(4), [0; 4]);
    for size in Size::all().flat_map(|size| [size; 100]) {
        let position = random_position(size, &mut rng);
        let notes = Notes::new(&position, SquareSet::EMPTY);
        if let Some(chain) = refute(&position) {
            notes.check(&chain);
            lengths[chain.forced.len()] += 1;
        } else {
            assert!(!notes.fails_within(3));
        }
    }
    assert!(lengths.iter().all(|&seen| seen > 10), "{lengths:?}");
}

#[test]
fn an_elimination_that_gives_a_queen_at_once_goes_first() {
    let (mut rng, mut cases) = (Rng::with_seed(5), 0);
    for _ in 0..5000 {
        let position = random_position(size(10), &mut rng);
        let Some(Deduction::Starves { line, .. }) = deduce(&position, SquareSet::EMPTY) else {
            continue;
        };
        let notes = Notes::new(&position, SquareSet::EMPTY);
        let gives_queen = |line: Line| {
            let mut after = notes.clone();
            after.open.retain(|&square| !notes.with_queen(square).is_empty(line));
            !after.only_squares().is_empty()
        };
        if notes.lines.iter().copied().any(gives_queen) {
            assert!(gives_queen(line));
            cases += 1;
        }
    }
    assert!(cases > 50);
}

#[test]
fn open_solved_and_overfull_boards_have_no_deduction() {
    let overfull = Position::empty(Size::MAX).with_queens(Size::MAX.squares()).unwrap();
    for position in [position(8, ""), position(4, "a2 b4 c1 d3"), overfull] {
        assert_eq!(deduce(&position, squares("z26")), None);
        assert_eq!(refute(&position), None);
    }
}
