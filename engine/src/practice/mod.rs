//! Exercises: positions in which one technique is the simplest step, and verdicts on the answers.
//!
//! ```
//! use queens_engine::{practice::exercise, reason::Technique};
//!
//! let squeeze = exercise(Technique::Starves, 1850);
//! assert!(squeeze.judge_crosses(squeeze.step.ruled_out()).is_ok());
//! assert!(squeeze.judge_crosses(squeeze.solution - squeeze.position.all_queens()).is_err());
//! ```

mod exercise;
mod generate;

pub use exercise::{Exercise, Flaw};
pub use generate::exercise;
