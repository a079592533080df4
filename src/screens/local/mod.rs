//! Local search.

mod large;

pub use large::Large;
