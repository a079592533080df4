//! What Watch, local search and Check share.

mod address;
mod code;
pub mod language;
mod mode;
mod presenter;
mod tabs;

pub use address::{left_at, resume_link, use_address};
pub use code::Code;

pub use mode::Mode;
pub use presenter::keys_after_pointer;
pub use tabs::Tabs;

pub const WHICH_KEYS: &str = "Which keys work here?";
