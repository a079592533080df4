//! What the player is doing at the table, as plain Rust.

mod actions;
mod advice;
mod lesson;
mod mode;
mod scene;
mod session;
mod solving;
mod state;
mod steps;
#[cfg(test)]
mod tests;

pub use actions::{Action, Effect};
pub use advice::{Advice, Depth, contested, shortage_of_board};
pub use lesson::Lesson;
pub use mode::{LastEvent, Mode};
pub use scene::scene;
pub use session::Session;
pub use solving::Solving;
pub use state::Table;
