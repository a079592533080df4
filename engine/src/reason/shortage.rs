//! The count of diagonals: every queen needs one of each direction to herself.

use crate::board::{Position, Size, Square};

/// The safe squares lie on fewer diagonals of one direction than queens are missing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortage {
    /// How many queens are still to be placed.
    pub queens: usize,
    /// Whether the diagonals rise to the right, as a1–h8 does.
    pub rising: bool,
    /// The leftmost and the rightmost safe square on each of the diagonals, from left to right.
    pub diagonals: Vec<[Square; 2]>,
}

/// The count that shows a position cannot be completed, if one does. It takes no search.
/// A position with no safe square at all has nothing to count.
///
/// ```
/// use queens_engine::board::{Position, Size, SquareSet};
/// use queens_engine::reason::shortage;
///
/// let size = Size::MAX;
/// let corners = size.squares().iter().filter(|at| at.file().abs_diff(at.rank()) > 12);
/// let band = shortage(&Position::new(size, SquareSet::EMPTY, corners.collect())?).unwrap();
/// assert_eq!((band.queens, band.diagonals.len(), band.rising), (26, 25, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn shortage(position: &Position) -> Option<Shortage> {
    let queens = usize::from(position.size()).saturating_sub(position.all_queens().len());
    [true, false].into_iter().find_map(|rising| {
        let diagonals = safe_diagonals(position, rising);
        (1..queens).contains(&diagonals.len()).then_some(Shortage { queens, rising, diagonals })
    })
}

fn safe_diagonals(position: &Position, rising: bool) -> Vec<[Square; 2]> {
    const SIDE: u8 = Size::MAX.get();
    let mut ends = [None; 2 * SIDE as usize];
    for square in position.safe().iter() {
        let across = if rising { SIDE - square.rank() } else { square.rank() };
        ends[usize::from(square.file() + across)].get_or_insert([square; 2])[1] = square;
    }
    ends.into_iter().flatten().collect()
}
