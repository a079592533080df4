//! What lets a count skip the solutions that are others with rows and columns exchanged.
//!
//! Each side of the board has half of the rows or columns along it, and their queens stand in the
//! quadrant at one end of the side or the other. That pattern is the side's rank. Turns and mirrors
//! only move the four ranks around, so it is enough to count the solutions whose top and bottom
//! rank no higher than their left and right, which a split settles.

/// The rank of a side. Any order would do; this one leaves the least work of those tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u32);

impl Rank {
    /// From the lines whose queens are at each end, one bit each from the edge inwards.
    pub fn new(one_end: u32, other_end: u32) -> Self {
        Self(!(one_end.max(other_end) << 16 | one_end.min(other_end)))
    }
}

/// The ranks of two opposite sides. Such pairs compare by the higher rank, then by the lower.
#[derive(Clone, Copy)]
pub struct Ranks {
    pub high: Rank,
    pub low: Rank,
}

impl Ranks {
    pub fn new(one: Rank, other: Rank) -> Self {
        Self { high: one.max(other), low: one.min(other) }
    }
}
