//! The techniques that a person uses and the hints that name them, on any board.
//!
//! Rows, columns and regions are all [`Unit`](crate::board::Unit)s, which need exactly one queen.
//! A square is *open* if it is safe and has not been ruled out. The techniques are monotone: what
//! they can solve, they still solve after any correct queens and crosses are added, in any order.

mod choice;
mod confine;
mod crosses;
mod deduction;
mod grid;
mod guess;
mod hint;
mod proof;
mod route;
mod shortage;
mod techniques;
mod units;
mod walk;

pub use deduction::{Chain, Deduction, Forced, Technique};
pub(crate) use grid::Grid;
pub(crate) use hint::hint_among;
pub use hint::{Hint, hint, hint_with_progress};
pub use proof::{Proof, dead_end_proof};
pub(crate) use route::Goal;
pub use shortage::{Shortage, shortage};

use crate::board::{Position, RegionMap, SquareSet};

/// The most helpful deduction by the simplest technique that has one.
///
/// The position should have no conflict, and the `excluded` squares are taken as ruled out. There
/// is no deduction once a unit is empty.
///
/// ```
/// use queens_engine::board::{Position, Regions, SquareSet};
/// use queens_engine::reason::{Technique, deduce};
///
/// let puzzle = Position::from("AABB CCBB CCDD CCDD".parse::<Regions>()?);
/// let deduction = deduce(&puzzle, SquareSet::EMPTY).unwrap();
/// assert_eq!(deduction.technique(), Technique::RegionInLine);
/// assert_eq!(deduction.ruled_out().to_string(), "c4,d4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deduce(position: &Position, excluded: SquareSet) -> Option<Deduction> {
    Grid::new(position, &RegionMap::new(position), excluded).best_deduction()
}

/// The shortest chain that shows a position with no conflict to be a dead end, if one does.
pub(crate) fn refute(position: &Position) -> Option<Chain> {
    Grid::new(position, &RegionMap::new(position), SquareSet::EMPTY).shortest_chain()
}
