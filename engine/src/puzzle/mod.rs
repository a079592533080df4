//! Puzzles: graded ones without end, one for each date, and a few classics.

mod classics;
mod daily;
mod date;
mod effort;
mod generate;
mod level;

pub use classics::{CLASSICS, Classic};
pub use daily::{daily, streak};
pub use date::{Date, DateError};
pub(crate) use generate::random_solution;
pub use generate::{generate, generate_guess_proof};
pub use level::{Grade, GradeError, Level, LevelError};
