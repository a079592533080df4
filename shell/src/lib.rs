//! What stands around both apps: the tabs and alerts, the open saves, and the links by which
//! features reach one another.

mod alerts;
pub mod captions;
mod frame;
pub mod links;
pub mod output;
mod root;
mod saves;
mod theme;
mod words;

pub use frame::{Frame, Tab};
pub use root::render;
pub use saves::{edit_settings, store, use_saved, use_store};
pub use theme::ThemeSelect;
pub use words::GAME;
