mod board;
mod hint;
pub mod naive;
mod puzzle;
mod search;
