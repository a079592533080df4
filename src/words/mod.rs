//! Every sentence, as a function of facts. This file has the small pieces that they share.
//!
//! What stands between backticks is a name or code, which a page's translation must leave alone.

pub mod backup;
pub mod calendar;
pub mod check;
pub mod errors;
pub mod frame;
pub mod help;
pub mod hints;
pub mod journey;
pub mod local;
mod moves;
pub mod notation;
pub mod puzzles;
pub mod solutions;
pub mod table;
pub mod watch;
