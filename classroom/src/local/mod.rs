//! Local search: five methods, and min-conflicts on very large boards.

pub mod link;
mod model;
mod view;
mod words;

pub use view::{Large, Local};
