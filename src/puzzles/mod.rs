//! Puzzles: their home, the calendar, the journey's map, and the puzzle being played.

pub mod link;
mod model;
mod view;
mod words;

pub use view::{Puzzles, Today};

pub const STYLES: &str = concat!(
    include_str!("styles/home.css"),
    include_str!("styles/days.css"),
    include_str!("styles/puzzle.css"),
);
