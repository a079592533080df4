//! The parts that screens are made of. Props go down and intents come up; none knows a route or a save.

pub mod board;
pub mod code;
pub mod controls;
pub mod dialog;
pub mod help;
pub mod menu;
pub mod narration;
pub mod options;
pub mod question;
pub mod share;
pub mod shortcuts;
pub mod table;
pub mod tabs;
pub mod teaser;
pub mod text;
pub mod transport;
