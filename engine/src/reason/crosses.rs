//! Checking the player's crosses, on the safe squares of a position that can be completed.

use super::Deduction;
use crate::{
    board::{Position, Solution, Square, SquareSet, Unit},
    search::{Budget, Effort, Spent, complete_avoiding, complete_within},
};

/// For avoiding all of the crosses at once. Crossing out a quarter of a large board can leave too
/// few columns for some of its rows, which backtracking is hopelessly slow to notice.
const BUDGET: Budget = Budget::steps(15_000_000);

pub(super) enum Verdict {
    /// Every completion needs a crossed square, and one needs this (all do, if `alone`).
    Wrong { square: Square, alone: bool },
    /// This uncrossed square is part of a completion.
    Passable { square: Square },
}

/// Whether the crosses leave a way on. `known` is any completion.
pub(super) fn judge(
    position: &Position,
    crosses: SquareSet,
    known: Solution,
    effort: &mut Effort,
) -> Verdict {
    let to_place = |solution: Solution| {
        (solution.queens() - position.all_queens()).first().expect("the position is not solved")
    };
    let in_the_way = known.queens() & crosses;
    let Some(suspect) = in_the_way.first() else {
        return Verdict::Passable { square: to_place(known) };
    };
    if let Some(square) = unavoidable(position, in_the_way, effort) {
        return Verdict::Wrong { square, alone: true };
    }
    let budget = BUDGET.unless_small(position.size());
    let way_on = match complete_within(position, crosses, budget, effort) {
        Ok(solution) => solution.map(to_place),
        // Any sound move will do: with more queens down, the crosses become easy to judge.
        Err(Spent) => (position.safe() - crosses)
            .iter()
            .find(|&square| through(position, square, effort).is_some()),
    };
    way_on.map_or(Verdict::Wrong { square: suspect, alone: false }, |square| Verdict::Passable {
        square,
    })
}

/// The crosses that no completion passes through.
pub(super) fn right(position: &Position, crosses: SquareSet, effort: &mut Effort) -> SquareSet {
    let mut right = crosses;
    for cross in crosses.iter() {
        if right.contains(cross)
            && let Some(solution) = through(position, cross, effort)
        {
            right = right - solution.queens();
        }
    }
    right
}

/// Those of the `right` crosses without which the deduction's argument fails.
pub(super) fn relied_on(deduction: &Deduction, right: SquareSet, board: &Position) -> SquareSet {
    let squares_of = |units: &[Unit]| {
        units.iter().fold(SquareSet::EMPTY, |all, &unit| all | board.squares_of(unit))
    };
    match deduction {
        Deduction::OnlySquare(forced) => right & board.squares_of(forced.unit),
        Deduction::Confined { units, within, .. } => {
            right & (squares_of(units) - squares_of(within))
        }
        Deduction::Starves { squares, unit } => {
            let in_unit = right & board.squares_of(*unit);
            squares
                .iter()
                .fold(SquareSet::EMPTY, |all, square| all | (in_unit - board.reach(square)))
        }
        Deduction::WhatIf { square, chain } => {
            let (mut relied_on, mut unattacked) = (SquareSet::EMPTY, right - board.reach(*square));
            for forced in &chain.forced {
                relied_on = relied_on | (unattacked & board.squares_of(forced.unit));
                unattacked = unattacked - board.reach(forced.square);
            }
            relied_on | (unattacked & board.squares_of(chain.emptied))
        }
    }
}

/// One of the `suspects` that every completion passes through.
fn unavoidable(
    position: &Position,
    mut suspects: SquareSet,
    effort: &mut Effort,
) -> Option<Square> {
    loop {
        let suspect = suspects.first()?;
        match complete_avoiding(position, suspect.into(), effort) {
            Some(solution) => suspects = suspects & solution.queens(),
            None => return Some(suspect),
        }
    }
}

fn through(position: &Position, square: Square, effort: &mut Effort) -> Option<Solution> {
    let with_queen = position.with_queens(position.queens() | square.into()).ok()?;
    complete_avoiding(&with_queen, SquareSet::EMPTY, effort)
}
