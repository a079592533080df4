//! Hooks that join the model to the browser. Whatever they start stops with their component.

mod address;
mod latest;
mod output;
mod parting;
mod playback;
mod pool;
mod puzzles;
mod query;
mod table;
mod time;

pub use address::{left_at, resume_link, use_address};
pub use latest::use_latest;
pub use output::{OutputNote, hand_to_check, keep_output, kept_output, note_output};
pub use parting::use_parting;
pub use playback::use_playback;
pub use pool::use_pool;
pub use puzzles::{making, use_preview};
pub use query::{Query, use_query};
pub use table::{Seat, act_on, at_puzzle, free_play, use_table};
pub use time::{today, use_ticks, use_today};
