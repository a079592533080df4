//! The editor, in which a player paints a region puzzle.

pub mod link;
pub mod model;
mod view;
mod words;

pub use view::Make;

pub const STYLES: &str = include_str!("styles.css");
