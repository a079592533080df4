//! Hooks that join a component to the browser. Whatever they start stops with their component.

mod latest;
mod leaving;
mod options;
mod shortcuts;
mod time;
mod watchers;

pub use latest::use_latest;
pub use leaving::use_leaving;
pub use options::{Options, Toggle, use_options};
pub use shortcuts::use_shortcuts;
pub use time::{today, use_frames, use_ticks, use_today};
pub use watchers::{Watchers, use_watcher};
