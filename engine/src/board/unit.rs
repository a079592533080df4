//! Rows, columns and regions, seen as one kind of thing.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Line, Position, Region, Regions, SquareSet};

/// A set of squares that needs exactly one queen.
///
/// ```
/// use queens_engine::board::{Position, Regions};
///
/// let position = Position::from("AABB AABB CCDD CCDD".parse::<Regions>()?);
/// let last = position.units().last().unwrap();
/// assert_eq!(format!("{last}: {}", position.squares_of(last)), "region D: c1,c2,d1,d2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Unit {
    /// The row of this rank, from 0 at the bottom.
    Row(u8),
    /// The column of this file, from 0 at the left.
    Column(u8),
    /// A region.
    Region(Region),
}

impl Unit {
    /// The row or column, unless this is a region.
    pub const fn line(self) -> Option<Line> {
        match self {
            Self::Row(rank) => Some(Line::Row(rank)),
            Self::Column(file) => Some(Line::Column(file)),
            Self::Region(_) => None,
        }
    }
}

impl From<Line> for Unit {
    fn from(line: Line) -> Self {
        match line {
            Line::Row(rank) => Self::Row(rank),
            Line::Column(file) => Self::Column(file),
        }
    }
}

/// Writes `row 4`, `column d` or `region C`.
impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Row(rank) => Line::Row(rank).fmt(f),
            Self::Column(file) => Line::Column(file).fmt(f),
            Self::Region(region) => write!(f, "region {}", region.letter()),
        }
    }
}

impl Position {
    /// Every row from the top, every column from the left, then every region.
    pub fn units(&self) -> impl Iterator<Item = Unit> + use<> {
        let regions = self.regions().map(Regions::iter).into_iter().flatten();
        self.size().lines().map(Unit::from).chain(regions.map(Unit::Region))
    }

    /// The squares of one of this board's units.
    pub fn squares_of(&self, unit: Unit) -> SquareSet {
        match unit {
            Unit::Row(rank) => Line::Row(rank).squares(self.size()),
            Unit::Column(file) => Line::Column(file).squares(self.size()),
            Unit::Region(region) => {
                self.regions().map_or(SquareSet::EMPTY, |regions| regions.squares(region))
            }
        }
    }

    /// The units that have no queen and no safe square left.
    pub fn dead_units(&self) -> Vec<Unit> {
        let hope = self.safe() | self.all_queens();
        self.units().filter(|&unit| (self.squares_of(unit) & hope).is_empty()).collect()
    }

    /// The rows and columns that have no queen and no safe square left.
    pub fn dead_lines(&self) -> Vec<Line> {
        self.dead_units().into_iter().filter_map(Unit::line).collect()
    }
}
