//! What can be asked about a program's output, and the verdict on it.

use serde::{Deserialize, Serialize};

use super::{boards::Printed, cause::Suspect, counts::Count, replay::Replay, tally::Tally};
use crate::{
    board::{Size, SquareSet},
    notation::{Crash, Unread, Way},
};

/// What the reader of a verdict may choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The size of the board. Without it, the text has to tell.
    pub size: Option<Size>,
    /// One of [`Report::others`], in place of the likeliest reading.
    pub reading: Option<Reading>,
    /// How many wrong boards to pass over in [`Boards::wrong`].
    pub wrong_from: u64,
    /// How many missing solutions to pass over in [`Boards::missing`].
    pub missing_from: u64,
    /// How many boards to list at most in each of those two.
    pub batch: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: None, reading: None, wrong_from: 0, missing_from: 0, batch: 100 }
    }
}

/// What a text is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reading {
    /// Boards, or one count.
    Output(Way),
    /// A count for each of several sizes.
    Table,
    /// The moves of a search.
    Search,
}

/// The verdict on a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// How the text was read.
    pub reading: Reading,
    /// How else it could be read.
    pub others: Vec<Reading>,
    /// What looks like part of a board, but is in none.
    pub unread: Option<Unread>,
    /// An error message, which was passed over. The program may have stopped early.
    pub crash: Option<Crash>,
    /// What the text holds.
    pub finding: Finding,
    /// The likely causes of what is wrong. There are several if they share their evidence.
    pub suspects: Vec<Suspect>,
}

impl Report {
    pub(super) const fn new(reading: Reading, finding: Finding, suspects: Vec<Suspect>) -> Self {
        Self { reading, others: vec![], unread: None, crash: None, finding, suspects }
    }
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Finding {
    /// Nothing can be said without [`Options::size`]. This is a guess at it.
    NeedsSize(Option<Size>),
    /// Boards.
    Boards(Boards),
    /// Numbers of solutions, each for another size.
    Counts(Vec<Count>),
    /// A search.
    Search(Replay),
}

/// The verdict on boards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Boards {
    /// The figures.
    pub tally: Tally,
    /// An [`Options::batch`] of the wrong boards, in the order of the text.
    pub wrong: Vec<Printed>,
    /// A batch of the missing solutions in order, up to [`LARGEST_LISTED`](super::LARGEST_LISTED).
    pub missing: Vec<SquareSet>,
    /// A total that the text states, unless it only counts the boards that were printed.
    pub total: Option<Count>,
}
