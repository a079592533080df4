//! A game with its hints and its solver. Play and every kind of puzzle sit at this table.

mod actions;
mod advice;
mod lesson;
mod mode;
mod picture;
mod sitting;
mod solving;
mod state;
mod steps;
#[cfg(test)]
mod tests;

pub use actions::{Action, Effect};
pub use advice::{Advice, Rung, contested, shortage_of_board};
pub use lesson::Lesson;
pub use mode::{Mode, News};
pub use picture::scene;
pub use sitting::Sitting;
pub use solving::Solving;
pub use state::Table;
