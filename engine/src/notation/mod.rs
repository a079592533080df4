//! Positions to and from text, as people and their programs write them.
//!
//! The text is split into `tokens` once. Each of the `shapes` in turn takes the boards that it can
//! read, and `convention` settles how they count. Titles, numbering, prompts, timings and frames are
//! passed over. What looks like part of a board never is: it is read, or it is named.

mod asides;
mod board;
mod contents;
mod convention;
mod error;
mod leftovers;
mod position;
mod preview;
mod runs;
mod shapes;
mod sizes;
mod text;
mod tokens;
mod way;
mod write;

pub(crate) use board::{Board, Cell};
pub(crate) use contents::{Contents, Setting};
pub(crate) use convention::Convention;
pub use error::ReadError;

pub use leftovers::Unread;
pub(crate) use leftovers::unread;
pub use preview::{MAX_TEXT_BYTES, Preview, preview};
use serde::{Deserialize, Serialize};
pub(crate) use shapes::{COLUMNS, ROWS};
pub(crate) use sizes::{Label, Sizes, side_at};
pub(crate) use text::{STATISTICS, Text};
pub use tokens::{Crash, MAX_OUTPUT_BYTES};
pub(crate) use tokens::{Kind, Token, Tokens};
pub use way::{HashMark, Shape, Way};

use crate::board::{Position, Size};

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

/// Reads every position in `text`, whether or not its queens conflict.
///
/// `current` is the size for a square list that neither states a size nor needs a larger one. Pairs
/// count as [`Format::Indices`]. Where [`preview`] has a doubt or leaves something out, this refuses.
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
    let Preview { way, positions, left_out, doubt, .. } = preview(text, current, None)?;
    let format = match way.shape {
        Shape::Squares => Format::Squares,
        Shape::Fen => Format::Fen,
        Shape::Grids => Format::Grid,
        Shape::Lists | Shape::Pairs | Shape::Count => Format::Indices,
    };
    let reading = Reading { format, counted_from_one: way.counted_from_one, positions };
    left_out.or(doubt).map_or(Ok(reading), Err)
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
        Format::Grid => Some(write::grid(position)),
        _ if !(position.given() | position.blocked()).is_empty() => None,
        Format::Squares => Some(write::squares(position)),
        Format::Fen => write::fen(position),
        Format::Indices => write::indices(position),
    }
}
