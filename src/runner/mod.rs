//! Hooks that join the model to the browser. Whatever they start stops with their component.

mod census;
mod latest;
mod playback;
mod query;
mod table;
mod time;

pub use census::{Counting, use_census};
pub use latest::use_latest;
pub use playback::use_playback;
pub use query::{Query, use_query};
pub use table::{Seat, act_on, free_play, use_table};
pub use time::today;
