//! The board and its rules: sizes, squares, positions and who attacks whom.
//!
//! Files `a` to `z` run left to right and ranks 1 to N bottom to top. Searches and index lists
//! count rows from the top instead; [`Size::square`] and [`Size::row_of`] convert.

mod attacks;
mod bits;
mod line;
mod position;
mod size;
mod solution;
mod square;
mod square_set;
mod symmetry;

pub(crate) use bits::bits;
pub use line::Line;
pub use position::{Position, PositionError};
pub use size::{Size, SizeError};
pub use solution::Solution;
pub use square::{Square, SquareError};
pub use square_set::SquareSet;
pub use symmetry::Symmetry;
