//! Playing a run of steps: the model, the hook that drives it, and its controls.

mod hook;
pub mod model;
mod narration;
mod transport;
mod words;

pub use hook::use_playback;
pub use narration::narration;
pub use transport::{Jump, SEARCH_JUMPS, Transport};

pub const STYLES: &str = include_str!("styles.css");
