//! What the player is doing, as plain Rust: no Yew, no browser, no clock.

pub mod annex;
pub mod calendar;
pub mod check;
pub mod lecture;
pub mod local;
pub mod table;
