//! Counts every solution and family of a board up to 20×20, in batches that can run anywhere.
//!
//! ```
//! use queens_engine::{board::Size, count::{Batch, Tally, batches}};
//!
//! let tally: Tally = batches(Size::CLASSIC).unwrap().into_iter().map(Batch::count).sum();
//! assert_eq!((tally.solutions(), tally.families()), (92, 12));
//! ```
//!
//! # Method
//!
//! The count meets in the middle, and never builds a whole solution.
//!
//! 1. **Split.** A solution gives half of the columns to the upper rows and the rest to the lower
//!    rows; on an odd board the middle row's queen takes one first. The two mirrors turn a split
//!    into up to three others with as many solutions, so one stands for them all.
//! 2. **List.** For a split, list the ways to fill each half, by joining those of its two
//!    quadrants. Rows and columns are then settled, so a filling is just the set of its diagonals:
//!    one `u64`. Exchanging rows and columns pairs the solutions off, and the fillings that only
//!    the second of a pair would need are never made.
//! 3. **Match.** A solution is an upper and a lower filling with no diagonal in common. Lower
//!    fillings are indexed a block at a time, one bit each, so that a few vector operations test
//!    an upper filling against hundreds of them.
//!
//! Families follow by Burnside's lemma from the solutions that a turn leaves unchanged.

mod batch;
mod block;
mod diagonals;
mod half;
mod list;
mod pairs;
mod quadrant;
mod quarter_turn;
mod side;
mod split;
mod subsets;
mod tally;

pub use batch::{Batch, LARGEST, batches};
pub use tally::Tally;
