mod board;
pub mod hint;
pub mod naive;
mod puzzle;
mod search;
