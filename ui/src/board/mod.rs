//! The chessboard: it draws a [`model::Scene`], and reports the player's [`model::Intent`].

pub mod model;
mod view;
mod words;

pub use view::{Board, DrawingBoard, Thumbnail};

/// Those of [`DrawingBoard`], which no first screen needs.
pub const DRAWING_STYLES: &str = include_str!("styles/drawing.css");
