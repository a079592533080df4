use serde::{Deserialize, Serialize};

use super::tokens::Crash;
use crate::board::{PositionError, Size, SquareError};

/// Why text is not a position. Lines and rows count from 1 at the top, and quoted text other than
/// an error message is cut to 20 characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum ReadError {
    #[error("there is nothing to read")]
    Empty,
    #[error("the text is over the limit of 64 KB")]
    TooLong,
    #[error("“{0}” is not a position: give squares, FEN, an index list, pairs or a grid")]
    NotAPosition(String),
    #[error("“{text}” on line {line} is not part of a position")]
    Unexpected { line: usize, text: String },
    #[error("it is unclear where the title on line {line} ends: put a colon after it")]
    UnclearTitle { line: usize },
    #[error("the board would be {0}×{0}, but boards go from 1×1 to 26×26")]
    BoardSize(usize),
    #[error("the board must be square, not {0}×{1}")]
    NotSquare(usize, usize),
    #[error("the text has boards of both {0} and {1}: give one size at a time")]
    MixedSizes(Size, Size),
    #[error("lines {0} and {1} start different positions in different formats: keep one format")]
    MixedFormats(usize, usize),
    #[error(transparent)]
    Square(#[from] SquareError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("given queens and blocked squares need a grid, with G and # for them")]
    NeedsGrid,
    #[error("the FEN has pieces other than queens, such as “{0}”")]
    OtherPieces(char),
    #[error("row {row} has {found} squares where {expected} are expected (line {line})")]
    RowLength { line: usize, row: usize, found: usize, expected: usize },
    #[error("the grid from line {line} is {width} wide but {height} high")]
    GridHeight { line: usize, width: usize, height: usize },
    #[error("either “{0}” or “{1}” could mean a queen: use Q for queens and . for empty squares")]
    AmbiguousMarks(char, char),
    #[error("the list on line {line} has length {found} where {expected} is expected")]
    ListLength { line: usize, found: usize, expected: usize },
    #[error("column {column} on line {line} is off the {size} board")]
    ColumnOffBoard { line: usize, column: usize, size: Size },
    #[error(
        "neither 0 nor {0} appears, so counting from 0 or from 1 is ambiguous: give squares or a grid"
    )]
    AmbiguousBase(u8),
    #[error("both 0 and {0} appear, but the board has only {0} columns")]
    MixedBase(u8),
    #[error("the first number of each list may be its numbering: put a colon after it if so")]
    AmbiguousNumbering,
    /// No longer given: pairs are read, with the row first.
    #[error("pairs of numbers could put the row or the column first: give squares such as b4")]
    Pairs,
    #[error("the text is over the limit of 8 MB")]
    OutputTooLong,
    #[error("“{text}” on line {line} is off the {size} board")]
    PairOffBoard { line: usize, text: String, size: Size },
    #[error("“{text}” on line {line} names a square for the second time")]
    PairRepeated { line: usize, text: String },
    #[error("it has no board, only the error message “{}” on line {}", .0.text, .0.line)]
    Crash(Crash),
    #[error("line {line} is source code. Run the program, and give only what it prints")]
    Source { line: usize },
}

impl ReadError {
    /// The size of a board with `side` squares a side.
    pub(crate) fn size(side: usize) -> Result<Size, Self> {
        u8::try_from(side).ok().and_then(|n| Size::new(n).ok()).ok_or(Self::BoardSize(side))
    }

    /// A board with `side` squares a side is among boards of `size`.
    pub(super) fn other_size(size: Size, side: usize) -> Self {
        Self::size(side).map_or_else(|error| error, |other| Self::MixedSizes(size, other))
    }
}

pub(super) fn excerpt(text: &str) -> String {
    text.trim().lines().next().unwrap_or_default().chars().take(20).collect()
}
