//! Puzzles: graded ones without end, one for each date, and a few classics.

mod classics;
mod daily;
mod date;
mod effort;
mod generate;
mod level;
mod random;

pub use classics::{CLASSICS, Classic};
pub use daily::{daily, streak};
pub use date::{Date, DateError};
pub use generate::generate;
pub use level::{Grade, GradeError, Level, LevelError};
