//! The most useful thing to tell a player, with its evidence.
//!
//! What is wrong comes first: a conflict, a dead end, a mistaken cross. Where nothing is, a
//! deduction is preferred to a square that only search vouches for. Applying hint after hint wins
//! from any position of a board that has a solution.

use serde::{Deserialize, Serialize};

use super::{
    Chain, Deduction,
    crosses::{self, Verdict},
    deduce, refute,
};
use crate::{
    board::{Position, Square, SquareSet},
    search::{Effort, Repair, repair_with},
};

/// A hint. The player's crosses are never taken on trust.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Hint {
    /// There is nothing left to do.
    Solved,
    /// The board has no solution, whatever the player lifts. The
    /// [`shortage`](super::shortage) of the [cleared](Position::cleared) position may say why.
    NoSolution,
    /// Two queens share a line or a region: [`Position::shared`] says which.
    Conflict {
        /// One of the pairs of [`Position::conflicts`].
        queens: [Square; 2],
        /// The one to lift: it is the player's, and the best
        /// [`repair`](crate::search::repair) does without it.
        lift: Square,
    },
    /// No queens conflict, but they cannot be completed.
    DeadEnd {
        /// Why not, if a short chain shows it. Otherwise a [`shortage`](super::shortage) may.
        proof: Option<Chain>,
        /// The player's queens to lift, after which the rest can be completed.
        lift: SquareSet,
        /// Whether it is proved that lifting fewer cannot do.
        fewest: bool,
    },
    /// The queens can be completed, but every completion needs a crossed square.
    WrongCross {
        /// A crossed square that some completion needs.
        square: Square,
        /// Whether every completion needs it. If not, no cross is wrong by itself.
        alone: bool,
    },
    /// A step that a person could work out.
    Deduced {
        /// The step. It never rules out a square that is already crossed.
        deduction: Deduction,
        /// The crosses that the step relies on. No completion passes through any of them.
        crosses: SquareSet,
    },
    /// There is no deduction, but search found a way on.
    Completable {
        /// An uncrossed square of a completion. That completion avoids all of the crosses, unless
        /// they make a puzzle too hard to settle quickly, which takes a board over 12×12.
        square: Square,
    },
}

/// The hint for a position on which the player has crossed out `crosses`. Crosses on squares that
/// are not safe are ignored.
///
/// ```
/// use queens_engine::board::{Position, Size, SquareSet};
/// use queens_engine::reason::{Hint, hint};
///
/// let stuck = Position::empty(Size::CLASSIC).with_queens("a8 c7 e6 g5 d3".parse()?)?;
/// let Hint::DeadEnd { lift, fewest, .. } = hint(&stuck, SquareSet::EMPTY) else { panic!() };
/// assert_eq!((lift, fewest), ("a8".parse()?, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(position: &Position, crosses: SquareSet) -> Hint {
    hint_with_progress(position, crosses, &mut drop)
}

/// As [`hint`]. If it takes long, `report` is told now and then how many positions it has tried.
pub fn hint_with_progress(
    position: &Position,
    crosses: SquareSet,
    report: &mut dyn FnMut(u64),
) -> Hint {
    hint_among(position, crosses, |_| true, &mut Effort::new(report))
}

/// As [`hint`], for a caller that can state only some deductions.
pub(crate) fn hint_among(
    position: &Position,
    crosses: SquareSet,
    can_state: fn(&Deduction) -> bool,
    effort: &mut Effort,
) -> Hint {
    if position.is_solved() {
        return Hint::Solved;
    }
    let Some(Repair { lift, fewest, solution }) = repair_with(position, effort) else {
        return Hint::NoSolution;
    };
    if !lift.is_empty() {
        return conflict(position, lift).unwrap_or_else(|| Hint::DeadEnd {
            proof: refute(position),
            lift,
            fewest,
        });
    }
    let crosses = crosses & position.safe();
    match crosses::judge(position, crosses, solution, effort) {
        Verdict::Wrong { square, alone } => Hint::WrongCross { square, alone },
        Verdict::Passable { square } => {
            deduction(position, crosses, can_state, effort).unwrap_or(Hint::Completable { square })
        }
    }
}

fn conflict(position: &Position, spare: SquareSet) -> Option<Hint> {
    position.conflicts().into_iter().find_map(|queens| {
        let lift = queens.into_iter().find(|&queen| spare.contains(queen))?;
        Some(Hint::Conflict { queens, lift })
    })
}

fn deduction(
    position: &Position,
    crosses: SquareSet,
    can_state: fn(&Deduction) -> bool,
    effort: &mut Effort,
) -> Option<Hint> {
    // Each cross costs a search. If all of them together yield nothing, the right ones cannot.
    deduce(position, crosses)?;
    let right = crosses::right(position, crosses, effort);
    let deduction = deduce(position, right).filter(can_state)?;
    let crosses = crosses::relied_on(&deduction, right, position);
    Some(Hint::Deduced { deduction, crosses })
}
