//! Check my program: the verdict, its likely cause, and the replay of a search.

pub mod blocks;
pub mod boards;
pub mod causes;
pub mod form;
mod names;
pub mod replay;
pub mod verdict;

pub use names::OutputNames;
