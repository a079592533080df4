use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Line, Square, SquareSet};

/// The number of squares along a board's side, from 1 to 26.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Size(u8);

/// A size that is not a whole number from 1 to 26.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board size must be a whole number from 1 to 26")]
pub struct SizeError;

impl Size {
    /// The chessboard, 8×8.
    pub const CLASSIC: Self = Self(8);
    /// The largest board, 26×26: one file for each letter.
    pub const MAX: Self = Self(26);

    /// The size with `n` squares a side.
    pub const fn new(n: u8) -> Result<Self, SizeError> {
        if n >= 1 && n <= Self::MAX.0 { Ok(Self(n)) } else { Err(SizeError) }
    }

    /// Every size, smallest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MAX.0).map(Self)
    }

    /// The number of squares a side, which is also the number of queens to place.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Whether the empty board has a solution. Only 2×2 and 3×3 have none.
    pub const fn is_solvable(self) -> bool {
        !matches!(self.0, 2 | 3)
    }

    /// Whether `square` is on this board.
    pub const fn contains(self, square: Square) -> bool {
        square.file() < self.0 && square.rank() < self.0
    }

    /// The square in `row` from the top and `column` from the left, both counted from 0.
    ///
    /// # Panics
    ///
    /// If that is off the board.
    pub fn square(self, row: u8, column: u8) -> Square {
        assert!(row < self.0 && column < self.0);
        Square::at(column, self.0 - 1 - row)
    }

    /// The row, counted from 0 at the top, of a square on this board.
    pub const fn row_of(self, square: Square) -> u8 {
        self.0 - 1 - square.rank()
    }

    /// Every square of the board.
    pub fn squares(self) -> SquareSet {
        SquareSet::from_files(self, |_| self.mask())
    }

    /// Every row from the top, then every column from the left.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        (0..self.0).rev().map(Line::Row).chain((0..self.0).map(Line::Column))
    }

    /// Every square, row by row from the top.
    pub(crate) fn reading_order(self) -> impl Iterator<Item = Square> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| self.square(row, column)))
    }

    /// One bit for each square of a line.
    pub(crate) const fn mask(self) -> u32 {
        (1 << self.0) - 1
    }
}

impl TryFrom<u8> for Size {
    type Error = SizeError;

    fn try_from(n: u8) -> Result<Self, SizeError> {
        Self::new(n)
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> u8 {
        size.0
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> usize {
        size.0.into()
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        Self::new(text.trim().parse().map_err(|_| SizeError)?)
    }
}

/// Writes `8×8`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}
