//! The choices that make one reading of a text.

use serde::{Deserialize, Serialize};

use crate::board::Size;

/// One way to read a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Way {
    /// What the text is taken to hold.
    pub shape: Shape,
    /// The boards' size, unless nothing tells it.
    pub size: Option<Size>,
    /// Whether lists and pairs call the first row and column 1 rather than 0.
    pub counted_from_one: bool,
    /// Whether lists have one entry a column, and pairs give the column first.
    pub by_columns: bool,
    /// Whether the first number of each list is only its numbering.
    pub numbered: bool,
    /// Whether lists start with the slot 0 that an array counted from 1 leaves unused.
    pub has_unused_slot: bool,
    /// What `#` means, in grids that have it.
    pub hash: Option<HashMark>,
}

/// What a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Shape {
    /// Names of squares: `b4 d5`.
    Squares,
    /// The piece placement of chess: `1Q2/3Q/4/4`.
    Fen,
    /// One index for each row: `[1, 3, 0, 2]`.
    Lists,
    /// Two indices for each queen: `(0, 1)`, `{0: 1}`, `row 0, column 1`.
    Pairs,
    /// A mark for each square.
    Grids,
    /// No boards, only how many there are.
    Count,
}

/// What `#` means in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum HashMark {
    /// A blocked square, as in the game's own grids.
    Blocked,
    /// A queen.
    Queen,
    /// An empty square, perhaps a dark one.
    Empty,
}

impl Way {
    /// How many entries at the start of a list are no queens.
    pub(crate) const fn skipped(self) -> usize {
        (self.numbered || self.has_unused_slot) as usize
    }

    pub(crate) const fn new(shape: Shape, size: Option<Size>) -> Self {
        Self {
            shape,
            size,
            counted_from_one: false,
            by_columns: false,
            numbered: false,
            has_unused_slot: false,
            hash: None,
        }
    }
}
