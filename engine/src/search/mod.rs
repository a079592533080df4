//! The fast, silent solver: complete a position, repair it, count its completions, list solutions.
//!
//! Every search branches on the row, column or region with the fewest open squares. Whether a
//! position can be completed is always decided, however long that takes: a few blocked or divided
//! boards need seconds or far more, and the problem is NP-complete, so run these calls where they
//! can be cancelled. Only optional work has a budget, which counts steps and so gives the same
//! answer on every machine.

mod budget;
mod insight;
mod listing;
mod partial;
mod repair;

pub(crate) use budget::{Budget, Spent};
pub use insight::{Insight, insight};
pub use listing::solutions_after;
use partial::Partial;
pub use repair::{Repair, repair};

use crate::board::{Position, Solution, SquareSet};

/// A solution that keeps all of the position's queens, if there is one.
///
/// ```
/// use queens_engine::{board::{Position, Size}, search::complete};
///
/// let board = Position::empty(Size::CLASSIC);
/// assert!(complete(&board.with_queens("b4 d5".parse()?)?).is_some());
/// assert!(complete(&board.with_queens("a8 c7".parse()?)?).is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn complete(position: &Position) -> Option<Solution> {
    complete_avoiding(position, SquareSet::EMPTY)
}

/// A completion that adds no queen on the `avoided` squares.
pub(crate) fn complete_avoiding(position: &Position, avoided: SquareSet) -> Option<Solution> {
    Partial::new(position, avoided)?.completion()
}

/// As [`complete_avoiding`], but gives up when the budget is spent.
pub(crate) fn complete_within(
    position: &Position,
    avoided: SquareSet,
    mut budget: Budget,
) -> Result<Option<Solution>, Spent> {
    Partial::new(position, avoided)
        .map_or(Ok(None), |mut partial| partial.completion_within(&mut budget))
}
