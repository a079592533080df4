//! Min-conflicts from a greedy start, on boards of up to three million queens.
//!
//! The start fills the board from the top, a band of 16 rows at a time. The columns queue in a
//! random order, and each gets a queen on its topmost safe square in the band, or goes to the back.
//! Once none of them has such a square, one takes a square with the fewest attackers. That leaves
//! about 20 attacking pairs among a million queens.
//!
//! A repair takes a random queen that is under attack, though never the same twice running, and
//! moves it within its column to a square with the fewest attackers. Ties are broken at random.
//!
//! A size and a seed give the same board on every platform and in every release.
//!
//! ```
//! use queens_engine::local::large::{self, Search};
//!
//! let mut search = Search::new(10_000, 1)?;
//! while search.step() {}
//! assert_eq!(search.tally().attacking_pairs, 0);
//! let columns = search.into_solution().expect("it did not give up");
//! assert!(large::is_solution(&columns)?);
//! # Ok::<(), large::Error>(())
//! ```

mod board;
mod error;
mod lines;
mod random;
mod search;
mod verify;

pub use error::{Error, SIZES};
pub use search::{Search, Tally};
pub use verify::is_solution;
