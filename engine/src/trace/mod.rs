//! Plain backtracking that can be watched: one event a step, forwards and backwards.
//!
//! A [`Trace`] runs the search, a [`Timeline`] moves to any of its steps, and its
//! [`outline`](Timeline::outline) is the search tree of any stretch of them.

mod event;
mod lane;
mod machine;
mod plan;
mod timeline;
mod tree;

pub use event::{Call, Counters, Event, Outcome, Verdict};
pub use machine::{Branch, Trace};
pub use plan::{Algorithm, AlgorithmError, Goal, GoalError, Order, OrderError};
pub use timeline::{Found, Target, Timeline};
pub use tree::{Node, tree};
