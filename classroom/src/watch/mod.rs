//! Watch: backtracking, one step at a time, and its orders in a race.

pub mod link;
mod model;
mod view;
mod words;

pub use view::{RaceScreen, Watch};

pub const STYLES: &str = concat!(
    include_str!("styles/quiz.css"),
    include_str!("styles/projected.css"),
    include_str!("styles/panels.css"),
    include_str!("styles/calls.css"),
    include_str!("styles/tree.css"),
    include_str!("styles/compare.css"),
    include_str!("styles/race.css"),
);
