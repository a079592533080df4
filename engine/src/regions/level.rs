//! How large and how hard a region puzzle is.

use std::{ops::RangeInclusive, str::FromStr};

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::{board::Size, reason::Technique, text::find_named};

const SIZES: RangeInclusive<u8> = 7..=11;

/// The hardest techniques that a region puzzle needs.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Serialize, Deserialize,
)]
#[display(rename_all = "lowercase")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// A unit has one square left; a region lies within one line, or a line within one region.
    Easy,
    /// Also: a queen here would leave some line or region with no square.
    Medium,
    /// Also: k regions lie within k lines, or the reverse.
    Hard,
    /// Also: a short what-if chain.
    Expert,
}

/// Text that names no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the grade must be easy, medium, hard or expert")]
pub struct GradeError;

impl Grade {
    /// Every grade, easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert].into_iter()
    }

    /// The techniques that this grade adds to the one below.
    pub(crate) const fn adds(self) -> RangeInclusive<Technique> {
        match self {
            Self::Easy => Technique::RegionInLine..=Technique::LineInRegion,
            Self::Medium => Technique::Starves..=Technique::Starves,
            Self::Hard => Technique::RegionsInLines..=Technique::LinesInRegions,
            Self::Expert => Technique::WhatIf..=Technique::WhatIf,
        }
    }
}

/// Reads a name in any letter case.
impl FromStr for Grade {
    type Err = GradeError;

    fn from_str(text: &str) -> Result<Self, GradeError> {
        find_named(Self::all(), text).ok_or(GradeError)
    }
}

/// A size from 7 to 11 and a grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Level {
    size: Size,
    grade: Grade,
}

/// A size that region puzzles do not come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a region puzzle's size must be from 7 to 11")]
pub struct LevelError;

impl Level {
    /// The level of `size` and `grade`, if region puzzles come in that size.
    pub fn new(size: Size, grade: Grade) -> Result<Self, LevelError> {
        if SIZES.contains(&size.get()) { Ok(Self { size, grade }) } else { Err(LevelError) }
    }

    /// The sizes that region puzzles come in, smallest first.
    pub fn sizes() -> impl Iterator<Item = Size> {
        Size::all().filter(|size| SIZES.contains(&size.get()))
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The puzzle's grade.
    pub const fn grade(self) -> Grade {
        self.grade
    }
}

#[derive(Deserialize)]
struct Unchecked {
    size: Size,
    grade: Grade,
}

impl TryFrom<Unchecked> for Level {
    type Error = LevelError;

    fn try_from(Unchecked { size, grade }: Unchecked) -> Result<Self, LevelError> {
        Self::new(size, grade)
    }
}
