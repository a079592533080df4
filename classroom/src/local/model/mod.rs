//! A local search as it is watched: its timeline, its picture and its trials.

pub mod camera;
pub mod pixels;
pub mod scene;
#[cfg(test)]
mod tests;
pub mod timeline;
pub mod trials;
