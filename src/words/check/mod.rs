//! Check my program: the verdict, its likely cause, and the replay of a search.

mod tally;

pub use tally::{FROM_IMPORT, one_line};
