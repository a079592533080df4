//! How a text was read, for showing it.

use serde::{Deserialize, Serialize};

use crate::{board::Size, notation::Way};

/// What one statement of a program printed. Its lines may lie between those of other blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Block {
    /// Names it for as long as the text stays the same.
    pub id: u32,
    /// Its first line, from 1.
    pub line: u32,
    /// What it holds.
    pub content: Content,
    /// What becomes of it.
    pub role: Role,
    /// Why boards are no answers, unless their role was chosen.
    pub reason: Option<Reason>,
    /// Whether its role is a guess, on which no verdict may rest.
    pub is_unclear: bool,
}

/// What a [`Block`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Content {
    /// So many boards, read in this way.
    Boards(u64, Way),
    /// So many moves, and what the program calls its first row and column if it has numbers for them.
    Moves(u64, Option<[u8; 2]>),
    /// So many boards, one for each step of a search.
    Steps(u64),
    /// A number of solutions, and the size that it is for.
    Count(u64, Option<Size>),
    /// A line of the starter's self-check.
    SelfCheck,
}

/// What becomes of a [`Block`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// It is judged.
    Answer,
    /// It is on the way to an answer. A search is replayed, and other boards are not judged.
    Working,
    /// It is passed over.
    Ignored,
}

/// Why boards are no answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// Only a part of each could be read.
    Damaged,
    /// Their numbers fit no board.
    NoBoards,
    /// They have no queens.
    Empty,
    /// They are filled to different depths.
    Unfinished,
    /// The words around them speak of a start, a step or a score.
    Titled,
    /// Each is the last one with a queen moved.
    OneMoveApart,
    /// They have another size than the answer.
    OtherSize,
    /// They come before the answer, under other words.
    BeforeAnswer,
    /// They show the same as another block.
    Copy,
}

/// A line of the text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TextLine {
    /// From 1.
    pub number: u32,
    /// Its start, without a terminal's codes.
    pub text: String,
    /// The index of the block that it belongs to.
    pub block: Option<usize>,
}
