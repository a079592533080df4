//! The parts that screens are made of. Props go down and intents come up; none knows a route or a save.

pub mod code;
pub mod help;
pub mod share;
pub mod table;
pub mod tabs;
