//! All that is said at the table.

pub mod gestures;
pub mod help;
pub mod hints;
pub mod lesson;
mod moves;
pub mod names;
pub mod pace;
pub mod reasons;
pub mod search;
pub mod share;
mod status;

pub use status::{collected, message, refute, rule, tried};
