//! Local search: a sentence for each step, and its panels.

pub mod code;
pub mod how_it_works;
pub mod large;
pub mod panels;
pub mod steps;
pub mod trials;
