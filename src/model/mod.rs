//! What the player is doing, as plain Rust.

pub mod intent;
pub mod scene;
