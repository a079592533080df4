//! What each format is asked, and what it answers.

use std::{collections::BTreeMap, ops::Range};

use super::{
    boards::{Boards, State},
    error::ReadError,
    runs::Run,
    text::Text,
    way::{Shape, Way},
};
use crate::board::Size;

/// The score for one value that a reading explains well. Less likely readings take a part of it.
pub const POINT: u64 = 8;

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub text: &'a Text<'a>,
    pub runs: &'a [Run],
    /// The size that the user or the text states.
    pub size: Option<Size>,
    /// The size that the text suggests.
    pub hint: Option<Size>,
    /// The size of the game that the boards are for. A program's output has none.
    pub game: Option<Size>,
    /// The reading that the user chose.
    pub way: Option<Way>,
}

impl Question<'_> {
    /// The size of boards that are written with so many entries.
    pub fn size_for(&self, entries: usize) -> Result<Size, ReadError> {
        self.size.map_or_else(|| ReadError::size(entries), Ok)
    }

    /// The size for queens that are named one by one, and reach this far.
    pub fn size_around(&self, reach: usize) -> Result<Size, ReadError> {
        let least = self.game.or(self.hint).map_or(1, usize::from);
        self.size_for(reach.max(least))
    }
}

pub struct Proposal {
    pub way: Way,
    /// Other ways to read the same shape.
    pub others: Vec<Way>,
    pub boards: Boards,
    /// How much of the text it explains, and how well.
    pub score: u64,
    /// The tokens that it explains.
    pub claims: Vec<Range<u32>>,
    /// What is wrong with the first board that is not sound. With no boards, why there are none.
    pub flaw: Option<ReadError>,
    /// Why this reading is only a guess.
    pub doubt: Option<ReadError>,
}

impl Proposal {
    pub fn new(shape: Shape) -> Self {
        let (way, boards) = (Way::new(shape, None), Boards::default());
        Self {
            way,
            others: Vec::new(),
            boards,
            score: 0,
            claims: Vec::new(),
            flaw: None,
            doubt: None,
        }
    }

    pub fn claim(&mut self, span: Range<usize>, score: u64) {
        self.claims.push(span.start as u32..span.end as u32);
        self.score += score;
    }

    pub fn claimed(&self) -> impl Iterator<Item = Range<usize>> {
        self.claims.iter().map(|span| span.start as usize..span.end as usize)
    }

    /// Notes a flaw, and passes on the `state` that it leaves its board in.
    pub fn flawed(&mut self, state: State, flaw: impl FnOnce() -> ReadError) -> State {
        self.flaw.get_or_insert_with(flaw);
        state
    }

    /// The text has this shape, but gives no boards.
    pub fn refused(self, cause: ReadError) -> Self {
        Self { boards: Boards::default(), others: Vec::new(), flaw: Some(cause), ..self }
    }
}

/// The value with the greatest weight in all. Of equals, the first to appear.
pub fn commonest<T: Copy + Ord>(votes: impl Iterator<Item = (T, usize)>) -> Option<T> {
    let mut totals = BTreeMap::new();
    for (order, (value, weight)) in votes.enumerate() {
        totals.entry(value).or_insert((0, usize::MAX - order)).0 += weight;
    }
    totals.into_iter().max_by_key(|&(_, total)| total).map(|(value, _)| value)
}
