//! Check my program: a student hands in what their program printed, and learns what is wrong.

pub mod link;
mod model;
mod view;
mod words;

pub use view::Check;

pub const STYLES: &str = include_str!("styles.css");
