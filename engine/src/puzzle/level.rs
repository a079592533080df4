//! How large and how hard a puzzle is.

use std::{ops::RangeInclusive, str::FromStr};

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::{board::Size, text::find_named};

const SIZES: RangeInclusive<u8> = 6..=12;

/// The hardest technique that a puzzle needs.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, Serialize, Deserialize,
)]
#[display(rename_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// The only open square of a row or column.
    Easy,
    /// Also: a queen here would leave some line with no square.
    Medium,
    /// Also: a short what-if chain.
    Hard,
}

/// Text that names no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the grade must be easy, medium or hard")]
pub struct GradeError;

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// Reads a name in any letter case.
impl FromStr for Grade {
    type Err = GradeError;

    fn from_str(text: &str) -> Result<Self, GradeError> {
        find_named(Self::ALL, text).ok_or(GradeError)
    }
}

/// A size from 6 to 12 and a grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Level {
    size: Size,
    grade: Grade,
}

/// A size that puzzles do not come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle's size must be from 6 to 12")]
pub struct LevelError;

impl Level {
    /// The level of `size` and `grade`, if puzzles come in that size.
    pub const fn new(size: Size, grade: Grade) -> Result<Self, LevelError> {
        let fits = *SIZES.start() <= size.get() && size.get() <= *SIZES.end();
        if fits { Ok(Self { size, grade }) } else { Err(LevelError) }
    }

    /// The sizes that puzzles come in, smallest first.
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
