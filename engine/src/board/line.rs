use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Size, Square, SquareSet};

/// A row or a column. A solution has exactly one queen on each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Line {
    /// The row of this rank, from 0 at the bottom.
    Row(u8),
    /// The column of this file, from 0 at the left.
    Column(u8),
}

impl Line {
    /// The line's squares on a board of `size`.
    pub fn squares(self, size: Size) -> SquareSet {
        SquareSet::from_files(size, |file| match self {
            Self::Row(rank) if rank < size.get() => 1 << rank,
            Self::Column(own) if own == file => size.mask(),
            _ => 0,
        })
    }

    /// The square at file `index` of a row, or at rank `index` of a column.
    pub(crate) const fn square(self, index: u8) -> Square {
        match self {
            Self::Row(rank) => Square::at(index, rank),
            Self::Column(file) => Square::at(file, index),
        }
    }

    /// Whether `square` is on this line.
    pub const fn contains(self, square: Square) -> bool {
        match self {
            Self::Row(rank) => square.rank() == rank,
            Self::Column(file) => square.file() == file,
        }
    }
}

/// Writes `row 4` or `column d`.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Row(rank) => write!(f, "row {}", u32::from(rank) + 1),
            Self::Column(file) => write!(f, "column {}", char::from(b'a'.saturating_add(file))),
        }
    }
}
