//! All that is saved. Each part has its own key, so one damaged save costs only itself.

mod aside;
mod attempt;
mod backup;
mod format;
mod records;
mod settings;
mod shelf;
mod slot;
mod slots;
#[cfg(test)]
mod tests;
mod writer;

pub use aside::SetAside;
pub use attempt::Attempt;
pub use backup::{Backup, Refusal};
pub use format::Unreadable;
pub use records::{Records, Win};
pub use slots::Store;
pub use writer::{Notice, Trouble};
