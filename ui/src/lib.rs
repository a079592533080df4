//! What both apps are made of. Nothing here knows a feature or a save.

pub mod board;
pub mod browser;
pub mod controls;
pub mod hooks;
pub mod link;
pub mod playback;
pub mod tasks;
pub mod words;
