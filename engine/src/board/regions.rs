//! A board's division into regions.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Size, Square, SquareSet, bits};

/// Enough binary digits to number 26 regions.
const DIGITS: usize = 5;

/// A division of an N×N board into N regions, which need not be connected.
///
/// It is written and stored as one letter a square, row by row from the top.
///
/// ```
/// use queens_engine::board::Regions;
///
/// let regions: Regions = "aabb/aabb/ccxx/ccxx".parse()?;
/// assert_eq!(regions.to_string(), "AABBAABBCCXXCCXX");
/// let corner = regions.at("d1".parse()?).unwrap();
/// assert_eq!((corner.letter(), corner.index()), ('X', 3));
/// assert_eq!(regions.squares(corner).to_string(), "c1,c2,d1,d2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Regions {
    size: Size,
    /// One bit for each letter in use, from A.
    letters: u32,
    /// For each binary digit of a region's index, the squares where it is 1. This is smaller than
    /// a byte a square, and gives a whole region in five operations.
    digits: [SquareSet; DIGITS],
}

/// One of a board's [`Regions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Region {
    index: u8,
    letter: char,
}

/// Why text is not a division into regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RegionsError {
    /// A character that is neither a letter nor a separator.
    #[error("“{0}” cannot name a region: use the letters A to Z")]
    NotALetter(char),
    /// No size was stated, and no board has as many squares as there are letters.
    #[error("the regions have the wrong length: no board has {0} squares")]
    NoSuchBoard(usize),
    /// There is not one letter for each square.
    #[error("the regions have the wrong length: {found}, where {size} needs {}", size.squares().len())]
    Length {
        /// The number of letters.
        found: usize,
        /// The board that they should fill.
        size: Size,
    },
    /// There are not N different letters.
    #[error("the number of regions is {found}, where {size} needs {}", size.get())]
    Count {
        /// The number of different letters.
        found: usize,
        /// The board that they divide.
        size: Size,
    },
}

impl Region {
    /// Its name, a capital letter.
    pub const fn letter(self) -> char {
        self.letter
    }

    /// Its place among the board's regions in alphabetical order, from 0.
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

impl Regions {
    /// Reads the regions of a board of `size`: any N letters, in either case. White space, commas
    /// and slashes are passed over.
    pub fn parse(size: Size, text: &str) -> Result<Self, RegionsError> {
        Self::from_letters(size, &letters_in(text)?)
    }

    /// From each square's letter, as a number from 0 for A, row by row from the top.
    pub(crate) fn from_letters(size: Size, by_square: &[u8]) -> Result<Self, RegionsError> {
        if by_square.len() != size.squares().len() {
            return Err(RegionsError::Length { found: by_square.len(), size });
        }
        let letters = by_square.iter().fold(0u32, |letters, letter| letters | 1 << letter);
        let found = letters.count_ones() as usize;
        if found != size.into() {
            return Err(RegionsError::Count { found, size });
        }
        let mut digits = [SquareSet::EMPTY; DIGITS];
        for (square, letter) in size.reading_order().zip(by_square) {
            let index = (letters & ((1 << letter) - 1)).count_ones();
            bits(index).for_each(|digit| digits[usize::from(digit)].insert(square));
        }
        Ok(Self { size, letters, digits })
    }

    /// The board's size, which is also the number of regions.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Every region, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = Region> + use<> {
        (bits(self.letters).zip(0..))
            .map(|(letter, index)| Region { index, letter: char::from(b'A' + letter) })
    }

    /// The region of `square`, if that is on the board.
    pub fn at(&self, square: Square) -> Option<Region> {
        let digits = self.digits.iter().rev();
        let index = digits.fold(0, |index, ones| index << 1 | usize::from(ones.contains(square)));
        self.iter().nth(index).filter(|_| self.size.contains(square))
    }

    /// The squares of one of these regions.
    pub fn squares(&self, region: Region) -> SquareSet {
        self.digits.iter().enumerate().fold(self.size.squares(), |squares, (digit, &ones)| {
            if region.index >> digit & 1 == 1 { squares & ones } else { squares - ones }
        })
    }
}

fn letters_in(text: &str) -> Result<Vec<u8>, RegionsError> {
    let number = |c: char| match c.to_ascii_uppercase() {
        letter @ 'A'..='Z' => Ok(letter as u8 - b'A'),
        _ => Err(RegionsError::NotALetter(c)),
    };
    text.chars().filter(|&c| !c.is_whitespace() && c != ',' && c != '/').map(number).collect()
}

/// Reads as [`Regions::parse`] does, taking the size from the number of letters.
impl FromStr for Regions {
    type Err = RegionsError;

    fn from_str(text: &str) -> Result<Self, RegionsError> {
        let letters = letters_in(text)?;
        let size = Size::all().find(|&size| usize::from(size).pow(2) == letters.len());
        Self::from_letters(size.ok_or(RegionsError::NoSuchBoard(letters.len()))?, &letters)
    }
}

impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut regions = self.size.reading_order().filter_map(|square| self.at(square));
        regions.try_for_each(|region| write!(f, "{}", region.letter))
    }
}

impl fmt::Debug for Regions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Regions({self})")
    }
}

impl TryFrom<String> for Regions {
    type Error = RegionsError;

    fn try_from(text: String) -> Result<Self, RegionsError> {
        text.parse()
    }
}

impl From<Regions> for String {
    fn from(regions: Regions) -> Self {
        regions.to_string()
    }
}
