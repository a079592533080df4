//! Local search: a sentence for each step, and its panels.

pub mod code;
pub mod large;
pub mod lesson;
pub mod panels;
pub mod steps;
pub mod trials;
