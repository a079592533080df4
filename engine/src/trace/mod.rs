//! Plain backtracking that can be watched: one event a step, forwards and backwards.
//!
//! A [`Trace`] runs the search, a [`Timeline`] moves to any of its steps, and [`tree`] lays out
//! the whole search of a small board.

mod event;
mod lane;
mod machine;
mod plan;
mod timeline;
mod tree;

pub use event::{Call, Counters, Event, Outcome, Verdict};
pub use machine::Trace;
pub use plan::{Goal, GoalError, Order, OrderError};
pub use timeline::{Found, Target, Timeline};
pub use tree::{Node, tree};
