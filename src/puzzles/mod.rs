//! Puzzles: their home, the calendar, the journey's map, and the puzzle being played.

pub mod link;
mod model;
mod view;
mod words;

pub use view::{Puzzles, Today};
