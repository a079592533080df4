//! Hints in terms of rows and columns: a view of [`reason::hint`], which also speaks of regions.
//!
//! What is wrong comes first: a conflict, a dead end, a mistaken cross. Where nothing is, a
//! deduction is preferred to a square that only search vouches for. Applying hint after hint wins
//! from any position of a board that has a solution.

use serde::{Deserialize, Serialize};

use crate::{
    board::{Position, Square, SquareSet},
    deduce::{Chain, Deduction},
    reason,
    search::Effort,
};

/// A hint. The player's crosses are never taken on trust.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// There is nothing left to do.
    Solved,
    /// The board has no solution, whatever the player lifts.
    NoSolution,
    /// Two queens attack one another.
    Conflict {
        /// One of the pairs of [`Position::conflicts`].
        queens: [Square; 2],
        /// The one to lift: it is the player's, and the best
        /// [`repair`](crate::search::repair) does without it.
        lift: Square,
    },
    /// No queens conflict, but they cannot be completed.
    DeadEnd {
        /// Why not, or `None` if only search ruled it out.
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
/// are not safe are ignored. Where the reasoning would name a region, the hint gives none.
///
/// ```
/// use queens_engine::board::{Position, Size, SquareSet};
/// use queens_engine::hint::{Hint, hint};
///
/// let stuck = Position::empty(Size::CLASSIC).with_queens("a8 c7 e6 g5 d3".parse()?)?;
/// let Hint::DeadEnd { lift, fewest, .. } = hint(&stuck, SquareSet::EMPTY) else { panic!() };
/// assert_eq!((lift, fewest), ("a8".parse()?, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(position: &Position, crosses: SquareSet) -> Hint {
    let can_state = |step: &_| Deduction::of_lines(step).is_some();
    match reason::hint_among(position, crosses, can_state, &mut Effort::new(&mut drop)) {
        reason::Hint::Solved => Hint::Solved,
        reason::Hint::NoSolution => Hint::NoSolution,
        reason::Hint::Conflict { queens, lift } => Hint::Conflict { queens, lift },
        reason::Hint::DeadEnd { proof, lift, fewest } => {
            Hint::DeadEnd { proof: proof.as_ref().and_then(Chain::of_lines), lift, fewest }
        }
        reason::Hint::WrongCross { square, alone } => Hint::WrongCross { square, alone },
        reason::Hint::Deduced { deduction, crosses } => {
            let deduction = Deduction::of_lines(&deduction).expect("only these were asked for");
            Hint::Deduced { deduction, crosses }
        }
        reason::Hint::Completable { square } => Hint::Completable { square },
    }
}
