//! The classroom. It is built as two modules, so that Watch opens without downloading Check:
//! [`App`] has Watch and local search, and [`CheckApp`] has Check.
//!
//! Each folder but `common` has the same parts: `link`, `model`, `words`, `view` and `styles`.

mod app;
mod check;
mod common;
mod local;
mod route;
mod watch;

pub use app::{App, CheckApp};
