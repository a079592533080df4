//! What a player means to do on a board, whichever finger, button or key said so.

use queens_engine::board::{Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Place a queen here, or lift the one that is here.
    Toggle(Square),
    /// Take this square on from empty to a cross, to a queen, and to empty again.
    Cycle(Square),
    /// Toggle the crosses on these squares, as one step.
    Cross(SquareSet),
    /// Move a queen from one square to another.
    Slide(Square, Square),
}

/// What a press on a square without a queen does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Gestures {
    /// A tap places a queen, a long press makes a cross, and a finger that moves scrolls the page.
    #[default]
    Play,
    /// A tap or a drag makes crosses.
    Marking,
    /// A drag makes crosses. A finger's tap cycles, and all else places a queen.
    Automatic,
    /// A drag makes crosses, and every tap cycles.
    CrossFirst,
    /// A drag or a long press makes crosses, and every tap places a queen.
    QueenFirst,
}

impl Gestures {
    /// What a tap, a click or a key on `square` means.
    pub fn tap(self, square: Square, has_queen: bool, is_finger: bool) -> Intent {
        match self {
            Self::Marking if !has_queen => Intent::Cross(square.into()),
            Self::CrossFirst => Intent::Cycle(square),
            Self::Automatic if is_finger => Intent::Cycle(square),
            _ => Intent::Toggle(square),
        }
    }
}
