//! A board whose regions are being painted.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    DrawingError,
    area::{Area, SIDE, area, bit, flood, pieces, squares},
};
use crate::board::{Regions, Size, Square, SquareSet};

/// A board from 5×5 to 11×11 on which each square is unpainted or in one of eleven regions.
///
/// Regions are numbered from 0, and written as the letters A to K, row by row from the top, with `-` for
/// an unpainted square.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Drawing {
    size: Size,
    pub(super) areas: [Area; SIDE as usize],
}

impl Drawing {
    /// How many regions there are to choose from.
    pub const REGIONS: u8 = SIDE;

    /// The sizes that a drawing can have, smallest first.
    pub fn sizes() -> impl Iterator<Item = Size> {
        Size::all().filter(|size| (5..=SIDE).contains(&size.get()))
    }

    /// One with no square painted.
    pub fn blank(size: Size) -> Result<Self, DrawingError> {
        let size = Self::sizes().find(|&it| it == size).ok_or(DrawingError::Size(size.into()))?;
        Ok(Self { size, areas: [0; SIDE as usize] })
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The regions that have a square, in order.
    pub fn used(&self) -> impl Iterator<Item = u8> + use<> {
        (0..).zip(self.areas).filter(|&(_, area)| area != 0).map(|(region, _)| region)
    }

    /// The region of `square`, if that is painted.
    pub fn at(&self, square: Square) -> Option<u8> {
        self.used().find(|&region| self.area(Some(region)) & bit(square) != 0)
    }

    /// The squares of a region, or with `None` the unpainted ones.
    pub fn squares(&self, region: Option<u8>) -> SquareSet {
        squares(self.area(region))
    }

    /// The squares that are joined to `square` and painted as it is.
    pub fn patch(&self, square: Square) -> SquareSet {
        let alike = self.area(self.at(square));
        squares(flood(bit(square) & alike, alike))
    }

    /// With those of `squares` that are on the board given to a region. If there is no such region, they
    /// are left unpainted.
    #[must_use]
    pub fn painted(&self, squares: SquareSet, region: Option<u8>) -> Self {
        self.with(area(squares & self.size.squares()), region.unwrap_or(SIDE))
    }

    /// The squares that are painted otherwise on `other`.
    pub fn differences(&self, other: &Self) -> SquareSet {
        squares(self.changed(other))
    }

    /// The division that it shows, once every square is painted and it has N regions.
    pub fn regions(&self) -> Option<Regions> {
        let letters: Option<Vec<_>> = self.size.reading_order().map(|it| self.at(it)).collect();
        Regions::from_letters(self.size, &letters?).ok()
    }

    pub(super) fn area(&self, region: Option<u8>) -> Area {
        match region {
            Some(region) => self.areas.get(usize::from(region)).copied().unwrap_or(0),
            None => self.areas.iter().fold(area(self.size.squares()), |rest, area| rest & !area),
        }
    }

    pub(super) fn with(&self, given: Area, region: u8) -> Self {
        let mut areas = self.areas.map(|area| area & !given);
        areas.iter_mut().skip(region.into()).take(1).for_each(|area| *area |= given);
        Self { areas, ..*self }
    }

    pub(super) fn changed(&self, other: &Self) -> Area {
        self.areas
            .iter()
            .zip(other.areas)
            .fold(0, |changed, (ours, theirs)| changed | ours ^ theirs)
    }

    /// All squares of the regions that have a `locked` one.
    pub(super) fn fixed(&self, locked: SquareSet) -> Area {
        let locked = area(locked);
        self.areas.iter().filter(|&area| area & locked != 0).sum()
    }

    /// The first region that is in several pieces.
    pub(super) fn split_region(&self) -> Option<u8> {
        self.used().find(|&region| pieces(self.area(Some(region))).nth(1).is_some())
    }

    /// How many of its regions hold none of `queens`.
    pub(super) fn lacking(&self, queens: Area) -> u32 {
        self.areas.iter().filter(|&&area| area != 0 && area & queens == 0).count() as u32
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |square| self.at(square).map_or('-', |region| char::from(b'A' + region));
        self.size.reading_order().try_for_each(|square| write!(f, "{}", letter(square)))
    }
}

impl fmt::Debug for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Drawing({self})")
    }
}

impl TryFrom<String> for Drawing {
    type Error = DrawingError;

    fn try_from(text: String) -> Result<Self, DrawingError> {
        text.parse()
    }
}

impl From<Drawing> for String {
    fn from(drawing: Drawing) -> Self {
        drawing.to_string()
    }
}
