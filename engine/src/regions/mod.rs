//! Puzzles on boards with regions: graded ones without end, and one for each date.

mod daily;
mod effort;
mod generate;
mod level;
mod shape;
mod sketch;

pub use daily::{daily, daily_level};
pub use generate::generate;
pub use level::{Grade, GradeError, Level, LevelError};
pub(crate) use sketch::{Shift, Sketch, spread};
