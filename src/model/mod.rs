//! What the player is doing, as plain Rust: no Yew, no browser, no clock.

pub mod annex;
pub mod calendar;
pub mod check;
pub mod intent;
pub mod lecture;
pub mod local;
pub mod playback;
pub mod scene;
pub mod table;
pub mod work;
