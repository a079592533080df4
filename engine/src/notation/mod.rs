//! Positions to and from text, as people and their programs write them.
//!
//! Titles, numbering, footers and frames are passed over. A line that looks like part of a
//! position never is: it is read, or it is named in the error.

mod caption;
mod detect;
mod error;
mod fen;
mod fields;
mod grid;
mod indices;
mod lines;
mod row;
mod squares;

pub use error::ReadError;
use serde::{Deserialize, Serialize};

use crate::board::{Position, Size, SquareSet};

/// The longest text that [`read`] takes.
pub const MAX_TEXT_BYTES: usize = 64 * 1024;

/// A way to write a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// The queens' squares, after the size if it is stated: `6×6: b4 d5`.
    Squares,
    /// The piece placement of chess, with queens only: `1Q2/3Q/4/4`.
    Fen,
    /// The column of each row's queen, from the top: `[1, 3, 0, 2]`.
    Indices,
    /// A picture, read as drawn: `Q` a queen, `G` a given queen, `#` blocked and `.` empty.
    Grid,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 4] = [Self::Squares, Self::Fen, Self::Indices, Self::Grid];
}

/// What a text holds, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The format of the text, or its first if it shows the same positions in several.
    pub format: Format,
    /// Whether index lists call the leftmost column 1 rather than 0.
    pub counted_from_one: bool,
    /// The positions in the order of the text: at least one, and all of one size.
    pub positions: Vec<Position>,
}

impl Reading {
    fn new(format: Format, positions: Vec<Position>) -> Self {
        Self { format, counted_from_one: false, positions }
    }
}

/// Reads every position in `text`, whether or not its queens conflict.
///
/// `current` is the size for a square list that neither states a size nor needs a larger one.
///
/// ```
/// use queens_engine::{board::Size, notation};
///
/// let output = "Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2\nTotal: 2";
/// let reading = notation::read(output, Size::CLASSIC)?;
/// assert!(reading.counted_from_one);
/// assert_eq!(reading.positions[1].queens().to_string(), "a3,b1,c4,d2");
/// # Ok::<(), notation::ReadError>(())
/// ```
pub fn read(text: &str, current: Size) -> Result<Reading, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLong);
    }
    detect::read(lines::Text::new(text)?, current)
}

/// Writes `position` so that [`read`] gives it back whatever the current size, if `format` can.
///
/// Only a grid holds given queens and blocked squares, and no format holds regions. An index list,
/// counted from 0, needs one queen in each row and one on the a-file. FEN needs two rows or more.
///
/// ```
/// use queens_engine::board::{Position, Size};
/// use queens_engine::notation::{Format, write};
///
/// let position = Position::empty(Size::new(6)?).with_queens("b4 d5".parse()?)?;
/// assert_eq!(write(&position, Format::Squares).unwrap(), "6×6: b4 d5");
/// assert_eq!(write(&position, Format::Indices), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(position: &Position, format: Format) -> Option<String> {
    match format {
        _ if position.regions().is_some() => None,
        Format::Grid => Some(grid::write(position)),
        _ if !(position.given() | position.blocked()).is_empty() => None,
        Format::Squares => Some(squares::write(position)),
        Format::Fen => fen::write(position),
        Format::Indices => indices::write(position),
    }
}

/// The size of a board with `side` squares a side.
fn board_size(side: usize) -> Result<Size, ReadError> {
    u8::try_from(side).ok().and_then(|n| Size::new(n).ok()).ok_or(ReadError::BoardSize(side))
}

fn plain_board(size: Size, queens: SquareSet) -> Result<Position, ReadError> {
    Ok(Position::empty(size).with_queens(queens)?)
}
