//! A game in progress, with undo, and the solutions that a player has found.

mod collection;
mod history;
mod moves;

pub use collection::{Collection, Find, Novelty};
pub use history::Game;
pub use moves::Move;
