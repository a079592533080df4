//! Local search: five methods, and min-conflicts on very large boards.

pub mod link;
mod model;
mod view;
mod words;

pub use view::{Large, Local};

pub const STYLES: &str = concat!(
    include_str!("styles/layout.css"),
    include_str!("styles/chart.css"),
    include_str!("styles/panels.css"),
    include_str!("styles/large.css"),
);
