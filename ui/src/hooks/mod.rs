//! Hooks that join a component to the browser. Whatever they start stops with their component.

mod focus;
mod latest;
mod leaving;
mod options;
mod overflow;
mod shortcuts;
mod time;
mod watchers;

pub use focus::use_focus_after;
pub use latest::use_latest;
pub use leaving::use_leaving;
pub use options::{Options, Toggle, use_options};
pub use overflow::{LONGEST_SHOWN, text_in, use_overflow};
pub use shortcuts::use_shortcuts;
pub use time::{today, use_frames, use_ticks, use_today};
pub use watchers::{Watchers, use_watcher};
