//! A local search as it is watched: its timeline, its picture and its trials.

pub mod film;
pub mod picture;
#[cfg(test)]
mod tests;
pub mod trials;
