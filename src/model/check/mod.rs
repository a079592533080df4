//! Check my program: playing a student's search, and the step of ours that answers a cause.

pub mod lesson;
pub mod reel;
