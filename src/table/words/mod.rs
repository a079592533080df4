//! All that is said at the table.

pub mod help;
pub mod hints;
pub mod lesson;
mod moves;
pub mod share;
mod status;

pub use status::{collected, message, rule, tried};
