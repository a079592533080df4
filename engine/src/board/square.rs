use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Size;

/// A square such as `d4`. Squares order by file, then rank, and are stored as their names.
///
/// ```
/// use queens_engine::board::Square;
///
/// let square: Square = "D4".parse()?;
/// assert_eq!((square.file(), square.rank()), (3, 3));
/// assert!(square.attacks("h8".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct Square {
    file: u8,
    rank: u8,
}

/// Why text is not a square, or not a list of squares.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SquareError {
    /// Not a letter followed by a rank from 1 up.
    #[error("“{0}” is not a square such as d4")]
    Malformed(String),
    /// The rank is over 26.
    #[error("{0} is beyond the largest board, 26×26")]
    BeyondLargest(String),
    /// A list names the square more than once.
    #[error("{0} is given twice")]
    Repeated(Square),
}

impl Square {
    /// The square on `file` and `rank`, both counted from 0, if the largest board has it.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        let square = Self::at(file, rank);
        if Size::MAX.contains(square) { Some(square) } else { None }
    }

    pub(crate) const fn at(file: u8, rank: u8) -> Self {
        Self { file, rank }
    }

    /// The column, from 0 at the left.
    pub const fn file(self) -> u8 {
        self.file
    }

    /// The rank, from 0 at the bottom.
    pub const fn rank(self) -> u8 {
        self.rank
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file), self.rank + 1)
    }
}

impl FromStr for Square {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        let excerpt = || text.chars().take(20).collect();
        match text.as_bytes() {
            [letter, b'1'..=b'9', digits @ ..]
                if letter.is_ascii_alphabetic() && digits.iter().all(u8::is_ascii_digit) =>
            {
                let file = letter.to_ascii_lowercase() - b'a';
                let square = text[1..].parse().ok().and_then(|rank: u8| Self::new(file, rank - 1));
                square.ok_or_else(|| SquareError::BeyondLargest(excerpt()))
            }
            _ => Err(SquareError::Malformed(excerpt())),
        }
    }
}
