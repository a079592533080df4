//! Watch: backtracking, one step at a time.

pub mod link;
mod model;
mod view;
mod words;

pub use view::Watch;
