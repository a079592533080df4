//! A game with its hints and its solver. Play and every kind of puzzle are played at this table.

pub mod link;
pub mod model;
mod view;
pub mod words;

pub use model::{at_puzzle, free_play};
pub use view::{
    Clock, Share, Strip, Study, TableHandle, TableView, gestures, puzzle_title, replay_first_taps,
    take_over, use_look, use_table, visit, way_home,
};

/// Those that Play needs are in `index.html`.
pub const STYLES: &str = include_str!("styles/puzzle.css");
