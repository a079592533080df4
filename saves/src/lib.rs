//! All that the game stores. Each part has its own key, so one damaged save costs only itself.
//!
//! [`Store`] is the way in. It reads and writes through a [`Storage`], and so needs no browser.

mod aside;
mod attempt;
mod attempt_list;
mod backup;
mod captions;
mod drafts;
mod format;
mod free_play;
mod notes;
mod origin;
mod records;
mod settings;
mod slot;
mod solves;
mod store;
#[cfg(test)]
mod tests;
mod writer;

pub use aside::Unfinished;
pub use attempt::Attempt;
pub use backup::{Backup, Merged, Refusal};
pub use drafts::Drafts;
pub use format::Unreadable;
pub use free_play::{EarlierBoards, FreePlay};
pub use notes::{Help, Notes};
pub use origin::{Kind, Level, Origin};
pub use records::{Records, Win};
pub use settings::{FirstTap, PuzzleSettings, Settings, Theme};
pub use solves::{HelpCounts, Solve, Solves};
pub use store::Store;
pub use writer::{Backlog, Storage, Trouble};
