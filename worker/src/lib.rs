//! Everything that can take long. Each [`Task`] is a type that names its own answer.
//!
//! The page links only the types and [`wire::request`]; the searches behind [`Task::run`] end up in
//! the worker's module alone.

mod check;
mod coach;
mod compare;
mod hint;
pub mod large;
mod make;
mod plan;
mod run;
mod task;
pub mod tasks;
mod trials;
pub mod wire;

pub use compare::Work;
pub use hint::FoundHint;
pub use make::Aim;
pub use plan::Plan;
pub use run::Run;
pub use task::{Progress, Task};
pub use trials::Trial;
