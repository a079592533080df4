use std::{
    fmt,
    ops::{BitAnd, BitOr, BitXor, Sub},
    str::FromStr,
};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Size, Square, SquareError};

const FILES: usize = Size::MAX.get() as usize;

/// A set of squares, written and stored as `b4,d5`. It iterates in the order of [`Square`].
///
/// ```
/// use queens_engine::board::SquareSet;
///
/// let set: SquareSet = "D5 b4".parse()?;
/// assert_eq!((set - "d5".parse()?).to_string(), "b4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct SquareSet([u32; FILES]);

impl SquareSet {
    /// The set with no square.
    pub const EMPTY: Self = Self([0; FILES]);

    /// Builds a set from each file's ranks, one bit a rank.
    pub(crate) fn from_files(size: Size, ranks: impl Fn(u8) -> u32) -> Self {
        let mut set = Self::EMPTY;
        for file in 0..size.get() {
            set.0[usize::from(file)] = ranks(file);
        }
        set
    }

    /// The set's ranks on `file`, one bit each.
    pub(crate) const fn ranks(&self, file: u8) -> u32 {
        self.0[file as usize]
    }

    pub(crate) const fn ranks_mut(&mut self, file: u8) -> &mut u32 {
        &mut self.0[file as usize]
    }

    /// Whether `square` is in the set.
    pub const fn contains(&self, square: Square) -> bool {
        self.0[square.file() as usize] >> square.rank() & 1 == 1
    }

    /// Adds `square`.
    pub const fn insert(&mut self, square: Square) {
        self.0[square.file() as usize] |= 1 << square.rank();
    }

    /// Takes `square` out.
    pub const fn remove(&mut self, square: Square) {
        self.0[square.file() as usize] &= !(1 << square.rank());
    }

    /// The number of squares.
    pub fn len(&self) -> usize {
        self.0.iter().map(|ranks| ranks.count_ones() as usize).sum()
    }

    /// Whether the set has no square.
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The squares, by file and then rank.
    pub fn iter(&self) -> impl Iterator<Item = Square> + use<> {
        let (mut files, mut file) = (self.0, 0);
        std::iter::from_fn(move || {
            while *files.get(file)? == 0 {
                file += 1;
            }
            let rank = files[file].trailing_zeros();
            files[file] &= files[file] - 1;
            Some(Square::at(file as u8, rank as u8))
        })
    }

    /// The first square in order.
    pub fn first(&self) -> Option<Square> {
        self.iter().next()
    }

    fn combine(mut self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            *ours = operation(*ours, *theirs);
        }
        self
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, u32::bitor)
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, u32::bitand)
    }
}

impl BitXor for SquareSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        self.combine(other, u32::bitxor)
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

impl From<Square> for SquareSet {
    fn from(square: Square) -> Self {
        Self::from_iter([square])
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::EMPTY;
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl fmt::Display for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, square) in self.iter().enumerate() {
            write!(f, "{}{square}", if index == 0 { "" } else { "," })?;
        }
        Ok(())
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

/// Reads squares separated by commas, semicolons or white space.
impl FromStr for SquareSet {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        let names = text.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
        let mut set = Self::EMPTY;
        for name in names.filter(|name| !name.is_empty()) {
            let square = name.parse()?;
            if set.contains(square) {
                return Err(SquareError::Repeated(square));
            }
            set.insert(square);
        }
        Ok(set)
    }
}
