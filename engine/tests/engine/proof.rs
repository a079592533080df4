//! Proofs of dead ends, on every position of 8×8 whose queens do not attack.

use std::collections::HashSet;

use queens_engine::{
    board::{Position, Size, Square, SquareSet},
    reason::{Proof, dead_end_proof},
};

use crate::oracle::{completions, in_line};

/// By the naive rule alone: the cases are all of the unit's safe squares, and each fails in turn.
fn is_sound(proof: &Proof, board: &Position, queens: &[Square]) -> bool {
    let unit = board.squares_of(proof.unit);
    let safe = unit.iter().filter(|&square| !queens.iter().any(|&queen| in_line(queen, square)));
    !queens.iter().any(|&queen| unit.contains(queen))
        && safe.collect::<SquareSet>() == proof.cases.iter().map(|&(square, _)| square).collect()
        && proof
            .cases
            .iter()
            .all(|(square, rest)| is_sound(rest, board, &[queens, &[*square]].concat()))
}

fn extend(queens: &mut Vec<Square>, visit: &mut impl FnMut(&[Square])) {
    visit(queens);
    let last = queens.last().map(|queen| queen.file());
    for square in Size::CLASSIC.squares().iter().filter(|square| Some(square.file()) > last) {
        if !queens.iter().any(|&queen| in_line(queen, square)) {
            queens.push(square);
            extend(queens, visit);
            queens.pop();
        }
    }
}

#[test]
fn every_dead_end_has_a_sound_proof() {
    let board = Position::empty(Size::CLASSIC);
    let mut alive = HashSet::new();
    for solution in completions(&board) {
        let subset = |bits: u32| {
            solution
                .iter()
                .zip(0..)
                .filter(|(_, bit)| bits >> bit & 1 == 1)
                .map(|it| it.0)
                .collect::<SquareSet>()
        };
        alive.extend((0..256).map(subset));
    }
    let mut dead_ends = [0; 9];
    extend(&mut vec![], &mut |queens| {
        let position = board.with_queens(queens.iter().copied().collect()).unwrap();
        if !alive.contains(&position.queens()) {
            let proof = dead_end_proof(&position);
            assert!(proof.is_some_and(|proof| is_sound(&proof, &board, queens)), "{queens:?}");
            dead_ends[queens.len()] += 1;
        }
    });
    assert_eq!((dead_ends[2], dead_ends[3], dead_ends[5]), (236, 6288, 46_736 - 5_072));
}

#[test]
fn a_position_that_can_be_finished_has_no_proof() {
    for queens in ["", "b4 d5", "a8 e7 h6 f5 c4 g3 b2", "a8 e7 h6 f5 c4 g3 b2 d1"] {
        let position = Position::empty(Size::CLASSIC).with_queens(queens.parse().unwrap()).unwrap();
        assert_eq!(dead_end_proof(&position), None);
    }
}
