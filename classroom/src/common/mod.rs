//! What Watch, local search and Check share.

mod address;
mod arrows;
mod code;
pub mod language;
mod mode;
mod presenter;
mod tabs;

pub use address::{left_at, resume_link, use_address};
pub use arrows::arrows;
pub use code::Code;

pub use mode::Mode;
pub use presenter::keys_after_pointer;
pub use tabs::Tabs;

pub const WHICH_KEYS: &str = "Which keys work here?";

pub const STYLES: &str = concat!(
    include_str!("styles/modes.css"),
    include_str!("styles/choices.css"),
    include_str!("styles/layout.css"),
    include_str!("styles/panels.css"),
    include_str!("styles/code.css"),
    include_str!("styles/arrows.css"),
    include_str!("styles/how-it-works.css"),
);
