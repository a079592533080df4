//! The board and its rules: sizes, squares, regions, positions and who attacks whom.
//!
//! Files `a` to `z` run left to right and ranks 1 to N bottom to top. Searches and index lists
//! count rows from the top instead; [`Size::square`] and [`Size::row_of`] convert.

mod attacks;
mod bits;
mod line;
mod position;
mod region_map;
mod regions;
mod size;
mod solution;
mod square;
mod square_set;
mod symmetry;
mod threats;
mod unit;

pub use attacks::Shared;
pub(crate) use bits::bits;
pub use line::Line;
pub use position::{Position, PositionError};
pub(crate) use region_map::RegionMap;
pub use regions::{Region, Regions, RegionsError};
pub use size::{Size, SizeError};
pub use solution::Solution;
pub use square::{Square, SquareError};
pub use square_set::SquareSet;
pub use symmetry::Symmetry;
pub(crate) use threats::{Axis, Lane, Threats};
pub use unit::Unit;
