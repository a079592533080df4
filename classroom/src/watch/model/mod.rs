//! What a step of the search means to a class: its stack, its options, its tree and its quiz.

pub mod camera;
pub mod frames;
pub mod listing;
pub mod options;
pub mod pace;
pub mod quiz;
pub mod race;
pub mod tree;
pub mod verdict;

#[cfg(test)]
mod tests;
