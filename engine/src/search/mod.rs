//! The fast, silent solver: complete a position, repair it, count its completions, list solutions.
//!
//! Every search branches on the row, column or region with the fewest open squares, and gives up
//! where those lie on fewer diagonals than queens are missing. Whether a position can be completed
//! is always decided, however long that takes: a few blocked or divided boards need seconds or far
//! more, and the problem is NP-complete, so run these calls where they can be cancelled. Only
//! optional work has a budget, which counts steps and so gives the same answer on every machine.

mod effort;
mod insight;
mod listing;
mod partial;
mod repair;

pub(crate) use effort::{Budget, Effort, Spent};
pub use insight::{Insight, insight, insight_with_progress};
pub use listing::solutions_after;
use partial::Partial;
pub(crate) use repair::repair_with;
pub use repair::{Repair, repair, repair_with_progress};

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
    complete_avoiding(position, SquareSet::EMPTY, &mut Effort::new(&mut drop))
}

/// A completion that adds no queen on the `avoided` squares.
pub(crate) fn complete_avoiding(
    position: &Position,
    avoided: SquareSet,
    effort: &mut Effort,
) -> Option<Solution> {
    Partial::new(position, avoided)?.completion(effort)
}

/// As [`complete_avoiding`], but gives up when the budget is spent.
pub(crate) fn complete_within(
    position: &Position,
    avoided: SquareSet,
    budget: Budget,
    effort: &mut Effort,
) -> Result<Option<Solution>, Spent> {
    let Some(mut partial) = Partial::new(position, avoided) else { return Ok(None) };
    effort.within(budget, |effort| partial.try_completion(effort))
}
