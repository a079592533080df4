//! Practice: sets of exercises in one technique.

pub mod link;
mod model;
mod view;
mod words;

pub use view::Practice;

pub const STYLES: &str = include_str!("styles.css");
