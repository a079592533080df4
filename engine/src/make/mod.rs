//! Making a region puzzle by hand: a [`Drawing`], the [`verdict`] on it, and help to finish it.
//!
//! Each kind of help takes the `locked` squares, and leaves every region that has one as it is. The work
//! is counted, so the same call gives the same drawing everywhere.
//!
//! ```
//! use queens_engine::board::SquareSet;
//! use queens_engine::make::{Drawing, Verdict, grow, make_unique, verdict};
//!
//! let begun: Drawing = "AA---- AA---- ------ ------ ------ ------".parse()?;
//! let whole = grow(&begun, SquareSet::EMPTY, 1);
//! let puzzle = make_unique(&whole, SquareSet::EMPTY).unwrap();
//! assert!(matches!(verdict(&puzzle), Verdict::Unique { .. }));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod area;
mod drawing;
mod grow;
mod read;
mod regrade;
mod solutions;
mod unique;
mod verdict;

pub use drawing::Drawing;
pub use grow::{grow, random_division};
pub use read::DrawingError;
pub use regrade::{easier, harder};
pub use unique::make_unique;
pub use verdict::{Reason, Verdict, verdict};
