//! Solutions: the player's collection, a gallery of every family, and the counter.

mod view;
mod words;

pub use view::Solutions;

pub const STYLES: &str = include_str!("styles.css");
