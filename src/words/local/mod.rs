//! Local search: a sentence for each step, and its panels.

pub mod large;
