//! Giving the tasks of `queens_worker` to Web Workers: one at a time, or many to a pool.

pub mod model;
mod pool;
mod query;
mod view;

pub use pool::use_pool;
pub use query::{Query, use_query};
pub use view::WorkerFailure;
