//! Check my program: playing a student's search, and the step of ours that answers a cause.

pub mod idea;
pub mod replay;
