//! What a player means to do on a board, whichever finger, button or key said so.

use queens_engine::board::{Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Place a queen here, or lift the one that is here.
    Toggle(Square),
    /// Toggle the crosses on these squares, as one step.
    Cross(SquareSet),
    /// Move a queen from one square to another.
    Slide(Square, Square),
}
