//! The positions in a text, for someone who can be shown a doubt and asked.

use serde::{Deserialize, Serialize};

use super::{
    error::{ReadError, excerpt},
    leftovers::Unread,
    output::{Output, read_for_game},
    tokens::Tokens,
    way::Way,
};
use crate::board::{Position, Size};

/// The longest text that is read into positions.
pub const MAX_TEXT_BYTES: usize = 64 * 1024;

/// What a text holds, how it was read, and how else it could be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Preview {
    /// The best reading.
    pub way: Way,
    /// The other possible ones.
    pub others: Vec<Way>,
    /// The boards that are positions, in the order of the text. There may be none.
    pub positions: Vec<Position>,
    /// How many more boards are none: cut short, damaged or with a queen off the board.
    pub faulty: usize,
    /// The first thing that looks like part of a board and is in none of the positions.
    pub left_out: Option<ReadError>,
    /// Why the reading is only a guess, unless it was asked for.
    pub doubt: Option<ReadError>,
}

/// Reads `text` in the best way, or in a `way` that an earlier preview of it gave.
///
/// `current` is the size for queens that neither fill a board nor need a larger one.
///
/// ```
/// use queens_engine::{board::Size, notation::preview};
///
/// let text = "a2 b4 c1 d3";
/// let first = preview(text, Size::CLASSIC, None)?;
/// assert!(!first.positions[0].is_solved());
/// let smaller = preview(text, Size::CLASSIC, Some(first.others[0]))?;
/// assert!(smaller.positions[0].is_solved());
/// # Ok::<(), queens_engine::notation::ReadError>(())
/// ```
pub fn preview(text: &str, current: Size, way: Option<Way>) -> Result<Preview, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLong);
    }
    let is_asked = way.is_some();
    let Output { way, others, boards, unread, flaw, doubt, .. } =
        read_for_game(&Tokens::new(text)?, current, way)?;
    let positions = way.size.map_or_else(Vec::new, |size| boards.positions(size));
    let left_out =
        unread.map(|Unread { line, text, .. }| ReadError::Unexpected { line, text }).or(flaw);
    if positions.is_empty() && left_out.is_none() {
        return Err(ReadError::NotAPosition(excerpt(text)));
    }
    let faulty = boards.len() - positions.len();
    Ok(Preview { way, others, positions, faulty, left_out, doubt: doubt.filter(|_| !is_asked) })
}
