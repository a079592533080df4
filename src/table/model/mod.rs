//! What the player is doing at the table, as plain Rust.

mod actions;
mod advice;
mod lesson;
mod marks;
mod mistake;
mod mode;
mod needs;
mod noting;
mod saving;
mod scene;
mod session;
mod solving;
mod state;
mod steps;
mod taps;
#[cfg(test)]
mod tests;
mod trial;

pub use actions::{Action, Effect};
pub use advice::{Advice, Depth, contested, shortage_of_board};
pub use lesson::{Lesson, Rule};
pub use marks::{draw_advice, draw_lesson};
pub use mistake::Mistake;
pub use mode::{LastEvent, Mode};
pub use saving::{at_puzzle, free_play, save};
pub use scene::{Look, scene};
pub use session::Session;
pub use solving::Solving;
pub use state::Table;
pub use steps::game_at;
pub use trial::{Choice, Trial};
