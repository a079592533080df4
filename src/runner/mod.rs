//! Hooks that join the model to the browser. Whatever they start stops with their component.

mod address;
mod output;
mod puzzles;
mod table;

pub use address::{left_at, resume_link, use_address};
pub use output::{OutputNote, hand_to_check, keep_output, kept_output, note_output};
pub use puzzles::{making, use_preview};
pub use table::{Seat, act_on, at_puzzle, free_play, use_table};
