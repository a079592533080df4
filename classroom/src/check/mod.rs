//! Check my program: a student hands in what their program printed, and learns what is wrong.

pub mod link;
mod model;
mod view;
mod words;

pub use view::Check;

pub const STYLES: &str =
    concat!(include_str!("styles/screen.css"), include_str!("styles/reading.css"));
