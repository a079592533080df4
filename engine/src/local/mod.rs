//! Local search: start with one queen in each column, and move queens until none attacks another.
//!
//! A [`Plan`] gives the same [`Run`] on every platform and in every release.
//!
//! ```
//! use queens_engine::local::{Columns, Method, Plan, Run};
//!
//! let mut run = Run::new(&Plan::from_start(Columns::textbook(), Method::Climb, 1));
//! assert_eq!(run.board().cost(), 17);
//! run.advance();
//! assert_eq!(run.board().cost(), 12);
//! ```

mod anneal;
mod climb;
mod columns;
mod conflicts;
mod event;
mod genetic;
pub mod large;
mod method;
mod plan;
mod run;
mod settings;

pub use columns::{Columns, StartError};
pub use event::{Ending, Event, Move, Proposal};
pub use genetic::{Birth, Population};
pub use method::{Method, MethodError};
pub use plan::Plan;
pub use run::Run;
pub use settings::{Setting, SettingError, Settings};
