//! A game with its hints and its solver. Play and every kind of puzzle are played at this table.

pub mod link;
pub mod model;
mod view;
pub mod words;

pub use model::{at_puzzle, free_play};
pub use view::{
    Clock, Share, TableHandle, TableView, replay_first_taps, take_over, use_table, visit,
};
