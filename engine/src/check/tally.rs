//! Sorts boards into correct, wrong and repeated ones.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    board::{Position, Size, Solution},
    published,
};

/// The figures of a verdict. Each board that was read is correct, wrong or repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// The size of the boards.
    pub size: Size,
    /// All the boards.
    pub read: u64,
    /// The different solutions.
    pub correct: u64,
    /// The boards that are no solution, copies included.
    pub wrong: u64,
    /// The solutions that had come before.
    pub repeated: u64,
    /// The solutions of the empty board that never came.
    pub missing: u64,
}

/// The figures for `boards`, if there are any. The first sets the size.
///
/// ```
/// use queens_engine::{board::Size, check, notation};
///
/// let reading = notation::read("[1, 3, 0, 2]\n[0, 1, 2, 3]", Size::CLASSIC)?;
/// let tally = check::tally(reading.positions).unwrap();
/// assert_eq!((tally.correct, tally.wrong, tally.missing), (1, 1, 1));
/// # Ok::<(), notation::ReadError>(())
/// ```
pub fn tally(boards: impl IntoIterator<Item = Position>) -> Option<Tally> {
    let mut boards = boards.into_iter().peekable();
    let mut sorter = Sorter::new(boards.peek()?.size());
    boards.for_each(|board| sorter.add(board.solution()));
    Some(sorter.tally)
}

/// A [`Tally`] in the making.
pub(super) struct Sorter {
    pub tally: Tally,
    pub found: BTreeSet<Solution>,
}

impl Sorter {
    pub fn new(size: Size) -> Self {
        let missing = published::solutions(size);
        let tally = Tally { size, read: 0, correct: 0, wrong: 0, repeated: 0, missing };
        Self { tally, found: BTreeSet::new() }
    }

    /// Counts a board, given the solution that it is.
    pub fn add(&mut self, board: Option<Solution>) {
        let tally = &mut self.tally;
        tally.read += 1;
        match board.filter(|solution| solution.size() == tally.size) {
            None => tally.wrong += 1,
            Some(solution) if self.found.insert(solution) => {
                tally.correct += 1;
                tally.missing -= 1;
            }
            Some(_) => tally.repeated += 1,
        }
    }
}
