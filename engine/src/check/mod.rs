//! Verdicts on what an N-queens program printed.

mod tally;

pub use tally::{Tally, tally};
