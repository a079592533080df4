//! Review: a win played again, with stops at the moments that cost most.

pub mod link;
mod model;
mod view;
mod words;

pub use view::Review;
