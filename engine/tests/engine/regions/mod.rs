mod board;
mod hint;
pub mod naive;
mod search;
