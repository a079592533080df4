//! The chessboard: it draws a [`model::Scene`], and reports the player's [`model::Intent`].

pub mod model;
mod view;
mod words;

pub use view::{Board, Thumbnail};
